import assert from 'node:assert/strict';
import fc from 'fast-check';
import { LiveDocument } from '../../src/predict/document';
import { GAP } from '../../src/predict/layers/concordance';
import { NONE } from '../../src/predict/layers/records';
import { WorkspaceLayer } from '../../src/predict/workspace';
import { proseOf } from '../../src/text/prose/prose';
import { tokensOf } from '../../src/text/scanner';
import { fold, LONGEST_WORD } from '../../src/text/tokens';
import { babble } from '../train/corpora';

/** Everything that a concordance has counted, in a form that does not depend on the order of edits. */
function countsOf(concordance) {
  const { lexicon, bigrams } = concordance;
  const tokens = [];
  for (let at = concordance.after(concordance.origin); at !== NONE; at = concordance.after(at)) {
    const [previous, word] = [concordance.wordAt(concordance.before(at)), concordance.wordAt(at)];
    const { written, uses, innerUses } = concordance.formAt(at);
    let places = 0;
    for (let twin = concordance.firstTwin(previous, word); twin !== NONE; twin = concordance.nextTwin(twin)) places++;
    const stem = lexicon.stemCountOf(lexicon.tokens[word]);
    const pair = [bigrams.countOf(previous, word), places, bigrams.varietyAfter(word)];
    tokens.push([written, uses, innerUses, lexicon.counts[word], stem, ...pair]);
  }
  return { tokens, sizes: [concordance.size, lexicon.size, bigrams.size], style: [lexicon.dialect, lexicon.curliness] };
}

const read = (document) => {
  while (document.catchUp());
  return document;
};
const countOf = ({ concordance: { lexicon } }, token) => lexicon.counts[lexicon.idOf(token)] ?? 0;

const pieces = [
  'the ',
  'The ',
  'cat',
  'colour ',
  'don’t',
  "it's ",
  ' ',
  '\n',
  '\n\n',
  '. ',
  '"',
  '-',
  '`',
  '```\n',
  '**',
  '42',
];
const text = fc
  .array(fc.constantFrom(...pieces, 'é', '😀', 'a long run of plain words '.repeat(12)), { maxLength: 40 })
  .map((parts) => parts.join(''));
const step = fc.record({
  at: fc.nat(),
  length: fc.oneof(fc.nat(3), fc.nat(900)),
  text: fc.oneof(fc.constantFrom('', ...pieces), text),
  cursors: fc.array(fc.nat(), { maxLength: 3 }),
  undo: fc.boolean(),
});

