// How far the probabilities of listed words are from the share that the writer goes on to type.
// Languages narrow it, and it takes `--large`.
import { parseArgs } from 'node:util';
import { largeModelFor } from '../../src/cli/large-store';
import { DEFAULT_LANGUAGE, LANGUAGES } from '../../src/languages/packs';
import { fold } from '../../src/text/tokens';
import { wordAround } from '../../src/text/word-around';
import { keystrokesIn } from './keystrokes';
import { setsIn, shared } from './typist';

const WORDS_OF_A_LANGUAGE = 4000;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { large: { type: 'boolean' } } });

const setsOf = (language) =>
  language === DEFAULT_LANGUAGE
    ? [...setsIn(language), ...setsIn('everyday')]
    : [shared('texts', 'other', `${language}.txt.gz`)];

/** For each tenth, the mean probability less the share that was right, in points. */
async function excessesIn(sets) {
  const tenths = Array.from({ length: 10 }, () => ({ words: 0, excess: 0 }));
  const keystrokes = keystrokesIn(sets, WORDS_OF_A_LANGUAGE / sets.length, { large: largeModelFor(values) });
  for await (const { text, at, suggestions } of keystrokes) {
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
  for (const language of positionals.length > 0 ? positionals : LANGUAGES) {
    rows[language] = await excessesIn(setsOf(language));
  }
  console.table(rows);
}

void main();
