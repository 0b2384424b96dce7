<<<<<<< Updated upstream
// Of the listed words that are given each probability, the share that the writer goes on to type. It takes `--large`.
import { largeModelFor } from '../../src/cli/large-store';
import { createEngine } from '../../src/engine/node';
=======
// How far the probabilities of listed words are from the share that the writer goes on to type. Languages narrow it.
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../src/languages/packs';
>>>>>>> Stashed changes
import { fold } from '../../src/text/tokens';
import { wordAround } from '../../src/text/word-around';
import { keystrokesIn } from './keystrokes';
import { setsIn, shared } from './typist';

const WORDS_OF_A_LANGUAGE = 9000;

<<<<<<< Updated upstream
async function main() {
  const { readSet } = await import(shared('typist', 'typist.mjs'));
  const engine = await createEngine({ large: largeModelFor({ large: process.argv.includes('--large') }) });
  const tenths = Array.from({ length: 10 }, () => ({ words: 0, given: 0, right: 0 }));
  for (const text of setsIn('en').flatMap((set) => readSet(set, WORDS_OF_A_SET, 0).typed)) {
    await engine.open('text');
    for (let at = 0; at < text.length; at++) {
      const { from, to } = wordAround(text, at);
=======
const setsOf = (language) =>
  language === DEFAULT_LANGUAGE
    ? [...setsIn(language), ...setsIn('everyday')]
    : [shared('texts', 'other', `${language}.txt.gz`)];
>>>>>>> Stashed changes

/** For each tenth, the mean probability less the share that was right, in points. */
async function excessesIn(sets) {
  const tenths = Array.from({ length: 10 }, () => ({ words: 0, excess: 0 }));
  for await (const { text, at, suggestions } of keystrokesIn(sets, WORDS_OF_A_LANGUAGE / sets.length)) {
    const { from, to } = wordAround(text, at);
    for (const { word, probability } of from < to ? suggestions.words : []) {
      const tenth = tenths[Math.min(9, Math.floor(10 * probability))];
      tenth.words++;
      tenth.excess += probability - Number(fold(word) === fold(text.slice(from, to)));
    }
  }
  return tenths.map(({ words, excess }) => Number(((100 * excess) / words).toFixed(1)));
}

async function main() {
  const rows = {};
  for (const language of process.argv.length > 2 ? process.argv.slice(2) : LANGUAGES) {
    rows[language] = await excessesIn(setsOf(language));
  }
  console.table(rows);
}

void main();
