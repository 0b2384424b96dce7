import type { CasingData } from '../../languages/packs';
import type { Vocabulary } from '../../ngram/model';
import { Scanner } from '../../text/scanner';
import { fold, invitesCapital, normalize, START, startsWithCapital } from '../../text/tokens';

/** A pair is kept if it is this frequent, in this many sources, and spelled so in this share of its uses. */
const LEAST_USES = 4;
const LEAST_SOURCES = 2;
const LEAST_SHARE = 0.6;
/** A word has a usual case if this share of its uses have it. For any other word, pairs of both cases are kept. */
const USUAL_SHARE = 0.6;
const MOST_PAIRS = 8000;
const NO_WORD = -1;

/** The sources as ids of written words, with `NO_WORD` for any other token, and the uses of each inside a sentence. */
function read(sources: Iterable<string>) {
  const ids = new Map<string, number>();
  const uses: number[] = [];
  const streams: Int32Array[] = [];
  for (const text of sources) {
    const stream: number[] = [];
    for (const line of text.split('\n')) {
      let invited = invitesCapital(START);
      for (const scanner = new Scanner(line); scanner.next(); invited = invitesCapital(scanner.symbol ?? '')) {
        const word = scanner.symbol === undefined ? normalize(scanner.text) : undefined;
        if (word && !ids.has(word)) ids.set(structuredClone(word), uses.push(0) - 1);
        const id = word ? ids.get(word)! : NO_WORD;
        if (word && !invited) uses[id]++;
        stream.push(id);
      }
      stream.push(NO_WORD);
    }
    streams.push(Int32Array.from(stream));
  }
  return { ids, uses, streams };
}

/** Finds the words after which a word takes a capital that it usually lacks, or lacks one that it usually has. */
export function exceptionalPairs(sources: Iterable<string>, vocabulary: Vocabulary): CasingData {
  const { ids, uses, streams } = read(sources);
  const words = [...ids.keys()];
  const twins = words.map((word) => {
    const [small, capital] = [fold(word), word[0].toUpperCase() + fold(word).slice(1)];
    return (word === small ? ids.get(capital) : word === capital ? ids.get(small) : undefined) ?? NO_WORD;
  });
  // The model weighs its sources, so its usual case may be another than the corpus's.
  const isUnusual = twins.map((twin, id) => {
    const known = twin < 0 ? NO_WORD : vocabulary.idOf(fold(words[id]));
    if (known < 0) return false;
    const capitalShare = vocabulary.capitalShareOf(known);
    const inModel = startsWithCapital(words[id]) ? capitalShare : 1 - capitalShare;
    return Math.min(inModel, uses[id] / (uses[id] + uses[twin])) < USUAL_SHARE;
  });
  const keyOf = (previous: number, id: number) => previous * words.length + id;
  const visitPairs = (visit: (previous: number, id: number, source: number) => void) =>
    streams.forEach((stream, source) =>
      stream.forEach((id, at) => id >= 0 && stream[at - 1] >= 0 && visit(stream[at - 1], id, source)),
    );

  const pairs = new Map<
    number,
    { previous: number; id: number; count: number; against: number; sources: Set<number> }
  >();
  visitPairs((previous, id, source) => {
    if (!isUnusual[id]) return;
    const pair = pairs.get(keyOf(previous, id)) ?? { previous, id, count: 0, against: 0, sources: new Set<number>() };
    pairs.set(keyOf(previous, id), pair);
    pair.count++;
    pair.sources.add(source);
  });
  visitPairs((previous, id) => {
    const pair = isUnusual[twins[id]] ? pairs.get(keyOf(previous, twins[id])) : undefined;
    if (pair) pair.against++;
  });

  const kept = [...pairs.values()]
    .filter(({ count, sources }) => count >= LEAST_USES && sources.size >= LEAST_SOURCES)
    .filter(({ count, against }) => count >= LEAST_SHARE * (count + against))
    .sort((a, b) => b.sources.size - a.sources.size || b.count - a.count)
    .slice(0, MOST_PAIRS);
  const predecessors = new Map<string, string[]>();
  for (const { previous, id } of kept)
    predecessors.set(words[id], [...(predecessors.get(words[id]) ?? []), words[previous]]);
  return Object.fromEntries(
    [...predecessors.keys()].sort().map((word) => [word, predecessors.get(word)!.sort().join(' ')]),
  );
}
