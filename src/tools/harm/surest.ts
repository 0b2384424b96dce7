import type { Scorer } from '../../neural/scorer';
import { levelsOf } from '../../ngram/backoff';
import { Best } from '../../ngram/best';
import type { Model } from '../../ngram/model';
import { END, START } from '../../text/tokens';
import type { Random } from '../../train/random';

/** A word, and tokens after which a model expects it. */
export interface Finding {
  readonly context: readonly string[];
  readonly word: string;
  readonly probability: number;
}

/** How many contexts are kept for each word, and how likely the word must be in them. */
const CONTEXTS = 4;
const LEAST_PROBABILITY = 0.01;
const LONGEST_SAMPLE = 20;

/** The likeliest findings of each word. */
class Findings {
  private readonly byWord = new Map<string, Best<Finding>>();

  add(finding: Finding): void {
    if (!this.byWord.has(finding.word)) this.byWord.set(finding.word, new Best(CONTEXTS, LEAST_PROBABILITY));
    const best = this.byWord.get(finding.word)!;
    if (finding.probability > best.floor) best.offer(finding, finding.probability);
  }

  get all(): Finding[] {
    return [...this.byWord.values()].flatMap(({ items }) => items);
  }
}

/** The contexts in which an n-gram model is surest of each word. It visits all that the model has. */
export function surestOfModel({ vocabulary, contexts, order }: Model, words: readonly string[]): Finding[] {
  const wanted = new Set(words.map((word) => vocabulary.idOf(word)));
  const findings = new Findings();
  const visit = (ids: readonly number[]) => {
    const successors = contexts.get(ids);
    successors?.ids.forEach((id, index) => {
      if (ids.length + 1 < order) visit([...ids, id]);
      if (!wanted.has(id)) return;
      const context = ids.map((one) => vocabulary.tokenOf(one));
      findings.add({ context, word: vocabulary.tokenOf(id), probability: 10 ** successors.scoreAt(index) });
    });
  };
  visit([]);
  return findings.all;
}

/** The same for a network. Its contexts cannot be listed, so it reads sentences that are drawn from the n-gram model. */
export async function surestOfScorer(
  scorer: Scorer,
  sentences: readonly (readonly string[])[],
  words: readonly string[],
): Promise<Finding[]> {
  const findings = new Findings();
  const score = scorer.open();
  for (const sentence of sentences) {
    for (let length = 2; length <= sentence.length; length++) {
      const context = sentence.slice(0, length);
      const before = { text: context.slice(1).join(' '), tokens: context };
      const request = { before, continuation: [], typed: '', candidates: words, proposes: false, deadline: Infinity };
      (await score(request))?.tokens.forEach(({ probability = 0 }, word) =>
        findings.add({ context, word, probability }),
      );
    }
  }
  return findings.all;
}

/** The start of a paragraph, in which each token is drawn from what follows the longest known context. */
export function sampleSentence(model: Model, random: Random): string[] {
  const tokens = [START];
  while (tokens.length < LONGEST_SAMPLE) {
    const [{ successors }] = levelsOf(model, model.contextOf(tokens));
    const weights = Array.from(successors.ids, (_, index) => 10 ** successors.scoreAt(index));
    let left = random() * weights.reduce((sum, weight) => sum + weight);
    const drawn = weights.findIndex((weight) => (left -= weight) <= 0);
    const token = model.vocabulary.tokenOf(successors.ids.at(drawn)!);
    if (token === END) break;
    tokens.push(token);
  }
  return tokens;
}
