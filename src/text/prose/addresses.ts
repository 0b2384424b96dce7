import { anyOf, pattern } from './rules';

const SCHEMES = anyOf('https? ftp file ssh mailto');

/** A pair such as `and/or` or `input/output` is prose, unless it starts as paths and branch names do. */
const FOLDERS = anyOf(`
  src lib libs bin usr etc var tmp temp opt dev docs dist build out tests? spec app apps api assets static public
  images img media scripts config packages pkg cmd internal vendor include components pages posts notes content
  templates examples utils styles css js home origin upstream refs feature feat bugfix hotfix attachments figures`);
const COUNTERPARTS = anyOf('private test run prod production work and or in away output');
const PRONOUNS = anyOf('he she him her his they them and or yes no er sie');

const ADDRESS = new RegExp(
  [
    pattern`:/|^${SCHEMES}:|^www\.|^data:\w+/|^localhost:`,
    // Mail, mentions, tags and emoji names.
    pattern`[\p{L}\d]@|@[\p{L}\d]|^@$|^[#:]\p{L}`,
    // Paths.
    pattern`^(?:~|\.\.?)[/\\]|^/[\p{L}.]|^\p{L}:\\|[\p{L}\d%\\]\\[\p{L}\d]|^${FOLDERS}/(?!${COUNTERPARTS}$)`,
    pattern`^(?!${PRONOUNS}/)[a-z][\w-]+/[\w-]{2,}/`,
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
