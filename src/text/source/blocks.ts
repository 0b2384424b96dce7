// The blocks of a comment: paragraphs, tags, and examples.
import type { Place } from '../prose/view';
import type { CommentBody } from './markers';
import { isCodeOrDirective, isSentence } from './not-prose';
import { FIELDS_HEADING, tagLength } from './tags';

/** An indented example lies this much deeper than the prose above it. A tab counts as much. */
const EXAMPLE_INDENT = 4;

/** Each kind of example: the line that starts it, and the line that ends it. That line is prose again if `resumes`. */
const EXAMPLES = [
  { start: /^```(?!.*`)/, end: /```\s*$/ },
  { start: /^~~~ ?\w*$/, end: /^~~~/ },
  { start: /^(?:<p>)?<(?:pre|code)\b(?!.*<\/(?:pre|code)>)/i, end: /<\/(?:pre|code)>/i },
  { start: /^[@\\](?:code|verbatim)\b/, end: /[@\\]end(?:code|verbatim)/ },
  { start: /^@examples?\b/, end: /^@(?!example)[a-z]+(?:\s|$)/, resumes: true },
  { start: /^(?:>>>|iex>)/, end: /^$/, resumes: true },
];
/** What is indented under one of these is an example, however little. */
const LEAD_IN =
  /(?<!^\.\. (?:note|warning|seealso|tip|important))::$|^\.\. (?:code|sourcecode|doctest)|(?:^|\b[Ff]or )(?:[Ee]xamples?|Usage)(?: usage)?:$/;
const LIST_ITEM = /^(?:[-*+•]|\(?\w{1,2}[.)]) /;

/** All that one line of a comment hands on to the next. */
export interface BlockState {
  readonly previous: 'prose' | 'blank' | 'code';
  /** The index of the example that is open, or -1. */
  readonly example: number;
  /** The column from which a line is an indented example, and whether it needs no blank line before it. */
  readonly exampleColumn: number;
  readonly expectsExample: boolean;
  /** Under a heading such as `Args:`. */
  readonly inFields: boolean;
}

export const NEW_COMMENT: BlockState = {
  previous: 'code',
  example: -1,
  exampleColumn: Infinity,
  expectsExample: false,
  inFields: false,
};

export interface BlockLine {
  /** Where its prose starts. Undefined if it has none. */
  readonly proseFrom: number | undefined;
  /** What the rest of it is. */
  readonly place: Place;
  /** Its prose goes on from the line above. */
  readonly continues: boolean;
  readonly state: BlockState;
}

const widthOf = (text: string): number => text.replaceAll('\t', ' '.repeat(EXAMPLE_INDENT + 1)).length;

/** `//go:build` and `#!` are written close to the marker, and a sentence hardly ever is. */
const mayBeDirective = ({ marker }: CommentBody, body: string): boolean =>
  (marker === '//' || marker.startsWith('#')) && /^(?:!|[a-z]+$|(?:export|line|extern|sys) \S*[A-Z.(])/.test(body);

export function blockLine(line: string, body: CommentBody, before: BlockState, languageId: string): BlockLine {
  const whole = line.slice(body.from, body.to);
  const text = whole.trim();
  const start = body.from + whole.length - whole.trimStart().length;
  const code = (state: Partial<BlockState> = {}): BlockLine => ({
    proseFrom: undefined,
    place: 'code',
    continues: false,
    state: { ...before, previous: 'code', ...state },
  });

  const open = EXAMPLES[before.example] as (typeof EXAMPLES)[number] | undefined;
  if (open && !open.end.test(text)) return code();
  if (open && !open.resumes) return code({ example: -1 });
  const example = EXAMPLES.findIndex((kind) => kind.start.test(text));
  if (example >= 0) return code({ example });

  // A docstring's lines are aligned with its quotes.
  const column = widthOf(line.slice(0, /["']{3}/.test(body.marker) ? body.from - body.marker.length : start));
  const isIndented = column >= before.exampleColumn && (before.previous !== 'prose' || before.expectsExample);
  const isText = LIST_ITEM.test(text) || (!before.expectsExample && isSentence(text));
  if (text && isIndented && !isText) return code({ example: -1 });
  const continues = before.previous === 'prose';
  if (!text) {
    const state: BlockState = { ...before, example: -1, previous: 'blank' };
    return { proseFrom: start, place: 'markup', continues, state };
  }

  const tag = tagLength(line.slice(start, body.to), languageId, before.inFields);
  if (!tag && (mayBeDirective(body, whole) || isCodeOrDirective(text, languageId))) return code({ example: -1 });
  const isHeading = FIELDS_HEADING.test(text);
  const expectsExample = LEAD_IN.test(text);
  const inFields = isHeading || (before.inFields && !expectsExample);
  // Under a tag, a field or a list item, deeper lines are the rest of it.
  const hangs = tag > 0 || inFields || LIST_ITEM.test(text) || text.startsWith('.. ');
  const exampleColumn = expectsExample ? column + 1 : hangs ? Infinity : column + EXAMPLE_INDENT;
  return {
    // A cursor at the end of a tag's head is still in it.
    proseFrom: tag === 0 ? start : start + tag < body.to ? start + tag + 1 : undefined,
    place: 'markup',
    continues: continues && tag === 0 && !isHeading,
    state: { previous: isHeading ? 'blank' : 'prose', example: -1, exampleColumn, expectsExample, inFields },
  };
}
