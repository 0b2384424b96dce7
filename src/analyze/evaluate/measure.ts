import { endsSentence, isWord } from '../../text/tokens';
import type { Meter } from '../../work/progress';
import type { Guesser } from './guessers';
import { shareOf, type Share } from './interval';
import { wordCountOf, type Paragraph, type TestText } from './test-text';

/** How often the true word was among the first guesses, before its first letter. */
export interface Accuracy {
  readonly words: number;
  readonly top1: Share;
  readonly top3: Share;
  readonly top5: Share;
}

/** Accuracy by which words count. */
export interface Accuracies {
  readonly all: Accuracy;
  /** On the words after a sentence's first. */
  readonly midSentence: Accuracy;
  /** On those that are not stop words, which some recipes never offer. */
  readonly content: Accuracy;
}

export interface Measures extends Accuracies {
  /** For each word that the model knows. Missing if its scores are not probabilities. */
  readonly perplexity?: number;
  /** The share of words that perplexity leaves out. */
  readonly unknown?: number;
  /** The share of keys, for letters and a space, that are saved by taking a word from a list of five with one key. */
  readonly keystrokesSaved: number;
  readonly millisecondsPerKey: number;
}

/** Where the true word stood among the guesses, or -1. */
interface Trial {
  readonly place: number;
  readonly midSentence: boolean;
  readonly content: boolean;
}

/** Typing a word out takes several guesses, so it is done for this many, evenly spread. */
const TYPED_WORDS = 2000;

export async function measure(
  guesser: Guesser,
  { paragraphs, stopWords }: TestText,
  meter: Meter,
  typedWords = TYPED_WORDS,
): Promise<Measures> {
  const total = wordCountOf(paragraphs);
  const trials: Trial[][] = [];
  const typing = { words: 0, keys: 0, saved: 0, guesses: 0, milliseconds: 0 };
  let [words, known, logProbability] = [0, 0, 0];
  for (const paragraph of paragraphs) {
    const own: Trial[] = [];
    let midSentence = false;
    for (const [at, token] of paragraph.tokens.entries()) {
      if (endsSentence(token)) midSentence = false;
      if (!isWord(token)) continue;
      const began = performance.now();
      const place = (await guesser.guess(paragraph, at, 0)).indexOf(token);
      own.push({ place, midSentence, content: !stopWords.has(token) });
      midSentence = true;
      if (typing.words * total < typedWords * ++words) {
        const letters = place >= 0 ? 0 : await lettersNeeded(guesser, paragraph, at);
        typing.words++;
        typing.keys += token.length + 1;
        typing.saved += token.length - letters - 1;
        typing.guesses += Math.max(1, Math.min(letters + 1, token.length - 1));
        typing.milliseconds += performance.now() - began;
      }
      const score = guesser.score?.(paragraph, at);
      if (score !== undefined) [known, logProbability] = [known + 1, logProbability + score];
      meter(words / total);
    }
    trials.push(own);
  }
  return {
    all: accuracyOf(trials),
    midSentence: accuracyOf(trials.map((own) => own.filter(({ midSentence }) => midSentence))),
    content: accuracyOf(trials.map((own) => own.filter(({ content }) => content))),
    ...(known > 0 && { perplexity: 10 ** (-logProbability / known), unknown: 1 - known / total }),
    keystrokesSaved: typing.saved / (typing.keys || 1),
    millisecondsPerKey: typing.milliseconds / (typing.guesses || 1),
  };
}

/** The letters to type before a word is listed. From all but its last, there is nothing left to save. */
async function lettersNeeded(guesser: Guesser, paragraph: Paragraph, at: number): Promise<number> {
  const token = paragraph.tokens[at];
  for (let letters = 1; letters < token.length - 1; letters++) {
    if ((await guesser.guess(paragraph, at, letters)).includes(token)) return letters;
  }
  return token.length - 1;
}

export const accuraciesOf = ({ all, midSentence, content }: Measures): Accuracies => ({ all, midSentence, content });

function accuracyOf(paragraphs: readonly (readonly Trial[])[]): Accuracy {
  const within = (count: number) =>
    shareOf(
      paragraphs.map((own) => ({
        trials: own.length,
        hits: own.filter(({ place }) => place >= 0 && place < count).length,
      })),
    );
  const words = paragraphs.reduce((sum, { length }) => sum + length, 0);
  return { words, top1: within(1), top3: within(3), top5: within(5) };
}
