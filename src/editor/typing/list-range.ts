import type { CompletionItem, Position, Range, TextDocument } from 'vscode';
import type { Suggestions } from '../../engine/api';
import { fold } from '../../text/tokens';

/**
 * Says what each of the listed words replaces, given the run of letters that the cursor touches. The letters after the
 * cursor go only if they are the rest of the same word. Where that is in doubt, `editor.suggest.insertMode` decides.
 */
export function rangesIn(
  document: TextDocument,
  cursor: Position,
  letters: Range,
  { words, inFront }: Suggestions,
): (word: string) => CompletionItem['range'] {
  const typed = letters.with({ end: cursor });
  if (typed.isEqual(letters)) return () => typed;
  const [whole, rest] = [letters, letters.with({ start: cursor })].map((range) => fold(document.getText(range)));
  const isKnown = words.some(({ word }) => fold(word) === whole);
  return (word) => {
    if (inFront) return !typed.isEmpty && fold(word) === whole ? letters : typed;
    return isKnown || fold(word).endsWith(rest) ? letters : { inserting: typed, replacing: letters };
  };
}
