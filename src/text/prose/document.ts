import { proseOf } from './prose';
import { OPAQUE, type Edit, type Place, type Syntax } from './view';

/** A text and its prose view, kept current edit by edit. */
export class ProseDocument {
  private text = '';
  private view = '';
  private stale = false;
  /** The offset up to which the caller's copy of the view is current. */
  readTo = 0;

  constructor(private readonly syntax: Syntax) {}

  get length(): number {
    return this.text.length;
  }

  edit({ from, to, text }: Edit): void {
    this.text = this.text.slice(0, from) + text + this.text.slice(to);
    this.readTo = 0;
    this.stale = true;
  }

  source(from: number, to: number): string {
    return this.text.slice(from, to);
  }

  read(): Edit | undefined {
    if (!this.stale) return undefined;
    const old = this.view;
    const view = (this.view = proseOf(this.text, this.syntax));
    this.stale = false;
    this.readTo = view.length;
    const shortest = Math.min(old.length, view.length);
    let from = 0;
    let tail = 0;
    while (from < shortest && old[from] === view[from]) from++;
    while (from + tail < shortest && old[old.length - 1 - tail] === view[view.length - 1 - tail]) tail++;
    return { from, to: old.length - tail, text: view.slice(from, view.length - tail) };
  }

  placeAt(offset: number): Place {
    return this.view[offset - 1] === OPAQUE ? 'address' : 'prose';
  }
}
