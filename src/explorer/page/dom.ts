import type { Table } from '../tables';

export type Content = Node | string | false | undefined;

/** Makes an element. Strings become text nodes and attribute values, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string | number | boolean | undefined> = {},
  ...contents: Content[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, value === true ? '' : String(value));
  }
  fill(made, ...contents);
  return made;
}

export const fill = (parent: Element, ...contents: Content[]): void =>
  parent.replaceChildren(...contents.filter((content) => content !== false && content !== undefined));

export const note = (...contents: Content[]) => element('p', { class: 'note' }, ...contents);
export const row = (...contents: Content[]) => element('div', { class: 'row' }, ...contents);
export const grid = (...contents: Content[]) => element('div', { class: 'grid' }, ...contents);
export const section = (title: string, ...contents: Content[]) =>
  element('section', {}, element('h2', {}, title), ...contents);

export function tableElement({ caption, head, rows, textColumns = 1 }: Table<Content>): HTMLElement {
  const cell = (content: Content, column: number, scope?: 'col' | 'row') =>
    element(scope ? 'th' : 'td', { scope, class: column < textColumns ? undefined : 'number', dir: 'auto' }, content);
  const body = rows.map((cells) =>
    element('tr', {}, ...cells.map((content, at) => cell(content, at, at === 0 ? 'row' : undefined))),
  );
  const table = element(
    'table',
    {},
    element('caption', {}, caption),
    element('thead', {}, element('tr', {}, ...head.map((title, at) => cell(title, at, 'col')))),
    element('tbody', {}, ...body),
  );
  return element('div', { class: 'scroller' }, table);
}
