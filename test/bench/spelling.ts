// How often the right word is among the first five for a misspelling, beside Hunspell. It takes lists in the format of
// Roger Mitton's corpora, where `$word` is followed by its misspellings: `npm run bench -- spelling wikipedia.dat`.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { loadModule } from 'hunspell-asm';
import { createEngine } from '../../src/engine/node';
import { installedPath } from '../../src/install';

const SINGLE_WORD = /^[a-z']+$/i;
/** Enough to tell the language by, and no hint of the word. */
const CONTEXT = 'It is one of the words that we have: ';

function pairsIn(file) {
  let word = '';
  return readFileSync(file, 'latin1')
    .split(/\r?\n/)
    .flatMap((line) => {
      if (line.startsWith('$')) word = line.slice(1);
      return SINGLE_WORD.test(line) && SINGLE_WORD.test(word) ? [[line, word.toLowerCase()]] : [];
    });
}

async function main(files) {
  if (files.length === 0) return console.log('Skipped: name a list of misspellings.');
  const [engine, factory] = await Promise.all([createEngine(), loadModule()]);
  const mount = (file) => factory.mountBuffer(readFileSync(installedPath('node_modules', 'dictionary-en', file)));
  const hunspell = factory.create(mount('index.aff'), mount('index.dic'));
  const spellers = {
    Foreword: async (typed) => (await engine.predict(CONTEXT + typed)).words.map(({ word }) => word),
    Hunspell: async (typed) => hunspell.suggest(typed),
  };
  const rows = [];
  for (const file of files) {
    // Hunspell can only give the words of its American dictionary, so the others are left out for both.
    const pairs = pairsIn(file).filter(([, word]) => hunspell.spell(word.toUpperCase()));
    for (const [speller, suggest] of Object.entries(spellers)) {
      const ranks = [];
      const start = performance.now();
      for (const [typed, word] of pairs)
        ranks.push((await suggest(typed)).map((one) => one.toLowerCase()).indexOf(word));
      const within = (count) =>
        +((100 * ranks.filter((rank) => rank >= 0 && rank < count).length) / pairs.length).toFixed(1);
      const ms = +((performance.now() - start) / pairs.length).toFixed(1);
      rows.push({ list: basename(file), speller, misspellings: pairs.length, top1: within(1), top5: within(5), ms });
    }
  }
  console.table(rows);
}

void main(process.argv.slice(2));
