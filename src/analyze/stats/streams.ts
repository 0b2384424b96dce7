import { languageOf, stopWordsOf } from '../../languages/identify';
import { END, fold, isWord, START } from '../../text/tokens';
import type { Corpus } from '../../train/tokenize/tokenized-corpus';
import type { Selection } from '../../train/tokenize/paragraphs';
import type { Spill } from '../../train/memory/spill';
import { FULL_WEIGHT, streamOf, type Stream } from '../../train/count/id-stream';
import { SENTENCE_END } from '../../train/count/choose-words';
import { commonestWords, type Glossary } from './phrases';

const WORDS_TO_TELL_LANGUAGE = 40;

/** Each part of a corpus as runs of words, which end at any mark, number or code, so that a phrase is one that was written. */
export function wordStreams(corpus: Corpus, parts: number, selection: Selection, spill: Spill) {
  const folded = Array.from({ length: corpus.spellings.size }, (_, id) => fold(corpus.spellings.textOf(id)));
  const tokens = [START, END, ...new Set(folded.filter(isWord))].sort();
  const ids = new Map(tokens.map((token, id) => [token, id]));
  const roles = Int32Array.from(folded.map((token) => ids.get(token) ?? SENTENCE_END));
  const choice = { words: { tokens, spellings: tokens, capitalShares: [] }, roles, skipped: [] };
  const streams = Array.from({ length: parts }, (_, index) => {
    const pieces = corpus.pieces.filter(({ part }) => part === index);
    return streamOf({ ...corpus, pieces }, selection, () => FULL_WEIGHT, choice, spill);
  });
  const whole: Stream = {
    runs: streams.flatMap(({ runs }) => runs),
    occurrences: streams[0].occurrences.map((_, id) => streams.reduce((sum, part) => sum + part.occurrences[id], 0)),
  };
  return { streams, whole, glossary: glossaryOf(tokens, whole) };
}

function glossaryOf(tokens: readonly string[], whole: Stream): Glossary {
  const words = Uint8Array.from(tokens.map((token) => +isWord(token)));
  const commonest = commonestWords(whole, tokens, words, WORDS_TO_TELL_LANGUAGE);
  const language = languageOf(commonest.map(({ text }) => text).reverse()) ?? 'other';
  const stopWords = stopWordsOf(language === 'other' ? 'en' : language);
  return { tokens, words, contentWords: words.map((word, id) => word & +!stopWords.has(tokens[id])) };
}
