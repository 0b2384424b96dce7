import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ProseDocument } from '../../../src/text/prose/document';
import { grammars, proseOf } from '../../../src/text/prose/prose';
import { Reader } from '../../../src/text/prose/reader';
import type { Syntax } from '../../../src/text/prose/view';
import { apply, documentOf } from './cursor';

const SYNTAXES = Object.keys(grammars) as Syntax[];
const SEED = 4;

const PIECES = [
  ...'\n \r\n \n\n \r \t ` ``` \n```\n \n~~~\n $ $$ \n$$\n [ ] ]( ) [[ ]] { } {{ }} < > | * _ % \\ \\( \\) & " : . /'.split(
    ' ',
  ),
  ...'<!-- --> <pre> </pre> <a <div> &amp; \\emph{ \\section{ \\cite{ \\begin{align} \\end{align} ---\n'.split(' '),
  ...'word é 😀 今天 1 Tulip9x!q https://a.org/b src/a password: key is -----END'.split(' '),
  ...[' ', '    ', '\n- ', '\n1. ', '\n> ', '\n# ', '\n    ', '\nimport {', '4111 1111 ', '-----BEGIN A-----'],
  ...['::\n', '\n.. ', '(((', '\n----\n', '\n* ', '\n#+begin_src', '\n:a: ', '=', '+', '\\ss ', '"a'],
  'as soon as it was over and ',
];
const piece = fc.constantFrom(...PIECES);
const run = fc.tuple(piece, fc.integer({ min: 1, max: 400 })).map(([text, times]) => text.repeat(times));
const texts = (maxLength: number) =>
  fc
    .array(fc.oneof({ arbitrary: piece, weight: 30 }, run), { maxLength, size: 'max' })
    .map((pieces) => pieces.join(''));
const steps = fc.array(
  fc.record({ at: fc.nat(), length: fc.oneof(fc.nat(3), fc.nat(3000)), text: texts(6), reads: fc.nat(2) }),
  { maxLength: 12 },
);

function placesOf(source: string, syntax: Syntax) {
  const reader = new Reader(grammars[syntax], source);
  reader.readTo(source.length);
  const places = Array<string>(source.length + 1).fill('prose');
  for (const { from, to, place } of reader.spans) places.fill(place, from + 1, to + 1);
  return places;
}

/** The edits to the caller's copy that an edit to the source leads to. */
function readAfter(document: ProseDocument, from: number, to: number, text: string) {
  document.edit({ from, to, text });
  const edits = [];
  for (let edit = document.read(); edit; edit = document.read()) edits.push(edit);
  return edits;
}

describe('ProseDocument', () => {
  for (const syntax of SYNTAXES) {
    it(`keeps a copy of ${syntax} equal to a fresh reading through edits and partial reads`, () => {
      const property = fc.property(texts(500), steps, (source, steps) => {
        const document = new ProseDocument(syntax);
        let copy = '';
        document.edit({ from: 0, to: 0, text: source });
        for (const { at, length, text, reads } of steps) {
          const from = at % (source.length + 1);
          const edit = { from, to: Math.min(source.length, from + length), text };
          source = apply(source, edit);
          document.edit(edit);
          for (let read = 0, change; read < reads && (change = document.read()); read++) copy = apply(copy, change);
          assert.equal(copy.slice(0, document.readTo), proseOf(source, syntax).slice(0, document.readTo));
        }
        for (let change = document.read(); change; change = document.read()) copy = apply(copy, change);
        assert.equal(copy, proseOf(source, syntax));
        assert.deepEqual([copy.length, document.length, document.readTo], Array(3).fill(source.length));
        assert.equal(document.source(0, source.length), source);
        placesOf(source, syntax).forEach((place, offset) => assert.equal(document.placeAt(offset), place));
      });
      fc.assert(property, { seed: SEED, numRuns: 200, endOnFailure: true });
    });

    it(`reads long runs and deep nesting in ${syntax}`, () => {
      for (const text of [...PIECES, '> ', '- ', '> 1. ', '[a](', '*a _'].map((piece) => piece.repeat(2000))) {
        assert.equal(proseOf(text, syntax).length, text.length);
      }
    });
  }

  const long = {
    paragraphs: 'As soon as it was over.\n\n',
    list: '- as soon as it was over\n',
    table: '| as soon as | it was over |\n',
    line: 'as soon as it was over ',
    'line with no spaces': '今天下雨。',
  };
  for (const [name, unit] of Object.entries(long)) {
    it(`answers a keystroke in a long ${name} with that one letter`, () => {
      const at = unit.length * 2000 + 3;
      const document = documentOf(unit.repeat(4000), 'markdown');
      assert.deepEqual(readAfter(document, at, at, 'z'), [{ from: at, to: at, text: 'z' }]);
    });
  }

  it('knows a fence that was opened thousands of lines up', () => {
    const document = documentOf('```\n' + 'as soon as\n\n'.repeat(5000), 'markdown');
    assert.equal(document.placeAt(document.length - 3), 'code');
  });

  it('spreads a fence at the top, a long paste and a long deletion over small slices', () => {
    const text = long.paragraphs.repeat(8000);
    const document = documentOf('', 'markdown');
    for (const edits of [
      readAfter(document, 0, 0, text),
      readAfter(document, 0, 0, '```\n'),
      readAfter(document, 0, text.length, ''),
    ]) {
      assert.ok(edits.length > 10);
      assert.ok(edits.every(({ from, to, text }) => to - from < 10_000 && text.length < 10_000));
    }
  });

  it('masks an embedded image of any length', () => {
    const view = proseOf(`See ![it](data:image/png;base64,${'iVBOR/w0+K'.repeat(9000)}) here`, 'markdown');
    assert.deepEqual(view.match(/\w+/g), ['See', 'it', 'here']);
  });
});
