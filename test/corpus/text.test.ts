import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { decodeText } from '../../src/corpus/decode';
import { PIECE } from '../../src/corpus/limits';
import { readProse, readText } from '../../src/corpus/read';
import { PARAGRAPHS, wrapped } from './fixtures';
import { all, fileWith, learned, spelledOut } from './reading';

const WESTERN = 'Über die Brücke gehen wir später.\n“It’s a naïve café,” she said – twice.\n';
const RUSSIAN = 'Вечером мы долго сидели у реки и говорили о том, что будет завтра.\nУтром пошёл дождь.\n';
const asText = async (content) => (await all(readText(fileWith('a.txt', content)))).join('');

describe('encodings', () => {
  for (const [text, encodings] of [
    [WESTERN, ['utf-8', 'utf-16le', 'utf-16be', 'utf-32', 'utf-32be', 'windows-1252']],
    [RUSSIAN, ['utf-16', 'windows-1251', 'koi8-r', 'cp866']],
  ] as const) {
    for (const encoding of encodings) {
      it(`reads ${encoding}, whole and streamed`, async () => {
        assert.equal(await decodeText(iconv.encode(text, encoding)), text);
        assert.equal(await asText(iconv.encode(text, encoding, { addBOM: true })), text);
      });
    }
  }

  it('finds the encoding when the first byte that is not ASCII comes late', async () => {
    const text = `${PARAGRAPHS[0]}\n`.repeat(8000) + RUSSIAN;
    const bytes = iconv.encode(text, 'koi8-r');
    assert.equal((await decodeText(bytes)).slice(-RUSSIAN.length), RUSSIAN);
    assert.equal((await asText(bytes)).slice(-RUSSIAN.length), RUSSIAN);
  });

  it('keeps to UTF-8 past a stray byte', async () => {
    const bytes = Buffer.concat([Buffer.from(WESTERN), Buffer.from([0xe9, 0x20]), Buffer.from(WESTERN)]);
    assert.equal(await decodeText(bytes), `${WESTERN}\ufffd ${WESTERN}`);
  });

  it("drops a terminal's colours and stray zeros", async () => {
    assert.equal(await learned('a.txt', `\x1b[1;31m${PARAGRAPHS[0]}\x1b[0m\0`), spelledOut([PARAGRAPHS[0]]));
  });

  for (const name of ['a.txt', 'a.md']) {
    it(`learns the same from ${name} with other line ends, accents and quotes`, async () => {
      const clean = WESTERN.replace(/[“”]/g, '"').replace('’', "'").replace('\n', '\n\n');
      const saved = [WESTERN.replace('\n', '\n\n'), clean.normalize('NFD')];
      for (const text of [...saved, ...['\r\n', '\r'].map((end) => clean.replaceAll('\n', end))]) {
        assert.equal(await learned(name, text), await learned(name, clean));
      }
    });
  }
});

describe('lines of plain text', () => {
  const hardWrapped = (paragraphs, width, gap) => paragraphs.map((text) => wrapped(text, width).join('\n')).join(gap);

  for (const width of [40, 72, 100]) {
    it(`learns the same from a copy wrapped at ${width}, with or without blank lines`, async () => {
      assert.equal(await learned('a.txt', hardWrapped(PARAGRAPHS, width, '\n\n')), spelledOut(PARAGRAPHS));
      assert.equal(await learned('a.txt', hardWrapped(PARAGRAPHS, width, '\r\n')), spelledOut(PARAGRAPHS));
    });
  }

  it('keeps the items of a list apart in wrapped text', async () => {
    const paragraphs = [PARAGRAPHS[0], `- ${PARAGRAPHS[3]}`, '- milk', '- tea'];
    assert.equal(
      await learned('a.txt', hardWrapped(paragraphs, 60, '\n')),
      await learned('a.txt', paragraphs.join('\n')),
    );
  });

  for (const [kind, items] of Object.entries({
    paragraphs: PARAGRAPHS,
    'sentences of one length': ['We took the early train to town.', 'She had left her coat at home.', 'It rained.'],
    'commands of one length': ['turn on the kitchen light please', 'set an alarm for half past six', 'play the news'],
    posts: [
      'so tired lol',
      'thanks for the follow. see you at the game on friday i hope',
      'me too',
      'who is up for tacos',
      'no',
    ],
  })) {
    it(`takes ${kind}, one a line, for items`, async () => {
      assert.equal(await learned('a.txt', items.join('\n')), spelledOut(items));
    });
  }

  it('lets the option overrule the file', async () => {
    assert.equal(await learned('a.txt', 'as soon\nas we can', { lines: 'wrapped' }), 'as soon as we can');
    const lines = wrapped(PARAGRAPHS[0], 60);
    assert.equal(await learned('a.txt', lines.join('\n'), { lines: 'items' }), spelledOut(lines));
  });
});

describe('large text', () => {
  for (const [kind, unit, end] of [
    ['lines', RUSSIAN, /\n$/],
    ['lines that end in returns', 'Один день\r', /\r$/],
    ['one line', 'Один день прошёл. ', /\. $/],
    ['one word', 'я😀', /[я😀]$/u],
  ] as const) {
    it(`streams ${kind} in whole pieces of bounded size`, async () => {
      const text = unit.repeat((2.2 * PIECE) / unit.length);
      const pieces = await all(readText(fileWith('a.txt.gz', gzipSync(text))));
      assert.ok(pieces.join('') === text);
      assert.ok(pieces.every((piece) => piece.length <= PIECE && end.test(piece.slice(-4))));
    });
  }

  it('cuts wrapped text between paragraphs only', async () => {
    const count = Math.ceil((1.2 * PIECE) / PARAGRAPHS[0].length);
    const text = `${wrapped(PARAGRAPHS[0], 50).join('\n')}\n\n`.repeat(count);
    const pieces = await all(readProse(fileWith('a.txt', text)));
    const paragraphs = pieces.flatMap((piece) => piece.split('\n')).filter(Boolean);
    assert.ok(pieces.length > 1);
    assert.deepEqual([paragraphs.length, ...new Set(paragraphs)], [count, PARAGRAPHS[0]]);
  });
});
