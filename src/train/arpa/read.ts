import { readText } from '../../corpus/read';
import { HIGHEST_ORDER, LIMITS } from '../../ngram/format';
import { START, UNKNOWN } from '../../text/tokens';
import type { Meter } from '../../work/progress';
import { takeCensus } from '../count/word-counts';
import { vocabularyFor } from '../estimate/estimate';
import { fileError } from '../../disk/file-error';
import type { Estimate } from '../estimate/ngrams';
import { rankNgrams } from '../estimate/pruning-order';
import { newStringTable, START_ID } from '../tokenize/tokenize-job';
import { chooseWords, type WordChoice } from '../count/choose-words';
import { ArpaParser, MOST_ENTRIES, type ArpaEntry } from './parse';
import { NgramTable } from './table';
import { trieOf } from './trie';

/** Keeps a spelling that the file calls impossible from dividing by zero. */
const LEAST_PROBABILITY = 1e-12;

/**
 * Gathers the entries of an ARPA file. Case is folded as in any model of ours: "The" and "the" add up as successors,
 * and are averaged as contexts, each by its share of the word's probability.
 */
class Importer {
  private readonly spellings = newStringTable();
  private readonly probabilities: number[] = [];
  private readonly tables: NgramTable[] = [];
  private size = 0;
  private choice: (WordChoice & { shares: Float64Array; unknown: number }) | undefined;

  constructor(private readonly budget: number) {}

  add({ order, probability, text, bounds }: ArpaEntry): void {
    if (order === 1) {
      if (bounds[1] - bounds[0] <= LIMITS.tokenLength)
        this.probabilities[this.spellings.intern(text, bounds[0], bounds[1])] = probability;
      return;
    }
    const { roles, shares, unknown } = (this.choice ??= this.chooseWords());
    let [node, contextShare, share] = [0, 1, 1];
    for (let depth = 0; depth < order; depth++) {
      const [from, to] = [bounds[2 * depth], bounds[2 * depth + 1]];
      if (to - from > LIMITS.tokenLength) return;
      const spelling = this.spellings.intern(text, from, to);
      if (spelling >= roles.length) throw new Error(`the word "${text.slice(from, to)}" is not among the 1-grams`);
      if (roles[spelling] === unknown || (spelling === START_ID && depth > 0)) return;
      node = depth === 0 ? roles[spelling] : this.place(depth, node, roles[spelling]);
      contextShare = share;
      share *= shares[spelling];
    }
    this.tables[order - 1].sums[node] += contextShare * probability;
    this.tables[order - 1].shares[node] += share;
  }

  finish(order: number): Estimate {
    const { words } = (this.choice ??= this.chooseWords());
    const { layers, frequencies } = trieOf(this.tables.slice(0, order), words.tokens.indexOf(START));
    return {
      traits: { recipe: 'imported', normalized: true, sentences: true, skipped: [], skipsUnknown: false },
      words,
      layers,
      ranks: rankNgrams({ layers, frequencies }, words.tokens, true),
    };
  }

  /** Finds or adds an n-gram, and with it its suffix, which a pruned file may lack. */
  private place(depth: number, context: number, id: number): number {
    const table = this.tables[depth];
    const { size } = table;
    const index = table.place(context, id);
    if (index < size) return index;
    if (++this.size > MOST_ENTRIES)
      throw new Error(`the limit is ${MOST_ENTRIES / 1e6} million n-grams; prune the model first`);
    table.links[index] = depth === 1 ? id : this.place(depth - 1, this.tables[depth - 1].links[context], id);
    return index;
  }

  private chooseWords() {
    const weighted = Float64Array.from({ length: this.spellings.size }, (_, id) =>
      id === START_ID ? LEAST_PROBABILITY : Math.max(this.probabilities[id] ?? 0, LEAST_PROBABILITY),
    );
    const census = takeCensus(this.spellings, { occurrences: weighted, weighted, inside: weighted }, true);
    const choice = chooseWords(census, {}, { minCount: 0, size: vocabularyFor(this.budget) });
    while (this.tables.length < HIGHEST_ORDER) this.tables.push(new NgramTable());
    const [unigrams] = this.tables;
    choice.words.tokens.forEach((_, id) => unigrams.place(0, id));
    weighted.forEach((probability, spelling) => (unigrams.sums[choice.roles[spelling]] += probability));
    unigrams.shares.fill(1);
    const shares = weighted.map((probability, spelling) => probability / census.weighted[census.tokenIds[spelling]]);
    return { ...choice, shares, unknown: choice.words.tokens.indexOf(UNKNOWN) };
  }
}

/** Reads an ARPA file, with as large a vocabulary as suits a model of `budget` bytes. Errors name the file. */
export async function readArpa(path: string, budget: number, meter: Meter = () => {}): Promise<Estimate> {
  const importer = new Importer(budget);
  const parser = new ArpaParser((entry) => importer.add(entry), meter);
  try {
    for await (const text of readText({ path, bytes: 0, part: 0 })) parser.push(text);
    parser.finish();
  } catch (error) {
    throw fileError(path, error);
  }
  return importer.finish(Math.min(parser.sizes.length, HIGHEST_ORDER));
}
