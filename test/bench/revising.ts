// saved1 for words that are deleted and typed again in place, and for the same words with nothing after them. Other
// sets than the test texts can be named.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createEngine } from '../../src/engine/node';
import { setsIn } from './typist';

const WORD = /(?<= )\p{L}+(?:['’]\p{L}+)?(?![\p{L}\d])/gu;
const DOCUMENTS = 4;
const LONGEST = 8000;
const WORDS_IN_A_SET = 300;

/** The keys that taking the word as soon as it is first would save. */
async function saved(engine, before, word, after) {
  await engine.open('page', { text: before + after });
  for (let typed = 0; typed < word.length - 1; typed++) {
    const offset = before.length + typed;
    const { words } = await engine.suggest({ document: 'page', offset, words: 1 });
    if (words[0]?.word === word) return word.length - typed - 1;
    await engine.edit('page', [{ from: offset, to: offset, text: word[typed] }]);
  }
  return 0;
}

async function measure(engine, set) {
  const documents = gunzipSync(readFileSync(set)).toString().trim().split(/\n\n+/).slice(-DOCUMENTS);
  const texts = documents.map((document) => document.replaceAll('\n', '\n\n').slice(0, LONGEST));
  const all = texts.flatMap((text) => [...text.matchAll(WORD)].map(({ 0: word, index }) => ({ text, word, index })));
  const step = Math.ceil(all.length / WORDS_IN_A_SET);
  let [characters, atTheEnd, inPlace] = [0, 0, 0];
  for (const { text, word, index } of all.filter((_, at) => at % step === 0)) {
    characters += word.length + 1;
    atTheEnd += await saved(engine, text.slice(0, index), word, '');
    inPlace += await saved(engine, text.slice(0, index), word, text.slice(index + word.length));
  }
  return { atTheEnd: (100 * atTheEnd) / characters, inPlace: (100 * inPlace) / characters };
}

async function main(sets) {
  const engine = await createEngine();
  const rows = [];
  for (const set of sets) rows.push({ set: basename(set, '.txt.gz'), ...(await measure(engine, set)) });
  const mean = (name) => rows.reduce((sum, row) => sum + row[name], 0) / rows.length;
  rows.push({ set: 'mean', atTheEnd: mean('atTheEnd'), inPlace: mean('inPlace') });
  console.table(
    rows.map(({ set, atTheEnd, inPlace }) => ({ set, atTheEnd: atTheEnd.toFixed(1), inPlace: inPlace.toFixed(1) })),
  );
}

void main(process.argv.length > 2 ? process.argv.slice(2) : setsIn('en'));
