// How often anything is offered in code and strings, and how many words of comments are served.
import { createEngine } from '../../../src/engine/node';
import { commentMask, filesOf, LANGUAGES } from './sources';

const CHARACTERS = 120_000;
/** Every so many positions in code are asked about. */
const STEP = 3;
/** A word that stands by itself, and so is no part of a name, a tag or an address. */
const WORD = /(?<=\s)[A-Za-z][a-z']+(?=[,.;:]?\s)/g;
/** A word is in a sentence if its line has four such in a row. This knows nothing of what Foreword takes for code. */
const SENTENCE = /(?:\s[A-Za-z][a-z']*,?){4}/;

export async function places(folders, report = () => {}) {
  const engine = await createEngine();
  const sums = { all: {} };
  for (const file of LANGUAGES.flatMap((language) => filesOf(language, folders, CHARACTERS))) {
    const { text, language } = file;
    const add = (name, count) => {
      for (const sum of [(sums[language] ??= {}), sums.all]) sum[name] = (sum[name] ?? 0) + count;
    };
    const mask = await commentMask(file);
    await engine.open('file', { text, syntax: `source:${language}` });
    await engine.suggest({ document: 'file', offset: text.length });
    add('files', 1);
    for (let offset = 1; offset < text.length; offset += STEP) {
      if (mask[offset - 1] || mask[offset] || /^[\r\n]{2}/.test(text.slice(offset - 1, offset + 1))) continue;
      const { words, ghosts } = await engine.suggest({ document: 'file', offset, words: 5, ghosts: 1 });
      add('positions', 1);
      add('offers', Number(words.length + ghosts.length > 0));
      if (words.length + ghosts.length > 0) report('offer', file, offset);
    }
    const spaced = text.replace(/[^]/g, (character, at) => (mask[at] || character === '\n' ? character : ' '));
    for (const { index } of spaced.matchAll(WORD)) {
      const line = spaced.slice(spaced.lastIndexOf('\n', index) + 1, spaced.indexOf('\n', index));
      const silence = await engine.silenceAt({ document: 'file', offset: index + 1 });
      const served = Number(!silence || silence === 'loading');
      for (const kind of SENTENCE.test(line) ? ['words', 'inSentences'] : ['words']) {
        add(kind, 1);
        add(`${kind}Served`, served);
      }
      if (!served) report(silence, file, index);
    }
  }
  const percent = (part, whole) => Number(((100 * part) / whole).toFixed(2));
  const row = ({ files, positions, offers, words, wordsServed, inSentences, inSentencesServed }) => ({
    ...{ files, positions, offers, words },
    '% served': percent(wordsServed, words),
    '% in sentences': percent(inSentencesServed, inSentences),
  });
  return Object.fromEntries(Object.entries(sums).map(([language, sum]) => [language, row(sum)]));
}
