// What a line's TextMate scopes say: where its comments are, and which names its code has.
import type { IGrammar, IToken, StateStack } from 'vscode-textmate';
import { LONGEST_LITERAL } from '../literals/literal';
import { isSecret } from '../prose/secrets';

/** A line that is longer, or takes longer, was written by a machine. It is taken for code, as the editor takes it. */
const LONGEST_LINE = 10_000;
const MOST_MS = 5000;

const COMMENT = /^comment(?:\.|$)|^string\.(?:quoted\.docstring\.(?:raw\.)?multi|docstring)/;
/** Grammars colour the branch under `#if 0` as a comment. */
const DISABLED_CODE = /^comment\.block\.preprocessor/;
const TEXT = /^string|^constant\.(?:numeric|character)|^invalid/;
/** YAML's keys are strings to its grammar. */
const KEY = /^entity\.name\.tag\.yaml/;
const KEYWORD = /^(?:keyword|storage(?!\.type\.(?:java|go|cs|object|generic))|variable\.language|constant\.language)/;
/** The text of a page, the words of a command and the value of a setting are as free as a string is. */
const FREE_TEXT =
  /^(?:text\.|meta\.jsx\.children|meta\.argument|source\.(?:ini|dockerfile|makefile|batchfile|shell|toml|yaml|cmake)$|meta\.scope\.recipe)/;
const DEFINITION = /^entity\.name\.(?:function|type|class|method)|^meta\.definition\./;
const CALL = /^meta\.(?:function-call|method-call|macro)/;
const MARKER = /^punctuation\.(?:definition\.(?:comment|string)|whitespace\.comment)/;
const NAME = /(?<![\p{L}\d_])[\p{L}_][\p{L}\p{M}\d_]+/gu;

/** The part of a comment that lies on one line, with its markers. */
export interface CommentSpan {
  readonly from: number;
  to: number;
  /** Where the marker that the grammar sees at its start ends, and where the one at its end starts. */
  opened: number;
  closed: number;
  readonly isDocstring: boolean;
}

/** An identifier in code. */
export interface Name {
  readonly text: string;
  /** It is the name of a function or a type, or is being declared. */
  readonly defines: boolean;
}

export interface ScopedLine {
  readonly comments: readonly CommentSpan[];
  readonly names: readonly Name[];
  /** The grammar's state at the end of the line. */
  readonly stack: StateStack | null;
}

const has = (scopes: readonly string[], pattern: RegExp): boolean => scopes.some((scope) => pattern.test(scope));

function kindOf({ scopes }: IToken): 'comment' | 'name' | 'other' {
  // The outermost decides: a regular expression has comments, and a doc comment has strings.
  const outer = scopes.find((scope) => COMMENT.test(scope) || TEXT.test(scope));
  if (outer && COMMENT.test(outer)) return DISABLED_CODE.test(outer) ? 'other' : 'comment';
  const inner = scopes.at(-1)!;
  return KEY.test(inner) || !(outer || KEYWORD.test(inner) || FREE_TEXT.test(inner)) ? 'name' : 'other';
}

function addComment(comments: CommentSpan[], text: string, { startIndex: from, endIndex, scopes }: IToken): void {
  const to = Math.min(endIndex, text.length);
  if (comments.at(-1)?.to !== from)
    comments.push({ from, to, opened: from, closed: to, isDocstring: has(scopes, /^string\.quoted\.docstring/) });
  const span = comments.at(-1)!;
  const isMarker = MARKER.test(scopes.at(-1)!) && !has(scopes.slice(0, -1), /^string\.(?!.*docstring)/);
  if (isMarker && text.slice(span.opened, from).trim() === '') span.opened = to;
  span.closed = isMarker && span.opened < to ? from : to;
  span.to = to;
}

function addNames(names: Name[], text: string, { startIndex, endIndex, scopes }: IToken): void {
  for (const [name] of text.slice(startIndex, endIndex).matchAll(NAME)) {
    if (name.length > LONGEST_LITERAL || (/\d/.test(name) && isSecret(name, ''))) continue;
    names.push({ text: name, defines: has(scopes.slice(-2), DEFINITION) && !has(scopes.slice(-3), CALL) });
  }
}

/** `text` is a line without its end. */
export function scopedLine(tokenizer: IGrammar | undefined, text: string, before: StateStack | null): ScopedLine {
  const [comments, names]: [CommentSpan[], Name[]] = [[], []];
  const result = text.length > LONGEST_LINE ? undefined : tokenizer?.tokenizeLine(text, before, MOST_MS);
  if (!result || result.stoppedEarly) return { comments, names, stack: before };
  for (const token of result.tokens) {
    const kind = kindOf(token);
    if (kind === 'comment') addComment(comments, text, token);
    else if (kind === 'name') addNames(names, text, token);
  }
  return { comments, names, stack: result.ruleStack };
}
