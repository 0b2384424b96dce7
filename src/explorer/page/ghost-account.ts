// The ghost text under Try, word by word, or the reason why there is none.
import type { Explanation, Withheld } from '../../engine/api';
import { percent } from '../../text/figures';
import { element, note, tableElement } from './dom';

function reasonOf(withheld: Withheld): string {
  switch (withheld.reason) {
    case 'no room':
      return 'It would be in the way here: before other words, in columns, or where Tab indents.';
    case 'no word':
      return 'No word that may be shown is likely here.';
    case 'language in doubt':
      return 'The words so far may be in another language than the model’s.';
    case 'too short':
      return `Too little is left of “${withheld.word}” to be worth a Tab, and nothing is sure enough to follow it.`;
    case 'early':
      return `“${withheld.word}” has ${percent(withheld.probability)}. Another letter costs less than the risk of being wrong now.`;
    case 'unlikely':
      return `The best word, “${withheld.word}”, has ${percent(withheld.probability)}. For the keys that it would save, it needs ${percent(withheld.needed)}; a longer word needs less.`;
  }
}

/** `obstacle` says what kept the editor from showing it. */
export function ghostAccount(
  { ghost: { words, gain, held, withheld } }: Explanation,
  obstacle?: string,
): HTMLElement[] {
  const notes = [
    withheld && reasonOf(withheld),
    gain !== undefined &&
      `Its expected gain, ${gain.toFixed(1)} keys, is the highest here: what it would save, less the price of reading it and the risk that it is wrong.`,
    held && 'It was chosen at an earlier key, and is being typed through.',
    obstacle,
  ];
  const said = notes.flatMap((text) => (text ? note(text) : []));
  if (words.length === 0) return said.length > 0 ? [element('h3', {}, 'No ghost text'), ...said] : [];
  return [
    element('h3', {}, 'Ghost text ', element('code', { dir: 'auto' }, words.map(({ text }) => text).join(''))),
    tableElement({
      caption: 'Each word, given those before it',
      head: ['Word', 'Probability'],
      rows: words.map(({ word, probability }) => [word, percent(probability)]),
    }),
    ...said,
  ];
}
