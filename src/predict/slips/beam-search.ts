// Which words could typed letters be meant for? A noisy channel (Brill and Moore, 2000), searched through a model's
// vocabulary one typed letter at a time.
import type { Sounds } from '../../languages/sounds';
import { APOSTROPHE, bare } from '../../text/letters';
import type { TrieNode } from './letter-trie';

/** How likely each slip is in a word that has any. */
export const CHANCE = {
  /** One spelling of a sound for another. */
  sound: 0.05,
  /** A double letter typed once, and a single one twice. */
  undoubled: 0.2,
  doubled: 0.06,
  swapped: 0.02,
  vowel: { wrong: 0.03, missing: 0.04, extra: 0.008 },
  other: { wrong: 0.001, missing: 0.012, extra: 0.0015 },
  /** People seldom get the first letter wrong, unless it sounds the same. */
  atStart: 0.1,
  /** An accent or an apostrophe that is left out. This alone makes no misspelling. */
  accent: 0.1,
};

/** The start of some words, and how likely it is to be typed as the letters so far. */
export interface Reading {
  readonly node: TrieNode;
  chance: number;
  /** It differs from the typed letters by more than accents and apostrophes. */
  misspelt: boolean;
}

/** How many readings are kept, and the least share of the best one's score that each must have. */
export interface BeamBounds {
  readonly width: number;
  readonly margin: number;
}

/** The readings of some typed letters. */
class Beam {
  private readonly byNode = new Map<TrieNode, Reading>();
  readonly readings: Reading[] = [];
  floor = 0;

  constructor(private readonly bounds: BeamBounds) {}

  offer(node: TrieNode | undefined, chance: number, misspelt: boolean): void {
    if (!node || chance * node.mass <= this.floor) return;
    this.floor = Math.max(this.floor, chance * node.mass * this.bounds.margin);
    const known = this.byNode.get(node);
    if (!known) this.byNode.set(node, (this.readings[this.readings.length] = { node, chance, misspelt }));
    else if (chance > known.chance) [known.chance, known.misspelt] = [chance, misspelt];
  }

  /** Keeps the best, in order. */
  narrow(): void {
    const { readings } = this;
    const { width } = this.bounds;
    readings.sort((a, b) => scoreOf(b) - scoreOf(a));
    if (readings.length <= width) return;
    this.floor = Math.max(this.floor, scoreOf(readings[width]));
    for (const { node } of readings.splice(width)) this.byNode.delete(node);
  }
}

const scoreOf = ({ node, chance }: Reading) => node.mass * chance;

/** It keeps the work on the last letters that it was given, so a word costs one step at each key. */
export class BeamSearch {
  private typed = '';
  /** After each number of letters: the readings that end with the last of them, and those with letters left out too. */
  private readonly steps: { typed: readonly Reading[]; all: readonly Reading[] }[] = [];

  constructor(
    private readonly root: TrieNode,
    readonly sounds: Sounds,
    private readonly bounds: BeamBounds,
  ) {}

  /** The likeliest readings, best first. With `whole`, they include those whose last letters were left out. */
  readingsOf(typed: string, whole = false): readonly Reading[] {
    const { steps } = this;
    let same = 0;
    while (same < typed.length && typed[same] === this.typed[same]) same++;
    steps.length = Math.min(steps.length, same + 1);
    this.typed = typed;
    while (steps.length <= typed.length) {
      const beam = new Beam(this.bounds);
      if (steps.length === 0) beam.offer(this.root, 1, false);
      else this.advance(beam, steps.length);
      beam.narrow();
      const ending = beam.readings.map((reading) => ({ ...reading }));
      this.leaveOut(beam);
      beam.narrow();
      steps.push({ typed: ending, all: beam.readings });
    }
    return whole ? steps[typed.length].all : steps[typed.length].typed;
  }

  private advance(beam: Beam, length: number): void {
    const { typed, steps, sounds } = this;
    const letter = typed.charCodeAt(length - 1);
    const isVowel = sounds.vowels.has(letter);
    const atStart = length === 1 ? CHANCE.atStart : 1;
    const extra =
      typed.charCodeAt(length - 2) === letter ? CHANCE.doubled : atStart * CHANCE[isVowel ? 'vowel' : 'other'].extra;
    for (const { node, chance, misspelt } of steps[length - 1].all) {
      for (const child of node.children) {
        if (chance * child.mass <= beam.floor) break;
        const { wrong } = isVowel && sounds.vowels.has(child.letter) ? CHANCE.vowel : CHANCE.other;
        if (child.letter === letter) beam.offer(child, chance, misspelt);
        else if (bare(child.letter) === letter) beam.offer(child, chance * CHANCE.accent, misspelt);
        else beam.offer(child, chance * atStart * wrong, true);
      }
      beam.offer(node, chance * extra, true);
    }
    if (length > 1) this.replace(beam, length - 2, [typed[length - 1] + typed[length - 2]], CHANCE.swapped);
    for (let from = Math.max(0, length - sounds.longest); from < length; from++)
      this.replace(beam, from, sounds.alike.get(typed.slice(from, length)) ?? [], CHANCE.sound);
  }

  /** Takes the typed letters from one on for each of some others. */
  private replace(beam: Beam, from: number, spellings: readonly string[], slip: number): void {
    if (spellings.length === 0) return;
    for (const { node, chance } of this.steps[from].all) {
      if (chance * slip * node.mass <= beam.floor) break;
      for (const spelling of spellings) beam.offer(node.after(spelling), chance * slip, true);
    }
  }

  /** The loop meets the readings that it adds, so several letters in a row may be missing. */
  private leaveOut(beam: Beam): void {
    for (const { node, chance, misspelt } of beam.readings) {
      const atStart = node === this.root ? CHANCE.atStart : 1;
      for (const child of chance * node.mass * CHANCE.undoubled > beam.floor ? node.children : []) {
        const { missing } = this.sounds.vowels.has(child.letter) ? CHANCE.vowel : CHANCE.other;
        if (child.letter === APOSTROPHE) beam.offer(child, chance * CHANCE.accent, misspelt);
        else beam.offer(child, chance * (child.letter === node.letter ? CHANCE.undoubled : atStart * missing), true);
      }
    }
  }
}
