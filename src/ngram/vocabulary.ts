import type { VocabularyData } from './data';
import { hashOf, randomSeed } from './hash';
import type { Vocabulary } from './model';
import { type IdRange, rangeWith } from './prefix';

/** The regular ways from a folded token to its spelling. */
export const CASINGS: readonly ((token: string) => string)[] = [
  (token) => token,
  (token) => token[0].toUpperCase() + token.slice(1),
  (token) => token.toUpperCase(),
];
export const IRREGULAR = CASINGS.length;

/** The byte that stands for a capital share of one. */
export const FULL_SHARE = 255;

/** A hash table of the tokens. A native Map would take ten times as long to build, and could not be transferred. */
export function indexTokens(text: string, offsets: Uint32Array): Pick<VocabularyData, 'slots' | 'seed'> {
  const slots = new Uint32Array(2 << (32 - Math.clz32(offsets.length)));
  const seed = randomSeed();
  const mask = slots.length - 1;
  for (let id = 0; id + 1 < offsets.length; id++) {
    let slot = hashOf(text, offsets[id], offsets[id + 1], seed) & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = id + 1;
  }
  return { slots, seed };
}

export class PackedVocabulary implements Vocabulary {
  readonly size: number;

  constructor(private readonly data: VocabularyData) {
    this.size = data.casings.length;
  }

  idOf(token: string): number {
    const { text, offsets, slots, seed } = this.data;
    const mask = slots.length - 1;
    for (let slot = hashOf(token, 0, token.length, seed) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const id = slots[slot] - 1;
      if (offsets[id + 1] - offsets[id] === token.length && text.startsWith(token, offsets[id])) return id;
    }
    return -1;
  }

  tokenOf(id: number): string {
    const { text, offsets } = this.data;
    return text.slice(offsets[id], offsets[id + 1]);
  }

  spellingOf(id: number): string {
    const { casings, irregular } = this.data;
    return casings[id] === IRREGULAR ? irregular.get(id)! : CASINGS[casings[id]](this.tokenOf(id));
  }

  capitalShareOf(id: number): number {
    return this.data.capitalShares[id] / FULL_SHARE;
  }

  rangeOf(prefix: string): IdRange {
    return rangeWith(prefix, this);
  }
}
