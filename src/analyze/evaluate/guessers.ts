import type { Edit, Engine } from '../../engine/api';
import { bestOf, scoreOf } from '../../ngram/backoff';
import { backoffPredictor } from '../../ngram/backoff-predictor';
import type { Model } from '../../ngram/model';
import { levelsAt } from '../../ngram/levels-at';
import { CODE, fold, isWord, NUMBER } from '../../text/tokens';
import { gapBefore, written, type Paragraph } from './test-text';

/** Something to be tested. It is asked about the words of a text in their order. */
export interface Guesser {
  /** Its best folded words for `paragraph.tokens[at]`, when so many letters of that have been typed. */
  guess(paragraph: Paragraph, at: number, letters: number): string[] | Promise<string[]>;
  /** That word's log10 probability, or undefined for a word it does not know. Missing if scores only rank. */
  readonly score?: (paragraph: Paragraph, at: number) => number | undefined;
}

const LISTED = 5;
const DOCUMENT = 'test text';
/** More than any model's context needs. */
const RECENT_TOKENS = 16;
const TYPED_FOR = new Map([
  [NUMBER, '10'],
  [CODE, '`code`'],
]);

/** A model alone, in plain backoff order. */
export function backoffGuesser(model: Model): Guesser {
  const { vocabulary } = model;
  const predict = backoffPredictor(model, LISTED);
  const finish = (tokens: readonly string[], at: number, prefix: string) => {
    const adds = (id: number) => isWord(vocabulary.tokenOf(id)) && vocabulary.tokenOf(id) !== prefix;
    return bestOf(levelsAt(model, tokens, at), vocabulary.rangeOf(prefix), LISTED, adds).map(({ id }) => id);
  };
  const score: Guesser['score'] = ({ tokens }, at) => {
    const id = vocabulary.idOf(tokens[at]);
    return id < 0 ? undefined : scoreOf(levelsAt(model, tokens, at), id);
  };
  return {
    guess({ tokens }, at, letters) {
      const recent = tokens.slice(Math.max(0, at - RECENT_TOKENS), at);
      const ids = letters > 0 ? finish(tokens, at, tokens[at].slice(0, letters)) : predict(recent);
      return ids.map((id) => vocabulary.tokenOf(id));
    },
    score: model.normalized ? score : undefined,
  };
}

/** The editor's engine, as the text is typed into one new document. It never sees what is still to come. */
export function typingGuesser(engine: Engine): Guesser {
  const edits: Edit[] = [];
  let current: Paragraph | undefined;
  /** The tokens of the current paragraph that are written, and where they end. */
  let [tokens, end] = [0, 0];
  let pending = '';
  /** Changes no more than a writer would, so that the engine keeps what it has worked out. */
  function replaceRest(text: string): void {
    const kept = text.startsWith(pending) ? pending.length : 0;
    edits.push({ from: end + kept, to: end + pending.length, text: text.slice(kept) });
    pending = text;
  }
  function write(to: number, ending = ''): void {
    const text = written(current!.spellings, tokens, to, TYPED_FOR) + ending;
    replaceRest(text);
    [tokens, end, pending] = [to, end + text.length, ''];
  }
  return {
    async guess(paragraph, at, letters) {
      const { spellings } = paragraph;
      if (paragraph !== current) {
        if (current) write(current.spellings.length, '\n\n');
        else await engine.open(DOCUMENT, { syntax: 'plain' });
        [current, tokens] = [paragraph, 1];
      }
      if (at > tokens) write(at);
      replaceRest(gapBefore(spellings, at) + spellings[at].slice(0, letters));
      await engine.edit(DOCUMENT, edits.splice(0));
      const { words } = await engine.suggest({ document: DOCUMENT, offset: end + pending.length, words: LISTED });
      return words.map(({ word }) => fold(word));
    },
  };
}
