import type { Syntax } from '../prose/view';
import type { SourceGrammar, SourceGrammars } from './grammars';
import { isSourceSyntax, type SourceSyntax } from './languages';
import { FIRST_LINE, linesOf, readLine, type ReadLine } from './line';

/** A longer source file was written by a machine, and is neither learned from nor trained on. */
export const LARGEST_SOURCE = 1e6;

/** Reads a source text from its top. `pause` is awaited before each line. */
export async function* readLines(
  source: string,
  grammar: SourceGrammar,
  pause?: () => Promise<void>,
): AsyncIterable<ReadLine> {
  let state = FIRST_LINE;
  for (const line of linesOf(source)) {
    await pause?.();
    const read = readLine(grammar, line, state);
    state = read.state;
    yield read;
  }
}

/** The prose of a source text's comments, as a text in the syntax `comments`. */
export async function commentsOf(...input: Parameters<typeof readLines>): Promise<string> {
  let text = '';
  for await (const { comments } of readLines(...input)) text += comments;
  return text.replace(/\r\n?/g, '\n').replace(/\n{3,}/g, '\n\n');
}

/** A text as the readers of prose take it: a source file's comments, or any other text as it is. */
export async function withoutCode(
  text: string,
  syntax: Syntax | SourceSyntax,
  grammars: SourceGrammars,
  pause?: () => Promise<void>,
): Promise<[text: string, syntax: Syntax]> {
  return isSourceSyntax(syntax)
    ? [await commentsOf(text, await grammars.of(syntax), pause), 'comments']
    : [text, syntax];
}
