import { START } from '../../text/tokens';
import { type Concordance, GAP } from './concordance';
import { NONE } from './records';

/** How far back the order of tokens is looked at. */
const HISTORY_TOKENS = 500;

/** The tokens before the cursor, the nearest last, and their ids in the document layer. */
export interface History {
  readonly tokens: readonly string[];
  readonly ids: readonly number[];
}

export function historyAt(concordance: Concordance, position: number): History {
  const ids: number[] = [];
  const [gap, start] = [GAP, START].map((token) => concordance.lexicon.idOf(token));
  for (let at = concordance.before(position); at !== NONE && ids.length < HISTORY_TOKENS; at = concordance.before(at)) {
    const word = concordance.wordAt(at);
    // A block with no prose in it adds nothing.
    if (word !== gap && !(word === start && ids.at(-1) === start)) ids.push(word);
  }
  ids.reverse();
  return { ids, tokens: ids.map((id) => concordance.lexicon.tokens[id]) };
}
