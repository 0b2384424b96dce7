import { anyOf, at, firstOf, pattern, when } from './rules';
import { MARKUP } from './view';

const ACCENTS: Readonly<Record<string, string>> = {
  ...{ '`': '\u0300', "'": '\u0301', '^': '\u0302', '~': '\u0303', '=': '\u0304', '.': '\u0307', '"': '\u0308' },
  ...{ u: '\u0306', r: '\u030a', H: '\u030b', v: '\u030c', d: '\u0323', c: '\u0327', k: '\u0328' },
};
const LETTERS: Readonly<Record<string, string>> = {
  ...{ ss: 'ß', ae: 'æ', AE: 'Æ', oe: 'œ', OE: 'Œ', aa: 'å', AA: 'Å', o: 'ø', O: 'Ø', l: 'ł', L: 'Ł', i: 'ı' },
  ...{ th: 'þ', TH: 'Þ', dh: 'ð', DH: 'Ð', dj: 'đ', DJ: 'Đ' },
};

/** TeX swallows the spaces after a command's name. */
const NAME_END = /(?![A-Za-z])(?:\{\}|[ \t]*)/;
const BASE = pattern`(?:[A-Za-z]|\\[ij]${NAME_END})`;
const ACCENTED = pattern`\\[\x60'^~=."](?:${BASE}|\{${BASE}\})|\\[urHvdck](?: ${BASE}|\{${BASE}\})`;
const COMMAND = pattern`(?:${ACCENTED}|\\${anyOf(Object.keys(LETTERS).join(' '))}${NAME_END})`;
/** Hints for hyphenation and against ligatures, which print nothing. */
const HINT = pattern`(?<=[\p{L}}])(?:\\[-/]|\{\}|"[-|"])(?=[\p{L}\\])`;

// Babel's shorthands, such as `"a` for `ä`. At the start of a word the mark may as well open a quotation.
const INNER_SHORTHAND = pattern`(?<=\p{L})"[aeiouszAOU]`;
const GERMAN_START = anyOf('[uU]b [aA]hn [aA]nder[nstu] [aA]u["\\\\] [oO]ffn [oO]ffent [oO]ko Arzt Arger Oster');
const UNQUOTED = pattern`(?!(?:[^"\r\n]|\r?\n(?![\r\n])|"[aousz|=-])*\S"(?![\p{L}\x60'|=-]))`;
const FIRST_SHORTHAND = pattern`"(?=${GERMAN_START}|[aouAOU][^]*?\p{L}"[aous])[aouAOU]${UNQUOTED}`;

const ESCAPE = pattern`\{${COMMAND}\}|${COMMAND}|${HINT}|${INNER_SHORTHAND}|(?<![\p{L}.,!?])${FIRST_SHORTHAND}`;
/** The same, in a word that is known to have them. */
const ESCAPES = new RegExp(pattern`\{${COMMAND}\}|${COMMAND}|\\[-/]|\{\}|".`, 'g');
const PLAIN = pattern`(?:\p{L}|(?<=[\p{L}}])['’-](?=[\p{L}\\{]))*`;

function letterOf(escape: string): string {
  if (/^"[sz]/.test(escape)) return 'ß';
  const bare = escape.replace(/[\\{}\s]/g, '');
  if (Object.hasOwn(LETTERS, bare)) return LETTERS[bare];
  return /^.[a-z]$/i.test(bare) ? (bare[1] + ACCENTS[bare[0]]).normalize() : '';
}

/** Words with letters that are written as commands: `M\"uller`, `Stra\ss e`, `sch"on`, `Bei\-spiel`. */
export const latexLetters = firstOf(
  when(new RegExp(pattern`${PLAIN}(?:(?:${ESCAPE})${PLAIN})+`, 'u'), (reader, [text]) =>
    reader.spell(text.length, text.replace(ESCAPES, letterOf)),
  ),
  at(
    '"',
    when(/"[`']|(?<=\p{L})"=/u, (reader, [marks]) => reader.write((marks === '"=' ? '-' : '"') + MARKUP)),
  ),
);
