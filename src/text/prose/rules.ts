import type { Reader, SyntaxRule } from './reader';
import type { Place } from './view';

/** A pattern written as a template, so that it can be made of parts and span lines. Line breaks and indents are layout. */
export function pattern(strings: TemplateStringsArray, ...parts: (string | RegExp)[]): string {
  const raw = strings.raw.map((text) => text.replace(/\n */g, ''));
  return String.raw({ raw }, ...parts.map(sourceOf));
}

const sourceOf = (part: string | RegExp): string => (typeof part === 'string' ? part : part.source);

/** A pattern for any of the words in a space-separated list. */
export const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

export const sticky = (source: string | RegExp): RegExp =>
  new RegExp(source, typeof source === 'string' ? 'y' : `${source.flags}y`);

export const LINE_END = /(?=[\r\n])/;
export const BLANK_LINE = /(?=\r?\n[ \t>]{0,80}\r?\n)/;
export const NEVER = /$(?!$)/;

/** A line end that the paragraph goes on after. */
export const WRAP = /\r?\n(?![ \t>]*(?:[\r\n|]|[-*+] |#+ |\d+[.)] |```|~~~))/;

/** Braces with all that they hold, nested up to four deep. */
export const BRACED = [1, 2, 3, 4].reduce((inner) => pattern`\{(?:[^{}\\\r\n]|\\[^]|${WRAP}|${inner})*\}`, '(?!)');

/** Masks a whole thing. */
export function closed(whole: string | RegExp, fill: string, place?: Place): SyntaxRule {
  return when(whole, (reader, [text]) => reader.close(text.length, fill, place));
}

/** Masks a thing that may yet grow: a cursor at its end is in it. With `end`, the mask runs on to the next match. */
export function open(start: string | RegExp, fill: string, place: Place, end?: string | RegExp): SyntaxRule {
  const region = end === undefined ? undefined : { end: new RegExp(sourceOf(end), 'gi'), fill, place };
  return when(start, (reader, [text]) => {
    reader.mask(text.length, fill, place);
    reader.state.region = region;
  });
}

export function when(start: string | RegExp, read: (reader: Reader, match: RegExpExecArray) => void): SyntaxRule {
  const expression = sticky(start);
  return (reader) => {
    const match = reader.match(expression);
    if (match) read(reader, match);
    return match !== null;
  };
}

export function firstOf(...rules: SyntaxRule[]): SyntaxRule {
  return (reader) => rules.some((rule) => rule(reader));
}

/** Spares the other rules' time: these are tried only at one of the given characters. */
export function at(characters: string, ...rules: SyntaxRule[]): SyntaxRule {
  const rule = firstOf(...rules);
  return (reader) => characters.includes(reader.character) && rule(reader);
}
