import { languageOf } from '../../languages/identify';
import type { Language } from '../../languages/packs';
import { CODE, fold, isWord, NUMBER, START } from '../../text/tokens';

/** A longer passage tells the large model little more, and takes longer to read. */
export const PASSAGE_TOKENS = 240;

/** Text from outside a document, for the large model to read before it. */
export interface Passage {
  readonly text: string;
  readonly language: Language | undefined;
}

const STAND_INS = new Map([
  [START, '\n\n'],
  [CODE, '`…`'],
  [NUMBER, '1'],
]);
const NO_SPACE_BEFORE = /^[.,;:!?)”’%/-]$/;
const NO_SPACE_AFTER = /^[(“$/¿¡-]$/;

/** A passage is made of a layer's tokens, so it holds nothing that the layer was not allowed to learn. */
export function passageOf(written: readonly string[]): Passage {
  const pieces = written.map((token, at) => {
    const previous = written[at - 1] ?? START;
    const isJoined = [token, previous].includes(START) || NO_SPACE_BEFORE.test(token) || NO_SPACE_AFTER.test(previous);
    return (isJoined ? '' : ' ') + (STAND_INS.get(token) ?? token);
  });
  const text = `${pieces.join('').trim()}\n\n`.replace(/\n{3,}/g, '\n\n');
  return { text, language: languageOf(written.filter(isWord).map(fold)) };
}
