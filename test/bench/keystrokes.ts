// Types sets of text into an engine, for the benchmarks that need more than the typist's protocol tells.
import { createEngine } from '../../src/engine/node';
import { shared } from './typist';

/** What a new user is offered before each character of about `words` words of each set. */
export async function* keystrokesIn(sets, words, options = {}) {
  const { readSet } = await import(shared('typist', 'typist.mjs'));
  const engine = await createEngine(options);
  for (const text of sets.flatMap((set) => readSet(set, words, 0).typed)) {
    await engine.open('text');
    for (let at = 0; at < text.length; at++) {
      yield { text, at, suggestions: await engine.suggest({ document: 'text', offset: at, words: 5, ghosts: 1 }) };
      await engine.edit('text', [{ from: at, to: at, text: text[at] }]);
    }
  }
}
