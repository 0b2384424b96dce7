import { type Lexicon, pairKey } from '../../neural/lstm/data';
import { endingsOf, readingOf } from '../../neural/lstm/endings';
import { Scanner, tokensOf } from '../../text/scanner';
import { START, UNKNOWN } from '../../text/tokens';
import type { Recipe } from './recipe';

/** Training text as ids of a lexicon, source by source. */
export interface Corpus {
  readonly lexicon: Lexicon;
  readonly sources: readonly Uint16Array[];
}

/** The prose view of a source. */
export interface WeightedView {
  readonly view: string;
  readonly weight: number;
  /** Words that are read as unknown. */
  readonly unwanted: ReadonlySet<string>;
}

/** Counts in each source are raised to this power and summed, so what many sources use beats one source's jargon. */
const SPREAD = 0.75;
/** A bigram that a source has less often than this is not counted there, which keeps the tally small. */
const RAREST_PAIR = 2;

/** Ids in order of first sight. */
function scan({ view, unwanted }: WeightedView, ids: Map<string, number>): Uint32Array {
  const found = new Uint32Array(view.length + 1);
  let count = 0;
  found[count++] = ids.get(START)!;
  for (const scanner = new Scanner(view); scanner.next();) {
    const { token: written } = scanner;
    const token = unwanted.has(written) ? UNKNOWN : written;
    let id = ids.get(token);
    if (id === undefined) ids.set(token, (id = ids.size));
    found[count++] = id;
  }
  return found.slice(0, count);
}

/** Adds the weight in one source of each key that it has often enough. Sorts the keys. */
function weigh(keys: Uint32Array, least: number, weight: number, weights: Map<number, number>): void {
  keys.sort();
  for (let from = 0, to = 0; from < keys.length; from = to) {
    while (to < keys.length && keys[to] === keys[from]) to++;
    if (to - from < least) continue;
    weights.set(keys[from], (weights.get(keys[from]) ?? 0) + (weight * (to - from)) ** SPREAD);
  }
}

const heaviest = <Key>(weights: Map<Key, number>, count: number): Key[] =>
  [...weights]
    .sort((a, b) => b[1] - a[1])
    .slice(0, count)
    .map(([key]) => key);

/** The commonest endings of the words that have no embedding of their own. */
function endingsAmong(words: readonly (readonly [word: string, weight: number])[], count: number): string[] {
  const weights = new Map<string, number>();
  for (const [word, weight] of words) {
    for (const ending of endingsOf(word)) weights.set(ending, (weights.get(ending) ?? 0) + weight);
  }
  return heaviest(weights, count);
}

const idsIn = (tokens: readonly string[]) => new Map(tokens.map((token, id) => [token, id]));

function priorsOf(sources: readonly Uint16Array[], views: readonly WeightedView[], size: number): Float32Array {
  const counts = new Float64Array(size).fill(1);
  sources.forEach((source, index) => {
    for (let at = 0; at < source.length; at++) counts[source[at]] += views[index].weight;
  });
  const total = counts.reduce((sum, count) => sum + count);
  return Float32Array.from(counts, (count) => Math.log(count / total));
}

function pairsOf(sources: readonly Uint16Array[], views: readonly WeightedView[], count: number): Uint32Array {
  const weights = new Map<number, number>();
  for (const [index, source] of sources.entries()) {
    weigh(
      new Uint32Array(source.length - 1).map((_, at) => pairKey(source[at], source[at + 1])),
      RAREST_PAIR,
      views[index].weight,
      weights,
    );
  }
  return Uint32Array.from(heaviest(weights, count)).sort();
}

/** Chooses a lexicon for the prose views of some sources, and turns them into its ids. */
export function buildCorpus(
  views: readonly WeightedView[],
  sizes: Pick<Recipe, 'tokens' | 'endings' | 'pairs'>,
): Corpus {
  const seen = new Map([
    [START, 0],
    [UNKNOWN, 1],
  ]);
  const weights = new Map([...seen.values()].map((id) => [id, Number.MAX_SAFE_INTEGER]));
  const scanned = views.map((view) => scan(view, seen));
  scanned.forEach((ids, index) => weigh(ids.slice(), 1, views[index].weight, weights));

  const names = [...seen.keys()];
  const ranked = heaviest(weights, Infinity).map((id) => [names[id], weights.get(id)!] as const);
  const known = ranked.slice(0, sizes.tokens).map(([token]) => token);
  const tokens = [...known, ...endingsAmong(ranked.slice(sizes.tokens), sizes.endings)].sort();
  const chosen = idsIn(tokens);
  const renumbered = Uint16Array.from(names, (name) => readingOf(name, chosen));
  const sources = scanned.map((ids) => new Uint16Array(ids.length).map((_, at) => renumbered[ids[at]]));
  return {
    lexicon: { tokens, priors: priorsOf(sources, views, tokens.length), pairs: pairsOf(sources, views, sizes.pairs) },
    sources,
  };
}

/** A prose view as the ids of a lexicon that is already chosen. */
export function idsOf(view: string, { tokens }: Lexicon): Uint16Array {
  const ids = idsIn(tokens);
  return Uint16Array.from([START, ...tokensOf(view)], (token) => readingOf(token, ids));
}
