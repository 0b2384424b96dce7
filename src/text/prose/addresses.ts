import { anyOf, pattern } from './rules';
import { anyWordIn } from './terms';

const SCHEMES = anyOf('https? ftp file ssh mailto');

/** A small word before a slash names a folder, unless it starts a pair such as `and/or` or `input/output`. */
const ALTERNATIVES = anyWordIn('alternatives', 3);

const ADDRESS = new RegExp(
  [
    pattern`:/|^${SCHEMES}:|^www\.|^data:\w+/|^localhost:`,
    // Mail, mentions, tags and emoji names.
    pattern`[\p{L}\d]@|@[\p{L}\d]|^@$|^[#:]\p{L}`,
    // Paths.
    pattern`^(?:~|\.\.?)[/\\]|^/[\p{L}.]|^\p{L}:\\|[\p{L}\d%\\]\\[\p{L}\d]`,
    pattern`^(?!${ALTERNATIVES}/)[a-z][a-z\d-]+/`,
    // File and host names, but not `e.g.`, `Ph.D.` or `Node.js`.
    pattern`^(?![A-Z][a-z]+\.js\b)(?:.*[\p{L}\d]{2}\.[a-z]|\.[a-z]{2}|\w\.[a-z]{2})`,
    // Names from code.
    pattern`[\p{L}\d]_+[\p{L}\d]|\w::\w`,
  ].join('|'),
  'u',
);

/** Finds a character of every address. */
export const ADDRESS_TRIGGER = /[@/\\_#]|\.(?:[a-z]|(?<=www\.))|:(?:[^\s]|(?<=https?:))/;

const UNFINISHED = new RegExp(`^(?:${SCHEMES}:|www\\.)$`);

/** Whether a word, with the punctuation that follows it, is or starts a URL, path, file name, tag or the like. */
export const isAddress = (word: string, punctuation: string): boolean =>
  ADDRESS.test(word) || UNFINISHED.test(word + punctuation);
