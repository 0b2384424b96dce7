import { isWord } from './tokens';

export const BRITISH = 1;
export const AMERICAN = -1;

const OUR =
  'arm|behavi|cand|clam|col|endeav|fav|ferv|flav|harb|hon|hum|lab|neighb|od|parl|rig|rum|sav|splend|tum|vap|vig';
const ISE =
  'apolog|author|capital|categor|central|character|civil|critic|custom|digit|emphas|familiar|final|general|global|' +
  'hospital|initial|legal|local|maxim|memor|minim|mobil|modern|normal|optim|organ|personal|priorit|random|real|' +
  'recogn|sanit|serial|social|special|stabil|standard|summar|symbol|sympath|synchron|util|visual';

/** What precedes the difference, its British and American forms, and what follows it. */
const DIFFERENCES = [
  [OUR, 'our', 'or', '(?:s|ed|ing|ites?|abl[ey]|ful|less|hoods?|al|ers?)?'],
  [ISE, 'is', 'iz', '(?:e[sdr]?|ers|ing|able|ations?|ational)'],
  ['anal|catal|paral', 'ys', 'yz', '(?:e[dr]?|ing)'],
  ['cent|fib|lit|theat|kilomet|centimet|millimet|calib', 're', 'er', 's?'],
  ['cance|counse|fue|jewe|labe|leve|mode|signa|trave', 'll', 'l', '(?:ed|ing|ers?|ors?)'],
  ['def|off', 'ence', 'ense', 's?'],
  ['catal', 'ogue', 'og', 's?'],
  ['gr', 'ey', 'ay', ''],
].map(([before, british, american, after]) => ({
  pattern: new RegExp(`^((?:un|re|dis|mis)?(?:${before}))(${british}|${american})(${after})$`),
  british,
  american,
}));

const ANY_DIFFERENCE = new RegExp(DIFFERENCES.map(({ pattern }) => pattern.source).join('|'));

/** For an English word with two spellings: which of them this is, and the other. */
export function dialectOf(token: string): { dialect: number; twin: string } | undefined {
  // An empty layer holds a marker, and should not make start-up compile the expression.
  if (!isWord(token) || !ANY_DIFFERENCE.test(token)) return undefined;
  const { pattern, british, american } = DIFFERENCES.find((difference) => difference.pattern.test(token))!;
  const [, before, middle, after] = pattern.exec(token)!;
  return middle === british
    ? { dialect: BRITISH, twin: before + american + after }
    : { dialect: AMERICAN, twin: before + british + after };
}
