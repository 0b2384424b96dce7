import type { CommentSpan } from './scopes';

/** Not every grammar gives a comment's markers a scope, and none gives one to the stars down a block's side. */
const OPENING =
  /^\s*(?:[rRuU]?(?:"""|''')|<!--+|[/(]\*+(?!\/)[!<]?|\/\/+[!<]?|#+[':]?|--+(?:\[\[)?|;+|%+|\*+(?=\s|$)|=begin|=end)?/;
const CLOSING = /(?:\*{1,200}\/|-->|"""|''')\s{0,200}$/;
/** Those that can only start a comment of their own. */
const BLOCK_OPENING = /\/\*|<!--|"""|'''/;

/** A line of a comment, as it is within its markers. */
export interface CommentBody {
  readonly from: number;
  readonly to: number;
  readonly marker: string;
  /** Whether a block starts on this line, and whether one ends. */
  readonly opens: boolean;
  readonly closes: boolean;
}

export function bodyOf(line: string, span: CommentSpan): CommentBody {
  const text = line.slice(span.from, span.to);
  const from = Math.max(span.opened, span.from + OPENING.exec(text)![0].length);
  const to = Math.min(span.closed, span.from + (CLOSING.exec(text)?.index ?? text.length));
  const marker = line.slice(span.from, from).trim();
  return { from, to, marker, opens: BLOCK_OPENING.test(marker), closes: to < span.to };
}
