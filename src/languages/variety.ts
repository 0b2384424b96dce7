import { type Language, PACKS } from './packs';

const DIFFERENCES = PACKS.flatMap(({ id, language: { varieties = [] } }) =>
  varieties.map(({ before, forms, after }) => ({
    language: id,
    pattern: new RegExp(`^(${before})(${forms.join('|')})(${after})$`),
    forms,
  })),
);

const ANY_DIFFERENCE = new RegExp(DIFFERENCES.map(({ pattern }) => pattern.source).join('|'));

/** For a word with two spellings: whether this is the first variety's (1) or the second's (-1), and the other spelling. */
export function varietyOf(token: string): { language: Language; variety: number; twin: string } | undefined {
  // A marker, which even an empty layer holds, should not make start-up compile the expression.
  if (!/^\p{Ll}/u.test(token) || !ANY_DIFFERENCE.test(token)) return undefined;
  const difference = DIFFERENCES.find(({ pattern }) => pattern.test(token));
  if (!difference) return undefined;
  const [, before, middle, after] = difference.pattern.exec(token)!;
  const { language, forms } = difference;
  const isFirst = middle === forms[0];
  return { language, variety: isFirst ? 1 : -1, twin: before + forms[isFirst ? 1 : 0] + after };
}
