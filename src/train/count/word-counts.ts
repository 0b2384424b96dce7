import { LIMITS } from '../../ngram/format';
import { fold, invitesCapital, isWord, normalize } from '../../text/tokens';
import type { Corpus } from '../tokenize/tokenized-corpus';
import type { StringTable } from '../tokenize/string-table';
import { forEachParagraph, type Selection } from '../tokenize/paragraphs';
import { newStringTable } from '../tokenize/tokenize-job';

/** How often each spelling of a corpus was used. */
export interface SpellingUsage {
  readonly occurrences: Float64Array;
  readonly weighted: Float64Array;
  /** Weighted, where nothing called for a capital letter. */
  readonly inside: Float64Array;
}

/** Tokens with their weighted counts, by id. */
export interface TokenCounts {
  readonly tokens: Pick<StringTable, 'size' | 'textOf'>;
  readonly weighted: ArrayLike<number>;
}

/** The tokens that spellings fold to, with how they were used. The arrays are indexed by the tokens' ids. */
export interface Census extends TokenCounts {
  readonly tokens: StringTable;
  /** From a spelling's id to its token's. */
  readonly tokenIds: Int32Array;
  readonly occurrences: Float64Array;
  readonly weighted: Float64Array;
  spellingOf(id: number): string;
  capitalShareOf(id: number): number;
}

export function usageOf(corpus: Corpus, selection: Selection, weightOf: (part: number) => number): SpellingUsage {
  const { spellings } = corpus;
  const invites = new Uint8Array(spellings.size).map((_, id) => +invitesCapital(spellings.textOf(id)));
  const [occurrences, weighted, inside] = [0, 0, 0].map(() => new Float64Array(spellings.size));
  forEachParagraph(corpus, selection, (ids, from, to, part) => {
    const weight = weightOf(part);
    for (let at = from + 1; at < to; at++) {
      const id = ids[at];
      occurrences[id]++;
      weighted[id] += weight;
      if (!invites[ids[at - 1]]) inside[id] += weight;
    }
  });
  return { occurrences, weighted, inside };
}

/** Half a surrogate pair would not survive UTF-8, and the tokens of the file would be out of order. */
const wellFormed = (spelling: string): string => spelling.replace(/\p{Cs}/gu, '\ufffd');
const startsWithCapital = (spelling: string): boolean => /^[\p{Lu}\p{Lt}]/u.test(spelling);
const isCapitalized = (spelling: string): boolean => /^[\p{Lu}\p{Lt}]\P{Lu}*$/u.test(spelling);

/** Groups spellings by their token. Without `folds`, each is a token of its own. */
export function takeCensus(spellings: StringTable, usage: SpellingUsage, folds: boolean): Census {
  const tokens = newStringTable();
  const tokenIds = new Int32Array(spellings.size);
  const [occurrences, weighted, inside, capitals] = [0, 0, 0, 0].map(() => new Float64Array(spellings.size));
  const usual = new Int32Array(spellings.size).fill(-1);
  for (let id = 0; id < spellings.size; id++) {
    const spelling = spellings.textOf(id);
    const folded = folds ? fold(wellFormed(spelling)) : spelling;
    // A token that folding has emptied or made too long stays as it was.
    const token = (tokenIds[id] = tokens.intern(folded && folded.length <= LIMITS.tokenLength ? folded : spelling));
    occurrences[token] += usage.occurrences[id];
    weighted[token] += usage.weighted[id];
    inside[token] += usage.inside[id];
    if (startsWithCapital(spelling)) capitals[token] += usage.inside[id];
    const rival = usual[token];
    const lead = rival < 0 ? 1 : usage.inside[id] - usage.inside[rival] || usage.weighted[id] - usage.weighted[rival];
    if (lead > 0 || (lead === 0 && spelling > spellings.textOf(rival))) usual[token] = id;
  }
  return {
    ...{ tokens, tokenIds, occurrences, weighted },
    spellingOf(id) {
      const token = tokens.textOf(id);
      if (!folds || !isWord(token)) return token;
      const spelling = normalize(wellFormed(spellings.textOf(usual[id])));
      if (spelling.length > LIMITS.tokenLength) return token;
      // A word that only ever began a sentence is more likely an ordinary one than a name.
      const lower = spelling.toLowerCase();
      return inside[id] === 0 && isCapitalized(spelling) && fold(lower) === token ? lower : spelling;
    },
    capitalShareOf: (id) => (inside[id] > 0 ? capitals[id] / inside[id] : 0),
  };
}

/** The commonest of these tokens, in order. Of equals the shorter is first, since a short word costs fewer bytes. */
export function commonestOf({ tokens, weighted }: TokenCounts, ids: readonly number[], count: number): number[] {
  const floor = Float64Array.from(ids, (id) => weighted[id]).sort()[ids.length - count] ?? 0;
  return ids
    .filter((id) => weighted[id] >= floor)
    .map((id) => ({ id, text: tokens.textOf(id) }))
    .sort((a, b) => weighted[b.id] - weighted[a.id] || a.text.length - b.text.length || (a.text < b.text ? -1 : 1))
    .slice(0, count)
    .map(({ id }) => id);
}
