// Of the listed words that are given each probability, the share that the writer goes on to type. It takes `--large`.
import { largeModelFor } from '../../src/cli/large-store';
import { createEngine } from '../../src/engine/node';
import { fold } from '../../src/text/tokens';
import { wordAround } from '../../src/text/word-around';
import { setsIn, shared } from './typist';

const WORDS_OF_A_SET = 1500;

async function main() {
  const { readSet } = await import(shared('typist', 'typist.mjs'));
  const engine = await createEngine({ large: largeModelFor({ large: process.argv.includes('--large') }) });
  const tenths = Array.from({ length: 10 }, () => ({ words: 0, given: 0, right: 0 }));
  for (const text of setsIn('en').flatMap((set) => readSet(set, WORDS_OF_A_SET, 0).typed)) {
    await engine.open('text');
    for (let at = 0; at < text.length; at++) {
      const { from, to } = wordAround(text, at);

      for (const { word, probability } of from < to
        ? (await engine.suggest({ document: 'text', offset: at, words: 5 })).words
        : []) {
        const tenth = tenths[Math.min(9, Math.floor(10 * probability))];
        tenth.words++;
        tenth.given += probability;
        tenth.right += Number(fold(word) === fold(text.slice(from, to)));
      }
      await engine.edit('text', [{ from: at, to: at, text: text[at] }]);
    }
  }
  const percent = (part, words) => Number(((100 * part) / words).toFixed(1));
  console.table(
    tenths.map(({ words, given, right }) => ({ words, given: percent(given, words), right: percent(right, words) })),
  );
}

void main();
