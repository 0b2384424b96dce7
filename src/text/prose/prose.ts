import { asciidoc } from './asciidoc';
import { comments } from './comments';
import { latex } from './latex';
import { markdown, mdx } from './markdown';
import { org } from './org';
import { commit, lines, plain } from './plain';
import { Reader, type Grammar } from './reader';
import { rst } from './rst';
import type { Syntax } from './view';

export const grammars: Record<Syntax, Grammar> = { plain, markdown, mdx, latex, rst, asciidoc, org, commit, comments };

/** The prose view of a text. */
export const proseOf = (source: string, syntax: Syntax): string =>
  new Reader(grammars[syntax], source).readTo(source.length);

/** The prose view of plain text in which every line is a paragraph of its own. */
export const proseOfLines = (source: string): string => new Reader(lines, source).readTo(source.length);
