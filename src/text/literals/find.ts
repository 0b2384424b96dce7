import { pattern } from '../prose/rules';
import { isSecret } from '../prose/secrets';
import { BREAK, MARKUP, OPAQUE } from '../prose/view';
import { type LiteralKind, LONGEST_LITERAL, type PlacedLiteral } from './literal';

const LETTERS = String.raw`[\p{L}\p{M}\d]`;
/** Nothing that belongs to the same address or word comes before a literal. */
export const LITERAL_START = String.raw`(?<![\p{L}\p{M}\d_./\\@#&=%$-]|\S:)`;
const NAME = pattern`_*${LETTERS}+(?:(?:_+|\.|::)${LETTERS}+)*_*`;
const SURNAME = String.raw`\p{Lu}[\p{L}\p{M}'’-]+`;

/** What must precede the year for it to be completed: `Smith (`, `Smith et al. (`, `(Smith & Lee, `. */
export const AUTHORS = pattern`(?:${SURNAME}(?: et al\.| & ${SURNAME})? \(|(?<=[(;] ?)${SURNAME}(?: et al\.| & ${SURNAME})?, )`;

/** Each group is named for a kind. */
const LITERAL = new RegExp(
  pattern`
    (?<!\x60)\x60(?<span>[^\x60\r\n]{2,${String(LONGEST_LITERAL)}})\x60(?!\x60)|
    \[\[(?<link>[^\]|#\r\n]{2,${String(LONGEST_LITERAL)}})(?=[\]|#])|
    ${LITERAL_START}(?:
      #(?<tag>\p{L}(?:[_/-]?${LETTERS})+)|
      @(?<mention>${LETTERS}(?:[_:./-]?${LETTERS})+)|
      (?<citation>${AUTHORS}(?:1[5-9]|20)\d\d[a-z]?\)?)|
      (?=${LETTERS}*(?:[_.:]|\p{Ll}\p{Lu}))(?<name>${NAME})(?![\p{L}\p{M}\d_/\\@]|[.:]+[\p{L}\d/])
    )`,
  'gu',
);

/** A place where a literal may be. Looking for these first skips ordinary prose at full speed. */
const TRIGGER = /[`#@_]|\[\[|\.[^\s]|::|[( ](?:1[5-9]|20)\d\d|[a-z][A-Z]/g;

const WHOLE_NAME = new RegExp(`^${NAME}$`, 'u');

/** `max_retries`, `Node.js`, `v1.14.2` and `beforeRequest`, but not `_word_`, `e.g`, `3.14` or `end.Next`. */
const isName = (text: string): boolean =>
  WHOLE_NAME.test(text) &&
  /[\p{L}\d](?:_+|::)[\p{L}\d]|\p{L}\p{L}\d*\.\p{Ll}|\p{L}\d+\.\d|\d\.\d+\.\d|\p{Ll}\p{Lu}/u.test(text);

/** A name, a year and perhaps a word, after `@`. Anywhere else that would look like a password. */
export const isCitationKey = (kind: string, text: string): boolean =>
  kind === 'mention' && /^\p{L}+[:_-]?(?:1[5-9]|20)\d\d\p{L}*$/u.test(text);

const holdsSecret = (text: string): boolean => text.split(/[\s"'=:,;()]+/).some((run) => isSecret(run, ''));

/** A text, and the view of its part from `start` on. */
export interface ViewedText {
  readonly source: string;
  readonly start: number;
  readonly view: string;
  /** Whether the character at an offset of the source is part of a secret or of math. */
  readonly isHidden: (offset: number) => boolean;
}

function* matchesIn(source: string, start: number, end: number): Iterable<RegExpExecArray> {
  for (let at = start; at < end;) {
    TRIGGER.lastIndex = at;
    const trigger = TRIGGER.exec(source)?.index ?? Infinity;
    const from = Math.max(at, trigger - LONGEST_LITERAL);
    if (from >= end) return;
    // The expression gets a short stretch, so that a long run of one character costs it no more than prose does.
    const offset = Math.max(0, from - 2);
    const near = source.slice(offset, trigger + 3 * LONGEST_LITERAL);
    at = trigger + LONGEST_LITERAL;
    LITERAL.lastIndex = from - offset;
    for (let match; (match = LITERAL.exec(near)) && match.index + offset < Math.min(end, trigger + LONGEST_LITERAL);) {
      at = Math.max(at, LITERAL.lastIndex + offset);
      yield Object.assign(match, { index: match.index + offset });
    }
  }
}

/** The literals that start in the viewed part of a text, in order. Blocks of code, markup and secrets have none. */
export function literalsIn({ source, start, view, isHidden }: ViewedText): PlacedLiteral[] {
  const found: PlacedLiteral[] = [];
  for (const match of matchesIn(source, start, start + view.length)) {
    const [group, text] = Object.entries(match.groups!).find(([, matched]) => matched)!;
    const from = match.index + match[0].indexOf(text);
    const fill = view[match.index - start];
    if (fill === BREAK || fill === MARKUP || text.length > LONGEST_LITERAL || text !== text.trim()) continue;
    if ((group === 'span' && fill !== OPAQUE) || (group === 'name' && !isName(text))) continue;
    if (isHidden(match.index) || (holdsSecret(text) && !isCitationKey(group, text))) continue;
    // A slice would keep the whole text alive.
    found.push({
      kind: group === 'span' && isName(text) ? 'name' : (group as LiteralKind),
      text: ` ${text}`.slice(1),
      from,
    });
  }
  return found;
}
