import { parseXml } from '../elements';
import { type ValueOf, withWordNames } from './names';

/** What formatting says of some text, as far as it bears on prose. What is missing is inherited. */
export interface Formatting {
  hidden?: boolean;
  code?: boolean;
  /** Superscripts are nearly always the marks of notes. */
  raised?: boolean;
  /** 1 for the highest heading, and 0 for body text. */
  heading?: number;
  isListItem?: boolean;
  listLevel?: number;
}

const BODY_OUTLINE_LEVEL = '9';

/** Applies one element of a paragraph's, a run's or a style's properties. */
export function applyProperty(formatting: Formatting, name: string, value = ''): void {
  if (name === 'vanish') formatting.hidden = !['0', 'false', 'off'].includes(value);
  else if (name === 'vertAlign') formatting.raised = value === 'superscript';
  else if (name === 'outlineLvl') formatting.heading = value === BODY_OUTLINE_LEVEL ? 0 : Number(value) + 1;
  else if (name === 'numId') formatting.isListItem = value !== '0';
  else if (name === 'ilvl') formatting.listLevel = Number(value);
}

/** Word keeps the names of its own styles in English, whatever language it shows them in. */
function formattingOfName(name: string): Formatting {
  if (/^(source ?code|code|html ?(preformatted|code)|verbatim ?char)$/i.test(name)) return { code: true };
  if (/^(toc ?\d|toc ?heading|index ?\d|table ?of ?figures|placeholder ?text)$/i.test(name)) return { hidden: true };
  const level = /^heading ?(\d)$/i.exec(name)?.[1];
  return level ? { heading: Number(level) } : {};
}

const LONGEST_LINEAGE = 20;

export type Styles = (id: string) => Formatting;

/** The styles of a document, by their ids. One that it does not define is known by its id alone. */
export function stylesOf(xml: string): Styles {
  const defined = new Map<string | undefined, { own: Formatting; parent?: string }>();
  let style: { own: Formatting; parent?: string } | undefined;
  const open = (name: string, valueOf: ValueOf): void => {
    if (name === 'style') defined.set(valueOf('styleId'), (style = { own: {} }));
    else if (name === 'rPrChange' || name === 'pPrChange') style = undefined;
    else if (style && name === 'name') Object.assign(style.own, formattingOfName(valueOf() ?? ''));
    else if (style && name === 'basedOn') style.parent = valueOf();
    else if (style) applyProperty(style.own, name, valueOf());
  };
  parseXml(xml, withWordNames({ open }));
  function resolve(id: string, depth: number): Formatting {
    const { own, parent } = defined.get(id) ?? { own: formattingOfName(id) };
    return parent && depth < LONGEST_LINEAGE ? { ...resolve(parent, depth + 1), ...own } : own;
  }
  return (id) => resolve(id, 0);
}
