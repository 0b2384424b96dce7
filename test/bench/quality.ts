// Prediction quality and keystroke latency, beside the peers. Names narrow it: `npm run bench -- quality new`.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { CLI } from '../cli/foreword';
import { whyNoCodeServer } from '../editor/driver/code-server';
import { folderOf } from '../folders';
import { foreword, installedPeers, setsIn, shared, type } from './typist';

const english = setsIn('en');

/** The peers are slow, so they type two of the sets: one of news and one of documentation. */
function besidePeers() {
  const sets = english.filter((set) => /news|prometheus/.test(basename(set)));
  const predictors = Object.entries({ Foreword: foreword(), ...installedPeers() });
  return Object.fromEntries(predictors.map(([name, command]) => [name, type(sets, command, '--words', '2000').mean]));
}

/** A real editor is slower still, so it types the last document of each. */
function besideTheEditor() {
  const obstacle = whyNoCodeServer();
  if (obstacle) return { skipped: obstacle };
  const sets = english.filter((set) => /walsh|astro/.test(basename(set)));
  const wordBased = [process.execPath, '--import', 'tsx', join(__dirname, 'word-based.ts')];
  const row = (command) => {
    const { top1, top3, saved1, saved5 } = type(sets, command, '--words', '300').mean;
    return { top1, top3, saved1, saved5 };
  };
  return { Foreword: row(foreword()), 'Word-based suggestions': row(wordBased) };
}

/** saved1 for each set: as installed, blended with a model of the set's first half, and with one of 1,000 unrelated words. */
function blended() {
  const folder = folderOf();
  const textOf = (file) => gunzipSync(readFileSync(file)).toString();
  const modelOf = (name, text) => {
    const [corpus, model] = [join(folder, `${name}.txt`), join(folder, `${name}.fwm`)];
    writeFileSync(corpus, text);
    execFileSync(process.execPath, [CLI, 'train', corpus, '--out', model], { stdio: 'ignore' });
    return model;
  };
  const travel = textOf(shared('corpus', 'en', 'travel-oanc-berlitz.txt.gz'));
  const unrelated = modelOf('unrelated', travel.split(' ', 1000).join(' '));
  const rows = english.map((set) => {
    const documents = textOf(set).trim().split(/\n\n+/);
    const own = modelOf('own', documents.slice(0, documents.length / 2).join('\n\n'));
    const saved = (...flags) => type([set], foreword(...flags), '--words', '500').mean.saved1;
    return [
      basename(set, '.txt.gz'),
      { bundled: saved(), own: saved('--blend', own), unrelated: saved('--blend', unrelated) },
    ];
  });
  return Object.fromEntries(rows);
}

const tables = {
  new: () => type(english, foreword()),
  everyday: () => type(setsIn('everyday'), foreword()),
  quiet: () => type(english, foreword('--eagerness', 'quiet')),
  eager: () => type(english, foreword('--eagerness', 'eager')),
  history: () => type(english, foreword(), '--history', '40000'),
  peers: besidePeers,
  'word-based': besideTheEditor,
  plain: () => ({ 'Foreword --no-adapt': type(english, foreword('--no-adapt')).mean }),
  languages: () => type(setsIn('other'), foreword()),
  blend: blended,
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(tables)) {
  console.log(name);
  console.table(tables[name]());
}
