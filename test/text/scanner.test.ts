import assert from 'node:assert/strict';
import fc from 'fast-check';
import { BREAK, MARKUP, OPAQUE } from '../../src/text/prose/view';
import { Scanner, tokensOf } from '../../src/text/scanner';

const rows = [
  ['folds case', 'The END', 'the end'],
  ['keeps an apostrophe inside a word', "doesn't don’t", "doesn't don't"],
  ['leaves quote marks out of a word', "said 'some' dogs'", 'said “ some ’ dogs ’'],
  ['tells opening quotes from closing ones', '"a" („b“) «c»', '“ a ” ( “ b ” ) “ c ”'],
  ['reads guillemets that stand apart', '« a » «\u00a0b\u202f», c', '“ a ” “ b ” , c'],
  ['reads guillemets that point inwards', 'a »b« c', 'a “ b ” c'],
  ['reads inverted marks', '¿Qué? ¡"Sí"!', '¿ qué ? ¡ “ sí ” !'],
  ['parts words at no-break spaces', 'a\u00a0b\u202f!', 'a b !'],
  ['sees through markup to tell them', `a ${MARKUP}"b"${MARKUP}`, 'a “ b ”'],
  ['splits at hyphens', 'long-standing', 'long - standing'],
  ['reads every kind of dash as one', 'a - b--c—d–e', 'a — b — c — d — e'],
  ['reads dots as an ellipsis', 'so... so…', 'so … so …'],
  ['reads repeated marks as one', 'what?? no!!', 'what ? no !'],
  ['reads numbers as one token', '3.14 1,000 2nd 5.', '<num> <num> <num> <num> .'],
  ['keeps digits inside a word', 'sha256', 'sha256'],
  ['composes accents', 're\u0301sume\u0301 đường', 'résumé đường'],
  ['drops soft hyphens', 'Zu\u00adcker', 'zucker'],
  ['reads letters beyond the basic plane', '𐐀𐐨 a', '𐐨𐐨 a'],
  ['reads an emoji as code', 'a 😀 ❤️ b', 'a <code> <code> b'],
  ['reads a mask as one token', `a ${OPAQUE.repeat(5)} b`, 'a <code> b'],
  ['reads an overlong word as code', 'a'.repeat(49), '<code>'],
  ['skips markup and decoration', `${MARKUP}one${MARKUP} *of*`, 'one of'],
  ['reads a run of breaks as one start', `a${BREAK}${BREAK}b`, 'a <s> b'],
];

describe('Scanner', () => {
  for (const [behaviour, view, tokens] of rows) it(behaviour, () => assert.equal(tokensOf(view).join(' '), tokens));

  it('gives the offsets and spelling of a word', () => {
    const scanner = new Scanner('a (Word) b', 3);
    scanner.next();
    assert.deepEqual([scanner.start, scanner.end, scanner.text], [3, 7, 'Word']);
  });

  it('gives the same tokens when a view is cut before a space or a break', () => {
    const unit = fc.constantFrom(...`aÉ1.,'"- 😀\u0301${BREAK}${MARKUP}${OPAQUE}`);
    const property = fc.property(fc.string({ unit }), fc.constantFrom(' ', BREAK), fc.string({ unit }), (a, gap, b) => {
      const view = a + gap + b;
      const tokens = [new Scanner(view, 0, a.length), new Scanner(view, a.length)].flatMap((scanner) => {
        const piece = [];
        while (scanner.next()) piece.push(scanner.token);
        return piece;
      });
      assert.deepEqual(tokens, tokensOf(view));
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
