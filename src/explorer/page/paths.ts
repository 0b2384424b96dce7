import type { PageChoices } from '../protocol';
import { shortNames } from '../short-names';
import type { Connection } from './connection';
import { button } from './controls';
import { element, fill, note } from './dom';

/** A list of files and folders, which can be shown in several places at once. */
export class Paths {
  list: readonly string[];
  private readonly redraws: (() => void)[] = [];

  /** The list is remembered under `key`. */
  constructor(
    private readonly host: Connection,
    private readonly key: string,
  ) {
    this.list = host.recall(key) ?? [];
  }

  field(label: string, whenEmpty: string, offersCorpora = false): HTMLElement {
    const chips = element('ul', { class: 'chips' });
    const known = element('span', { class: 'row' });
    const pick = (kind: 'files' | 'folder') => async () =>
      this.set([...this.list, ...(await this.host.call('pick', kind))]);
    const addFiles = button('Add files…', pick('files'));
    const chip = (path: string, name: string) => {
      const remove = () => {
        this.set(this.list.filter((other) => other !== path));
        addFiles.focus();
      };
      return element('li', { title: path }, name, button('×', remove, { 'aria-label': `Remove ${name}` }));
    };
    const redraw = () => {
      const items = shortNames(this.list).map((name, at) => chip(this.list[at], name));
      fill(chips, ...(items.length > 0 ? items : [element('li', { class: 'empty' }, note(whenEmpty))]));
    };
    const offer = ({ corpora }: PageChoices) =>
      fill(known, ...corpora.map(({ name, paths }) => button(name, () => this.set(paths))));
    this.redraws.push(redraw);
    redraw();
    if (offersCorpora) this.host.on('choices', offer);
    const buttons = [addFiles, button('Add a folder…', pick('folder')), known];
    return element('fieldset', {}, element('legend', {}, label), element('div', { class: 'row' }, ...buttons, chips));
  }

  private set(paths: readonly string[]): void {
    this.list = [...new Set(paths)];
    this.host.remember(this.key, this.list);
    for (const redraw of this.redraws) redraw();
  }
}
