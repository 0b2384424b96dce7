import { LiveDocument } from '../../predict/document';
import type { Predictor } from '../../predict/predictor';
import { describe, type Description } from '../../predict/rank/description';
import type { FeatureGroup } from '../../predict/rank/feature-writer';
import { askAhead, PHRASE_MARKS, type Query } from '../../predict/rank/query';
import { proseOf } from '../../text/prose/prose';
import { Scanner } from '../../text/scanner';
import type { Random } from '../../train/random';
import type { Scene } from './scenes';

/** The share of keystrokes that is kept, by the number of letters typed. Most of the doubt is in the first few. */
const KEPT = [0.7, 0.6, 0.45, 0.3, 0.2, 0.15];
const KEPT_AHEAD = 0.3;

/** A query and its answer. */
export interface Example extends Description {
  /** The slot of the token that came. */
  readonly answer: number;
  /** The letters typed, or -1 for a query ahead. */
  readonly typed: number;
}

function tokensIn(text: string) {
  const tokens = [];
  for (const scanner = new Scanner(proseOf(text, 'markdown')); scanner.next();) {
    tokens.push({ token: scanner.token, start: scanner.start, end: scanner.end, word: !scanner.symbol });
  }
  return tokens;
}

/** Types a passage into the real predictor, and yields some of its queries with the token that came. */
export async function* queriesIn(predictor: Predictor, { text, below }: Scene['typed'][number], random: Random) {
  const document = new LiveDocument('markdown', below);
  let cursor = 0;
  const askAt = async (offset: number) => {
    document.edit({ from: cursor, to: cursor, text: text.slice(cursor, offset) });
    while (document.catchUp());
    const offer = await predictor.offerAt(document, (cursor = offset));
    return typeof offer === 'string' ? undefined : offer.query;
  };
  const tokens = tokensIn(text);
  for (const [index, { token, start, end, word }] of tokens.entries()) {
    if (!word || text[start - 1] === '.') continue;
    let query: Query | undefined;
    for (let letters = 0; letters <= end - start; letters++) {
      if (random() >= (KEPT[letters] ?? KEPT.at(-1))) continue;
      if ((query = await askAt(start + letters))) yield { query, token };
    }
    if (!query || random() >= KEPT_AHEAD || index + 2 >= tokens.length) continue;
    const [next, afterNext] = [tokens[index + 1].token, tokens[index + 2].token];
    const context = query.context.after(token);
    yield { query: await askAhead(context), token: next };
    if (PHRASE_MARKS.has(next)) yield { query: await askAhead(context.after(next)), token: afterNext };
  }
}

export function exampleOf(query: Query, token: string): Example {
  const slot = query.hypotheses.findIndex(({ candidate }) => candidate.token === token);
  const { names, shared, rows, bases } = describe(query);
  return {
    names,
    shared,
    rows,
    bases,
    answer: slot < 0 ? query.hypotheses.length : slot,
    typed: query.ahead ? -1 : query.prefix.length,
  };
}

/** The example with one group of its features zeroed. */
export function withheld(example: Example, group: FeatureGroup): Example {
  const without = (values: Float32Array, names: readonly string[]) => {
    const zeroed = names.map((name) => name.startsWith(`${group}.`));
    return values.map((value, at) => (zeroed[at % names.length] ? 0 : value));
  };
  const { names, shared, rows } = example;
  return { ...example, shared: without(shared, names.shared), rows: without(rows, names.row) };
}
