import assert from 'node:assert/strict';
import { ProseDocument } from '../../../src/text/prose/document';
import { proseOf } from '../../../src/text/prose/prose';
import type { Edit, Place, Syntax } from '../../../src/text/prose/view';
import { tokensOf } from '../../../src/text/scanner';
import { START } from '../../../src/text/tokens';

export const apply = (text: string, edit: Edit) => text.slice(0, edit.from) + edit.text + text.slice(edit.to);

export function documentOf(text: string, syntax: Syntax) {
  const document = new ProseDocument(syntax);
  document.edit({ from: 0, to: 0, text });
  while (document.read());
  return document;
}

const sourceOf = (row: string, lineEnd: string) => row.replaceAll('⏎', lineEnd);

/** One test for each row: the cursor `▮` is in `place`, with either line end for `⏎`. */
export function itIsIn(place: Place, syntax: Syntax, rows: string[]) {
  for (const row of rows) {
    it(`is in ${place} at ${row}`, () => {
      for (const text of [sourceOf(row, '\n'), sourceOf(row, '\r\n')]) {
        assert.equal(documentOf(text.replace('▮', ''), syntax).placeAt(text.indexOf('▮')), place);
      }
    });
  }
}

/** One test for each row: its tokens, up to the cursor if it has one. `¶` is a break. */
export function itReads(syntax: Syntax, rows: [text: string, tokens: string][]) {
  for (const [row, expected] of rows) {
    it(`reads ${row} as ${expected}`, () => {
      for (const text of [sourceOf(row, '\n'), sourceOf(row, '\r\n')]) {
        const view = proseOf(text.replace('▮', ''), syntax).slice(
          0,
          text.includes('▮') ? text.indexOf('▮') : undefined,
        );
        assert.equal(tokensOf(view).join(' ').replaceAll(START, '¶').replace(/^¶ /, ''), expected);
      }
    });
  }
}
