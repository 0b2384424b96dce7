import CloudLayout from 'd3-cloud';
import type { Phrase } from '../../analyze/stats/phrases';
import { whole } from '../../text/figures';
import { drawing } from './chart';

const HEIGHT = 260;
const [SMALLEST, LARGEST] = [13, 76];
const FULLNESS = 0.55;
const WEIGHT = 500;
const EMPHASIZED = 12;

function svg(tag: string, attributes: Record<string, string | number>, ...contents: (Node | string)[]): Element {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...contents);
  return made;
}

/** Takes words commonest first. The same words make the same cloud. */
export const cloud = (words: readonly Phrase[]): HTMLElement =>
  drawing(`A cloud of the ${words.length} commonest words`, (width) => {
    const font = getComputedStyle(document.body).fontFamily;
    const layout = new CloudLayout()
      .size([width, HEIGHT])
      .overflow(false)
      .random(() => 0.5);
    // A word's area goes with its count, and together they fill only so much of the picture.
    const ink = words.reduce((sum, { text, count }) => sum + count * (text.length + 1), 0);
    const scale = Math.min(LARGEST / Math.sqrt(words[0]?.count), Math.sqrt((FULLNESS * width * HEIGHT) / ink));
    const texts = words.flatMap(({ text, count }, rank) => {
      const size = Math.round(Math.max(SMALLEST, scale * Math.sqrt(count)));
      const sprite = layout.getSprite(text, { font, size, weight: WEIGHT, padding: Math.round(2 + size / 10) });
      const placed = sprite && layout.place(sprite);
      if (!placed) return [];
      const attributes = { x: placed.x, y: placed.y, 'font-size': size, class: rank < EMPHASIZED ? 'emphasized' : '' };
      return svg('text', attributes, text, svg('title', {}, whole(count)));
    });
    const viewBox = `${-width / 2} ${-HEIGHT / 2} ${width} ${HEIGHT}`;
    return svg(
      'svg',
      { class: 'cloud', viewBox, width, height: HEIGHT, 'text-anchor': 'middle', 'font-weight': WEIGHT },
      ...texts,
    );
  });
