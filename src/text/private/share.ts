import { isCitationKey, literalsIn } from '../literals/find';
import type { Literal, PlacedLiteral } from '../literals/literal';
import { signaturesIn } from '../literals/signature';
import { grammars } from '../prose/prose';
import { hides, Reader } from '../prose/reader';
import { BREAK, type Syntax } from '../prose/view';
import { masked, placesOf } from './shareable';

export interface SharedLiteral extends Literal {
  /** It may identify someone or open something, so it is offered only once several documents have it. */
  readonly identifies: boolean;
}

/** All of a document that may reach another. */
export interface Shared {
  readonly prose: string;
  readonly literals: readonly SharedLiteral[];
}

const VERSION = /^v?\d{1,4}\.\d{1,3}(?:\.\d{1,3})?$/;
/** A longer run of letters and digits, or a long number, as in a code, an account or the address of a machine. */
const IDENTIFIER = /(?=[\p{L}\d]{5})[\p{L}\d]*\d|\d+\.\d+\.\d/u;

function identifies({ kind, text }: Literal): boolean {
  if (kind === 'signature') return /[\d@]/.test(text);
  return !VERSION.test(text) && !isCitationKey(kind, text) && IDENTIFIER.test(text);
}

/** A document's prose and literals, without its private places. The name of its file counts as a heading. */
export function share(source: string, syntax: Syntax, path = ''): Shared {
  const reader = new Reader(grammars[syntax], source);
  const view = reader.readTo(source.length);
  const places = placesOf(source, view, syntax, path);
  const hidden = new Uint8Array(source.length);
  for (const { from, to } of [...places, ...reader.spans.filter(hides)]) hidden.fill(1, from, to);
  const isOpen = ({ from, text }: PlacedLiteral) => !hidden.subarray(from, from + text.length).includes(1);
  const isProse = ({ from }: PlacedLiteral) => view[from] !== BREAK;
  const signatures = (syntax === 'comments' ? [] : signaturesIn(source)).filter(
    (literal) => isProse(literal) && !hidden.includes(1, literal.from),
  );
  const literals = [...literalsIn({ source, start: 0, view, isHidden: () => false }).filter(isOpen), ...signatures];
  return {
    prose: withLineBreaks(masked(view, places), source, signatures.at(-1)?.from ?? source.length),
    literals: literals.map(({ kind, text }) => ({ kind, text, identifies: identifies({ kind, text }) })),
  };
}

/** The lines of a signature were not wrapped, so no phrase runs on from one into the next. */
const withLineBreaks = (view: string, source: string, from: number): string =>
  view.slice(0, from) +
  view.slice(from).replace(/ /g, (space, at: number) => (source[from + at] === '\n' ? BREAK : space));