describe('the document layer', () => {
  for (const syntax of ['markdown', 'plain']) {
    it(`has the counts of a fresh reading after any edits, undos and cursors, in ${syntax}`, () => {
      const property = fc.property(text, fc.array(step, { minLength: 1, maxLength: 12 }), (source, steps) => {
        const document = new LiveDocument(syntax, source);
        const replace = (from, to, text) => {
          document.edit({ from, to, text });
          source = source.slice(0, from) + text + source.slice(to);
        };
        const focus = (target, cursor) => {
          read(target).focus(cursor % (source.length + 1));
          return countsOf(target.concordance);
        };
        for (const { at, length, text, cursors, undo } of steps) {
          const from = at % (source.length + 1);
          const removed = source.slice(from, from + length);
          replace(from, from + removed.length, text);
          // With no cursor, the next edit follows unread, as those of several cursors do.
          for (const cursor of cursors) focus(document, cursor);
          if (undo) replace(from, from + text.length, removed);
        }
        const cursor = steps[0].at;
        assert.deepEqual(focus(document, cursor), focus(new LiveDocument(syntax, source), cursor));
      });
      fc.assert(property, { seed: 1, numRuns: 300 });
    });
  }

  const unspaced = fc
    .array(
      fc.tuple(
        fc.constantFrom(...'{"id":4.5}, word, 今天下雨。 今 a don’t; - 😀 𝒳 a_b\t ( "'.split(' ')),
        fc.oneof(fc.nat(3), fc.nat(700)),
      ),
      { maxLength: 12, size: 'max' },
    )
    .map((runs) => runs.map(([piece, times]) => piece.repeat(times)).join(''));

  it('holds the tokens of a long line with no spaces, wherever it is edited', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(80), fc.oneof(fc.constantFrom('', 'x', ' ', "'"), unspaced)));
    const property = fc.property(unspaced, edits, (start, edits) => {
      let characters = [...`${start}\n\n`];
      const document = read(new LiveDocument('plain', characters.join('')));
      for (const [at, length, text] of edits) {
        const index = at % (characters.length - 1);
        const from = characters.slice(0, index).join('').length;
        const removed = characters.slice(index, Math.min(index + length, characters.length - 2));
        characters = [...characters.slice(0, index), ...text, ...characters.slice(index + removed.length)];
        document.edit({ from, to: from + removed.join('').length, text });
        read(document).focus(from);
      }
      const source = characters.join('');
      document.focus(source.length);
      const held = countsOf(document.concordance).tokens.map(([written]) => fold(written));
      assert.deepEqual(held, [...tokensOf(proseOf(source, 'plain')), GAP].map(fold));
    });
    fc.assert(property, { seed: 3, numRuns: 60 });
  });

  it('finds the whole word at any cursor of a long line with no spaces', () => {
    const document = read(new LiveDocument('plain', 'kites,'.repeat(1000)));
    for (let cursor = 0; cursor < 6000; cursor++) {
      const { from, to } = document.focus(cursor);
      assert.deepEqual([from, to], [cursor - (cursor % 6), cursor - (cursor % 6) + 5]);
    }
  });

  it('looks at only the end of a token of any length', () => {
    const { typed } = read(new LiveDocument('plain', '今'.repeat(50_000))).focus(50_000);
    assert.ok(typed.length > LONGEST_WORD && typed.length < 2000);
  });

  it('knows the text before a cursor deep in a long document before it has counted the rest', () => {
    let source = babble(80_000).replaceAll('\n', '\n\n');
    const document = new LiveDocument('markdown', source);
    const historyOf = (target, cursor) => target.historyAt(target.focus(cursor)).tokens;
    while (document.prose.readTo < 60_000) document.catchUp();
    assert.deepEqual(historyOf(document, 50_000), historyOf(read(new LiveDocument('markdown', source)), 50_000));
    assert.ok(document.concordance.size < 10_000);

    document.edit({ from: 10_000, to: 20_000, text: 'cut' });
    source = `${source.slice(0, 10_000)}cut${source.slice(20_000)}`;
    const [edited, fresh] = [document, new LiveDocument('markdown', source)].map((target) => {
      read(target).focus(5);
      return countsOf(target.concordance);
    });
    assert.deepEqual(edited, fresh);
    assert.deepEqual(
      edited.tokens.map(([written]) => written).slice(-30_000),
      tokensOf(proseOf(source, 'markdown')).slice(-30_000),
    );
  });

  it('holds the tokens that the trainer would read', () => {
    const property = fc.property(text, (source) => {
      const document = read(new LiveDocument('markdown', `${source}\n\n`));
      const { tokens } = document.historyAt(document.focus(source.length + 2));
      const expected = ['<s>', ...tokensOf(proseOf(`${source}\n\n`, 'markdown'))];
      const blocks = expected.filter((token, at) => token !== '<s>' || expected[at - 1] !== '<s>');
      assert.deepEqual(tokens, blocks.slice(-500));
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  it('does not count a word under the cursor, and counts it once the cursor has left', () => {
    const document = read(new LiveDocument('plain', 'alpha beta gamma'));
    document.focus(5);
    assert.deepEqual(
      ['alpha', 'beta', 'gamma', GAP].map((token) => countOf(document, token)),
      [0, 1, 1, 1],
    );
    document.focus(16);
    assert.deepEqual(
      ['alpha', 'beta', 'gamma'].map((token) => countOf(document, token)),
      [1, 1, 0],
    );
  });

  it('changes no count while a word is typed', () => {
    const document = new LiveDocument('markdown', 'Red kites c');
    document.focus(11);
    const { version } = document.concordance;
    document.edit({ from: 11, to: 11, text: 'i' });
    assert.equal(document.focus(12).typed, 'ci');
    assert.equal(document.concordance.version, version);
  });
});

describe('the workspace layer', () => {
  it('forgets a removed file entirely, also one that came in pieces between others', () => {
    const [kept, fresh] = [new WorkspaceLayer(), new WorkspaceLayer()];
    kept.add('diary', 'My secret');
    for (const layer of [kept, fresh]) layer.add('notes', 'My notes');
    kept.add('diary', ' colour');
    kept.remove('diary');
    assert.deepEqual(countsOf(kept.concordance), countsOf(fresh.concordance));
  });

  it('stops at its budget, and has room again when a file is removed', () => {
    const layer = new WorkspaceLayer();
    layer.add('log', Array.from({ length: 160_000 }, (_, index) => `w${index}`).join(' '));
    const { size } = layer;
    assert.ok(layer.full && size < 160_000);
    layer.add('note', 'no room');
    assert.equal(layer.size, size);
    layer.remove('log');
    assert.deepEqual([layer.full, layer.size], [false, 0]);
  });
});
