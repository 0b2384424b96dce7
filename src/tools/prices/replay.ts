import { chooseGhost, type Prices } from '../../predict/ghost/gain';
import { Hold } from '../../predict/ghost/hold';
import { textOfGhost } from '../../predict/suggestions';
import type { Recording } from './record';

/** The shortest ghost text that a writer to whom every key costs takes, and that most writers take. */
const SAVES_A_KEY = 2;
const WORTH_A_TAB = 5;
const FIRST_WORD = /^\s*[\p{L}\p{M}\p{N}'’]*/u;
const INSIDE_A_WORD = /^[\p{L}\p{M}\p{N}]{2}$/u;

/** As in docs/benchmarks.md. */
export type Figures = Record<'ghostSaved' | 'ghostRight' | 'worthSaved' | 'noise', number>;

function ghostsIn({ text, keys }: Recording, prices: Prices): string[] {
  const hold = new Hold();
  const prose = { source: (from: number, to: number) => text.slice(from, to) };
  return keys.map((candidates, offset) => {
    let ghost = hold.remainder(prose, offset);
    if (!candidates) return '';
    if (!ghost) {
      ghost = chooseGhost(candidates, hold.cautious(prices));
      if (ghost.words.length > 0) hold.show(prose, offset, ghost);
    }
    return textOfGhost(ghost);
  });
}

/** How much of a ghost text is right: all of it, its first word, or nothing. */
function rightLength(ghost: string, text: string, at: number): number {
  const isRight = (piece: string) =>
    text.startsWith(piece, at) && !INSIDE_A_WORD.test(text.slice(at + piece.length - 1, at + piece.length + 1));
  return [ghost, FIRST_WORD.exec(ghost)![0]].find(isRight)?.length ?? 0;
}

/** What a writer meets who takes ghost text whenever so many characters of it are right. */
function tally(texts: readonly Recording[], ghosts: readonly string[][], shortest: number) {
  const sum = { saved: 0, shown: 0, passed: 0 };
  for (const [index, { text }] of texts.entries()) {
    for (let at = 0, held = ''; at < text.length;) {
      const ghost = ghosts[index][at];
      const right = ghost ? rightLength(ghost, text, at) : 0;
      const taken = right >= shortest;
      if (taken) sum.saved += right - 1;
      if (ghost && ghost !== held) {
        sum.shown++;
        if (!taken) sum.passed++;
      }
      held = !taken && ghost[0] === text[at] ? ghost.slice(1) : '';
      at += taken ? right : 1;
    }
  }
  return sum;
}

/** Gives the figures that any prices would have had on the recorded keys. */
export function replayer(recordings: readonly Recording[]): (prices: Prices) => Figures {
  const all = recordings.map(({ text }) => text).join('');
  const words = all.match(/\p{L}[\p{L}\p{M}\p{N}'’]*/gu)!.length;
  return (prices) => {
    const ghosts = recordings.map((recording) => ghostsIn(recording, prices));
    const [any, worth] = [SAVES_A_KEY, WORTH_A_TAB].map((shortest) => tally(recordings, ghosts, shortest));
    return {
      ghostSaved: (100 * any.saved) / all.length,
      ghostRight: 100 * (1 - any.passed / any.shown),
      worthSaved: (100 * worth.saved) / all.length,
      noise: (100 * worth.passed) / words,
    };
  };
}
