import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import type { StatsRequest } from '../../src/analyze/requests';
import { frequenciesOf } from '../../src/analyze/stats/frequencies';
import { statsOf } from '../../src/analyze/stats/stats';
import { WRITERS } from '../corpus/fixtures';
import { fileOf, folderOf } from '../folders';
import { babble } from '../train/corpora';

const describeFiles = (corpus: string[], options: Partial<StatsRequest> = {}) =>
  statsOf({ corpus, lines: 'items', ...options });
const describeTexts = (...texts: (string | Uint8Array)[]) => describeFiles(texts.map((text) => fileOf(text)));
const sizeOf = ({ files, lines, words, characters, distinctWords }) => [files, lines, words, characters, distinctWords];
const listed = (phrases) => phrases.map(({ text, count }) => `${text} ${count}`);

describe('corpus statistics', () => {
  it('counts each source, and a word of both once in the total', async () => {
    const { sources, total } = await describeTexts('The cat sat.\n\nThe end, 42.\n', 'A cat 😀');
    assert.deepEqual(sources.map(sizeOf), [
      [1, 3, 5, 27, 4],
      [1, 1, 2, 7, 2],
    ]);
    assert.deepEqual(sizeOf(total), [2, 4, 7, 34, 5]);
  });

  it('describes a source as it would alone, whichever others hold its files', async () => {
    const outer = folderOf({
      'a.txt': 'Red kites circle.\n',
      'blog/b.txt': 'Old hens.\n',
      'blog/c.txt': 'Red hens.\n',
    });
    const paths = [outer, join(outer, 'blog'), join(outer, 'blog', 'c.txt')];
    const alone = await Promise.all(paths.map(async (path) => (await describeFiles([path])).sources[0]));
    for (const order of [
      [0, 1, 2],
      [2, 1, 0],
      [1, 0, 1],
    ]) {
      const { sources, total } = await describeFiles(order.map((at) => paths[at]));
      assert.deepEqual(
        sources,
        order.map((at) => alone[at]),
      );
      assert.deepEqual(sizeOf(total), sizeOf(alone[0]));
    }
  });

  it("leaves out the stop words of each source's own language", async () => {
    const { sources, total } = await describeTexts(
      "It's not so, and I don't think that she will. The war is over.\n",
      'Das war nicht der Hund, und ich habe auch die Katze.\n',
    );
    assert.deepEqual(
      [...sources, total].map(({ commonest }) => commonest.withoutStopWords[0].map(({ text }) => text).join(' ')),
      ['think war', 'hund katze', 'hund katze think'],
    );
  });

  it('gives the same figures however a file is saved', async () => {
    const text = 'Le café est fermé.\nÇa va très bien.\n';
    const crlf = text.replaceAll('\n', '\r\n');
    const saved = [
      text,
      crlf,
      `\ufeff${text}`,
      Buffer.from(`\ufeff${crlf}`, 'utf16le'),
      gzipSync(text),
      zipSync({ 'a.txt': Buffer.from(text) }),
    ];
    for (const source of (await describeTexts(...saved)).sources) assert.deepEqual(sizeOf(source), [1, 2, 8, 36, 8]);
  });

  it('lets no phrase cross a mark, a number or a paragraph', async () => {
    const { commonest } = (await describeTexts('Red kites, blue kites 7 times.\nRed kites\n')).total;
    assert.deepEqual(commonest.all.slice(1).map(listed), [['red kites 2', 'blue kites 1'], [], []]);
  });

  it('can leave out every phrase that has a stop word', async () => {
    const { total, cloud } = await describeTexts('The red kite of the north.\nThe red kite.\n');
    assert.deepEqual(total.commonest.withoutStopWords.map(listed), [
      ['kite 2', 'red 2', 'north 1'],
      ['red kite 2'],
      [],
      [],
    ]);
    assert.deepEqual([cloud.all[0].text, cloud.withoutStopWords[0].text], ['the', 'kite']);
  });

  it('finds the same commonest phrases as counting them one by one', async () => {
    // Twelve such words in a line would be private, as a recovery phrase is.
    const line = fc.array(fc.constantFrom('ash', 'elm', 'oak', 'yew'), { minLength: 1, maxLength: 11 });
    const property = fc.asyncProperty(fc.array(line, { minLength: 1, maxLength: 20 }), async (lines) => {
      const { commonest } = (await describeTexts(lines.map((words) => words.join(' ')).join('\n'))).total;
      commonest.all.forEach((phrases, index) => {
        const all = lines.flatMap((words) =>
          words.slice(index).map((_, at) => words.slice(at, at + index + 1).join(' ')),
        );
        const counted = [...new Set(all)]
          .sort()
          .map((text) => ({ text, count: all.filter((other) => other === text).length }));
        assert.deepEqual(phrases, counted.sort((a, b) => b.count - a.count).slice(0, 20));
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  it('draws the same sample from the same seed, and another from another', async () => {
    const corpus = [fileOf(babble(6000))];
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => describeFiles(corpus, { sample: 50, seed })),
    );
    assert.deepEqual(first, again);
    assert.notDeepEqual(first.total.commonest, other.total.commonest);
    assert.ok(Math.abs(first.total.words - 3000) < 600);
    assert.equal(first.total.lines, 200);
  });

  it('measures a Word document by its prose, a paragraph a line', async () => {
    const { total } = await describeFiles([fileOf(WRITERS.docx(['One two.', 'Three.']), 'a.docx')]);
    assert.deepEqual(sizeOf(total), [1, 2, 3, 16, 3]);
  });

  it('names what it could not read, and describes the rest', async () => {
    const folder = folderOf({ 'good.txt': 'One two.\n', 'bad.docx': 'PK\x03\x04', 'empty.txt': '' });
    const { total, failures } = await describeFiles([folder, join(folder, 'gone.txt')]);
    assert.deepEqual(sizeOf(total), [1, 1, 2, 9, 2]);
    assert.deepEqual(
      failures.map(({ path }) => path),
      ['gone.txt', 'bad.docx'].map((name) => join(folder, name)),
    );
  });

  it('refuses a corpus without words', () => assert.rejects(describeTexts('12 34\n'), /no prose in .*corpus\.txt/));
});

describe('frequencies', () => {
  it('gives the shares of rare words, and how many words cover the text', () => {
    const { once, underTen, cover50, cover90, spectrum, coverage } = frequenciesOf(Uint32Array.of(1, 10, 1, 6, 2));
    assert.deepEqual(
      [once, underTen],
      [
        { ofWords: 0.4, ofText: 0.1 },
        { ofWords: 0.8, ofText: 0.5 },
      ],
    );
    assert.deepEqual([cover50, cover90], [1, 3]);
    assert.deepEqual(
      spectrum.map(({ from, to, words }) => `${from}-${to} ${words}`),
      ['1-1 2', '2-3 1', '4-7 1', '8-15 1'],
    );
    assert.deepEqual(
      coverage.map(({ share }) => share),
      [0.5, 0.8, 0.9, 0.95, 1],
    );
  });

  it('calls a word common from one occurrence in 100,000', () => {
    assert.equal(frequenciesOf(Uint32Array.of(199_997, 2, 1)).common.ofWords, 2 / 3);
  });
});
