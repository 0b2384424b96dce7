import type { LiteralCounts } from '../../text/literals/counts';
import { AUTHORS, LITERAL_START } from '../../text/literals/find';
import { type LiteralKind, LONGEST_LITERAL } from '../../text/literals/literal';
import { hasSignOff, LONGEST_SIGNATURE_LINE, MOST_SIGNATURE_LINES } from '../../text/literals/signature';
import type { Origin } from '../suggestions';

/** A whole text that the writer may have begun, and that is offered as it was written or not at all. */
export interface Verbatim {
  readonly text: string;
  /** How many of its characters stand before the cursor. */
  readonly typed: number;
  readonly probability: number;
  readonly origin: Origin;
  /** Nothing but ordinary letters are typed, so it is as likely to be an ordinary word. */
  readonly unmarked?: boolean;
  /** It is made of ordinary words, so the list has it only where it has none of those. */
  readonly yields?: boolean;
}

export type Counts = Pick<LiteralCounts, 'startingWith'>;

export interface LiteralLayers {
  readonly document: Counts;
  readonly workspace: Counts;
}

/** A use in this document counts for this many in others. */
const DOCUMENT_WEIGHT = 2;
/** The weight of a literal that is new, by how much has been typed. */
const NOVELTY = [Infinity, 1, 0.4, 0.15];
/** A signature begins with ordinary words, so more of it must be typed. */
const SIGNATURE_NOVELTY = [Infinity, 3, 1.5, 1, 1, 1, 0.5];

/** How a literal is begun, and the kinds that it may then be. The first that matches counts. */
const BEGINNINGS = (
  [
    [String.raw`\[\[([^\]|#]+)`, ['link']],
    [String.raw`${LITERAL_START}#(\p{L}[\p{L}\p{M}\d_/-]*)`, ['tag']],
    [String.raw`${LITERAL_START}@([\p{L}\d][\p{L}\p{M}\d_:./-]*)`, ['mention']],
    [String.raw`${LITERAL_START}(${AUTHORS}\d{0,4})`, ['citation']],
    [String.raw`${LITERAL_START}([\p{L}\d_][\p{L}\p{M}\d_.:]*)`, ['name']],
  ] as [string, LiteralKind[]][]
).map(([source, kinds]) => ({ pattern: new RegExp(`${source}$`, 'u'), kinds }));

/** `isLikely` judges a text by its uses in one layer. */
function matches(
  kinds: readonly LiteralKind[],
  typed: string,
  layers: LiteralLayers,
  novelty = NOVELTY,
  isLikely: (text: string, count: number) => boolean = () => true,
): Verbatim[] {
  const weights = new Map<string, { weight: number; origin: Origin }>();
  let total = novelty[typed.length] ?? novelty.at(-1);
  for (const origin of ['workspace', 'document'] as const) {
    for (const [text, count] of kinds.flatMap((kind) => layers[origin].startingWith(kind, typed))) {
      if (!isLikely(text, count)) continue;
      const weight = origin === 'document' ? DOCUMENT_WEIGHT * count : count;
      weights.set(text, { weight: weight + (weights.get(text)?.weight ?? 0), origin });
      total += weight;
    }
  }
  return [...weights]
    .map(([text, { weight, origin }]) => ({ text, typed: typed.length, probability: weight / total, origin }))
    .sort((a, b) => b.probability - a.probability);
}

/** The literals that the end of a line may be the start of, best first. */
export function literalsAfter(line: string, inCode: boolean, layers: LiteralLayers): Verbatim[] {
  const near = line.slice(-LONGEST_LITERAL);
  if (inCode) {
    const typed = /(?<!`)`([^`]+)$/.exec(near)?.[1];
    return typed ? matches(['name', 'span'], typed, layers) : [];
  }
  // Most keys end a plain word, which needs none of the slower expressions.
  const word = /(?:^| )([A-Za-z]+)$/.exec(near.slice(-24))?.[1];
  const isPlain = word !== undefined && !near.includes('[[');
  if (isPlain) return matches(['name'], word, layers).map((match) => ({ unmarked: true, ...match }));
  for (const { pattern, kinds } of near.endsWith(' ') && !/\[\[|, $/.test(near) ? [] : BEGINNINGS) {
    const typed = pattern.exec(near)?.[1];
    if (typed === undefined) continue;
    const unmarked = kinds[0] === 'name' && /^[\p{L}\p{M}]+$/u.test(typed);
    return matches(kinds, typed, layers).map((match) => ({ unmarked, ...match }));
  }
  return [];
}

/** Any note may end in short lines. They are a signature if they sign off, or if they end several. */
const isSignature = (text: string, count: number) => count > 1 || hasSignOff(text);

/** The signatures that the last lines may be the start of. The most lines that fit any decide. */
export function signaturesAfter(lines: readonly string[], layers: LiteralLayers): Verbatim[] {
  if (lines.at(-1) === '' || lines.at(-1)!.trim().length > LONGEST_SIGNATURE_LINE) return [];
  for (let count = Math.min(lines.length, MOST_SIGNATURE_LINES); count > 0; count--) {
    const found = matches(['signature'], lines.slice(-count).join('\n'), layers, SIGNATURE_NOVELTY, isSignature);
    if (found.length > 0) return found;
  }
  return [];
}

/** The literals that go on from a word, as `v1.14.2` does from `v1`, with how often they were used. */
export function literalsFrom(word: string, { document, workspace }: LiteralLayers): [text: string, count: number][] {
  return [...document.startingWith('name', `${word}.`), ...workspace.startingWith('name', `${word}.`)];
}
