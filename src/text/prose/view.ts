/**
 * A prose view is a text with everything but its prose masked, character for character, so that offsets carry over.
 * Typing, learning and training all read views. In a view:
 *
 * - prose stands as written, and a line end inside a paragraph is a space;
 * - `BREAK` parts one block from the next, and fills blocks that are not prose;
 * - `MARKUP` fills marks that do not interrupt a sentence, such as `**` or the target of a link;
 * - `OPAQUE` fills what takes the place of a word but is none: inline code, math, an address, a secret.
 */
export const BREAK = '\n';
export const MARKUP = '\x01';
export const OPAQUE = '\x02';

/** `comments` is a source file with nothing left in it but the prose of its comments. */
export type Syntax = 'comments' | 'plain' | 'markdown' | 'mdx' | 'latex' | 'rst' | 'asciidoc' | 'org' | 'commit';

/** What the cursor is in. */
export type Place = 'prose' | 'code' | 'math' | 'front matter' | 'markup' | 'link' | 'address' | 'secret';

/** Replaces the range `from` to `to` of a text. */
export interface Edit {
  readonly from: number;
  readonly to: number;
  readonly text: string;
}
