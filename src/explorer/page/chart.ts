import { plot, type PlotOptions } from '@observablehq/plot';
import type { Table } from '../tables';
import { element, tableElement, type Content } from './dom';

/** A picture that is drawn when it is first seen, and again whenever its width changes. */
export function drawing(label: string, draw: (width: number) => Element): HTMLElement {
  const frame = element('div', { class: 'drawing', role: 'img', 'aria-label': label });
  let drawn = 0;
  new ResizeObserver(([{ contentRect }]) => {
    const width = Math.floor(contentRect.width);
    if (width === 0 || width === drawn) return;
    drawn = width;
    requestAnimationFrame(() => frame.replaceChildren(draw(width)));
  }).observe(frame);
  return frame;
}

export const chart = (label: string, options: (width: number) => PlotOptions): HTMLElement =>
  drawing(label, (width) => {
    const picture = plot({ ...options(width), width });
    // The policy admits only the page's own style sheet, which has what this one would add.
    picture.querySelector('style')?.remove();
    return picture;
  });

export const figure = (caption: Content, ...contents: Content[]) =>
  element('figure', {}, element('figcaption', {}, caption), ...contents);

/** A chart's numbers, for those who cannot see it or want them exactly. */
export const tableBehind = (table: Table): HTMLElement =>
  element('details', {}, element('summary', { 'aria-label': `Table: ${table.caption}` }, 'Table'), tableElement(table));
