// Comments and commit messages, measured on source that is given: `npm run bench -- comments places ~/src/flask`.
import { readFileSync, writeFileSync } from 'node:fs';
import { installedPath } from '../../src/install';
import { collector, fit } from './comments/fit';
import { keyCost } from './comments/key-cost';
import { places } from './comments/places';
import { commitMessage, commitsOf, Replay, typeComments } from './comments/replay';
import { filesOf } from './comments/sources';

const TYPED_LANGUAGES = 'typescript python go rust java c cpp csharp ruby php'.split(' ');
const WORDS_OF_A_FILE = 150;
const WORDS_OF_A_LANGUAGE = 600;
const COMMITS = 50;
const COMMITS_APART = 7;

async function typeFiles(language, folders, inPlace, alone?) {
  for (const file of filesOf(language, folders, 1e6)) {
    if (inPlace.words < WORDS_OF_A_LANGUAGE) await typeComments(file, WORDS_OF_A_FILE, inPlace, alone);
  }
}

async function typing(folders) {
  const rows = {};
  for (const language of TYPED_LANGUAGES) {
    const [inPlace, alone] = [new Replay(), new Replay()];
    await typeFiles(language, folders, inPlace, alone);
    if (inPlace.words > 0) rows[language] = { words: inPlace.words, alone: alone.saved1, 'in place': inPlace.saved1 };
  }
  const all = Object.values(rows);
  const mean = (name) => Number((all.reduce((sum, row) => sum + row[name], 0) / all.length).toFixed(2));
  return { ...rows, mean: Object.fromEntries(Object.keys(all[0]).map((name) => [name, mean(name)])) };
}

async function commits(repositories) {
  const rows = {};
  for (const repository of repositories) {
    const [fresh, informed] = [new Replay(), new Replay()];
    for (const commit of commitsOf(repository, COMMITS, COMMITS_APART)) {
      await fresh.type(await commitMessage({}), 0, commit.text);
      await informed.type(await commitMessage(commit), 0, commit.text);
    }
    rows[repository] = { words: fresh.words, 'new user': fresh.saved1, 'history and diff': informed.saved1 };
  }
  return rows;
}

async function refit(kind, type) {
  const examples = [];
  await type(collector(examples));
  const [file, fitted] = [installedPath('src/predict/rank/topic-weights.json'), fit(examples)];
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), [kind]: fitted }));
  return fitted;
}

const tables = {
  places,
  typing,
  commits,
  key: keyCost,
  'fit-comments': (folders) =>
    refit('comment', async (observe) => {
      for (const language of TYPED_LANGUAGES) await typeFiles(language, folders, new Replay(observe));
    }),
  'fit-commits': (repositories) =>
    refit('commit', async (observe) => {
      for (const commit of repositories.flatMap((repository) => [...commitsOf(repository, COMMITS, COMMITS_APART)]))
        await new Replay(observe).type(await commitMessage(commit), 0, commit.text);
    }),
};

const [name = 'key', ...paths] = process.argv.slice(2);
if (!tables[name]) throw new Error(`The tables are ${Object.keys(tables).join(', ')}.`);
tables[name](paths).then(console.table);
