import { anyOf, pattern } from './rules';

const SCHEMES = anyOf('https? ftp file ssh mailto');

/** A small word before a slash names a folder, unless it starts a pair such as `and/or` or `input/output`. */
const ALTERNATIVES = anyOf(String.raw`
  and or either he she him her his they them their we you yes no on off in out up left right to for from with is was
  has does before after true false pass black male men man boy mother father husband parent teacher win pros? cost risk
  buy input read open start stop add copy cut import publish upload client key name date time day week month question
  request hardware audio love km mi mg ml kg und oder er sie der die das ja ein tai hän \w{3,}(?:ing|ed|ly)`);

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
