import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { levelsOf, scoreOf } from '../../../src/ngram/backoff';
import type { Model } from '../../../src/ngram/model';
import { END, START, UNKNOWN } from '../../../src/text/tokens';
import { readArpa } from '../../../src/train/arpa/read';
import { checkOutput } from '../../../src/train/check-output';
import type { Estimate } from '../../../src/train/estimate/ngrams';
import { runImport } from '../../../src/train/pipeline';
import { fileOf } from '../../folders';
import { assertNear, assertSumsToOne, babble, KENLM, modelFrom, scoreAfter, trained, wordsAfter } from '../corpora';

const fixture = (name: string) => readFileSync(join(KENLM, name), 'utf8');
const REFERENCE = join(KENLM, 'order4.arpa.gz');

function entriesOf(arpa: string): Map<string, number[]> {
  const rows = arpa.split('\n').map((line) => line.split('\t'));
  return new Map(
    rows.filter((row) => row.length > 1).map(([score, ngram, backoff = '0']) => [ngram, [+score, +backoff]]),
  );
}

/** The look-up structure of a model, over figures that have not been quantised. */
function exactContexts({ layers }: Estimate) {
  function get(context: readonly number[]) {
    let node = 0;
    for (const [depth, id] of context.entries()) {
      const { starts, ids } = layers[depth];
      const index = ids.subarray(starts[node], starts[node + 1]).indexOf(id);
      if (index < 0) return undefined;
      node = starts[node] + index;
    }
    const { starts, ids, scores, backoffs } = layers[context.length];
    const scoreAt = (index: number) => Math.log10(scores[starts[node] + index]);
    return { ids: ids.subarray(starts[node], starts[node + 1]), scoreAt, backoff: Math.log10(backoffs[node]) };
  }
  return { get };
}

function assertKenlmScores(model: Model, tolerance: number): void {
  const expected = fixture('scores.tsv').trim().split('\n');
  const { vocabulary } = model;
  fixture('test.txt')
    .trim()
    .split('\n')
    .forEach((line, index) => {
      const tokens = [START, ...line.split(' '), END].map((token) => (vocabulary.idOf(token) < 0 ? UNKNOWN : token));
      const ids = tokens.map((token) => vocabulary.idOf(token));
      const total = ids.slice(1).reduce((sum, id, at) => sum + scoreOf(levelsOf(model, ids.slice(0, at + 1)), id), 0);
      const [score, unknown] = expected[index].split('\t').map(Number);
      assertNear(total, score, tolerance);
      assert.equal(tokens.filter((token) => token === UNKNOWN).length, unknown);
    });
}

const imported = async (arpa: string, maxSize?: number) =>
  modelFrom((await runImport({ arpa, out: 'm.fwm', maxSize })).chunks[0]);

function arpaOf(...orders: string[][]): string {
  const header = orders.map((lines, index) => `ngram ${index + 1}=${lines.length}\n`).join('');
  const entry = (line: string) => line.replace(/^\S+/, (probability) => `${Math.log10(Number(probability))}`);
  const sections = orders.map((lines, index) => `\n\\${index + 1}-grams:\n${lines.map(entry).join('\n')}\n`);
  return `\n\\data\\\n${header}${sections.join('')}\n\\end\\\n`;
}

const SMALL = arpaOf(['0 <s>', '0.2 </s>', '0.4 a', '0.3 b', '0.1 c'], ['0.5 a b', '0.6 <s> a'], ['0.7 a b c']);

describe('ARPA output', () => {
  it("has KenLM's n-grams, and its figures within 1e-4", async () => {
    const { bytes } = await trained(fixture('train.txt'), { tokenized: true, order: 4, out: 'model.arpa' });
    const ours = entriesOf(bytes.toString());
    const theirs = entriesOf(gunzipSync(readFileSync(REFERENCE)).toString());
    assert.deepEqual([...ours.keys()].sort(), [...theirs.keys()].sort());
    for (const [ngram, figures] of theirs) {
      figures.forEach((figure, index) => assert.ok(Math.abs(ours.get(ngram)![index] - figure) < 1e-4, ngram));
    }
  });

  it("gives KenLM's sentence scores through the backoff look-up", async () => {
    const { bytes } = await trained(fixture('train.txt'), { tokenized: true, order: 4, out: 'model.arpa' });
    const arpa = fileOf(bytes, 'model.arpa');
    const { vocabulary } = await imported(arpa);
    assertKenlmScores({ order: 4, vocabulary, contexts: exactContexts(await readArpa(arpa, 16e6)) } as never, 1e-5);
  });

  for (const recipe of ['kneser-ney', 'stupid-backoff', 'katz', 'content-words'] as const) {
    it(`has no positive logarithm with the ${recipe} recipe, and can be imported`, async () => {
      const { bytes } = await trained(babble(3000), { recipe, out: 'model.arpa' });
      assert.ok([...entriesOf(bytes.toString()).values()].every(([score]) => score <= 0));
      assert.ok((await imported(fileOf(bytes))).vocabulary.size > 100);
    });
  }

  for (const recipe of ['lookup', 'interpolated'] as const) {
    it(`is refused for the ${recipe} recipe`, () =>
      assert.rejects(trained('One two.', { recipe, out: 'model.arpa' }), /ARPA holds probabilities/));
  }

  it('is gzipped if its name says so, and can then be written over', async () => {
    const { bytes, summary } = await trained(babble(3000), { out: 'model.arpa.gz' });
    assert.deepEqual(gunzipSync(bytes), (await trained(babble(3000), { out: 'model.arpa' })).bytes);
    assert.equal(summary.bytes, bytes.length);
    await checkOutput(fileOf(bytes, 'model.arpa.gz'));
    await assert.rejects(checkOutput('model.arpa.xz'), /name it \*\.fwm/);
  });

  it('leaves tokens untouched, and is not pruned to the budget', async () => {
    const { bytes } = await trained('The the, 42\r\n\nthe\tx\n', {
      tokenized: true,
      order: 2,
      out: 'a.ARPA',
      maxSize: 0.001,
    });
    const bigrams = [...entriesOf(bytes.toString()).keys()].filter((ngram) => ngram.includes(' '));
    const expected = ['<s> The', 'The the,', 'the, 42', '42 </s>', '<s> </s>', '<s> the', 'the x', 'x </s>'];
    assert.deepEqual(bigrams.sort(), expected.sort());
  });
});

describe('a model file', () => {
  it("gives KenLM's sentence scores but for quantisation", async () => {
    assertKenlmScores((await trained(fixture('train.txt'), { tokenized: true, order: 4 })).model, 0.005);
  });
});

describe('importing ARPA', () => {
  it("keeps the scores of KenLM's gzipped model", async () => assertKenlmScores(await imported(REFERENCE), 0.005));

  it('prunes to the budget', async () => {
    const { chunks, summary } = await runImport({ arpa: REFERENCE, out: 'm.fwm', maxSize: 0.03 });
    assert.ok(summary.bytes <= 30_000 && summary.bytes > 25_000, `${summary.bytes}`);
    assert.deepEqual(wordsAfter(modelFrom(chunks[0]), 'the united'), ['states']);
    assertSumsToOne(modelFrom(chunks[0]), 0.1);
  });

  it('starts afresh after a sentence, and passes over punctuation that the model lacks', async () => {
    const model = await imported(REFERENCE);
    assert.deepEqual(wordsAfter(model, 'The “United”'), ['states']);
    assert.deepEqual(wordsAfter(model, 'the united.', 3), wordsAfter(model, '', 3));
  });

  it('keeps an n-gram whose suffix was pruned, and gives the suffix its backed-off score', async () => {
    const model = await imported(fileOf(SMALL.replaceAll('\n', '\r\n')));
    assertNear(scoreAfter(model, 'c a b', 'c'), 0.7);
    assertNear(scoreAfter(model, 'c b', 'c'), 0.1);
    assertSumsToOne(model, 1e-3);
  });

  it('merges the spellings of a word, and remembers the usual one', async () => {
    const unigrams = ['0 <s>', '0.3 </s>', '0.3 new', '0.1 New', '0.1 York', '0.2 car'];
    const model = await imported(
      fileOf(arpaOf(unigrams, ['0.8 New York', '0.4 new car', '0.3 <s> New', '0.1 <s> new'])),
    );
    assertNear(scoreAfter(model, '', 'new'), 0.4);
    assertNear(scoreAfter(model, 'car new', 'york'), 0.25 * 0.8);
    assert.deepEqual(wordsAfter(model, 'car NEW', 3), ['car', 'new', 'York']);
  });

  it('offers no word that has a control character', async () => {
    const model = await imported(fileOf(arpaOf(['0.5 red\x1b[31m', '0.3 a\u202eb', '0.2 plain'])));
    assert.deepEqual(wordsAfter(model, '', 3), ['plain']);
  });

  it('passes over orders above the fifth', async () => {
    const higher = [2, 3, 4, 5, 6].map((order) => [`0.9 ${'a '.repeat(order)}`]);
    assert.equal((await imported(fileOf(arpaOf(['0.5 a', '0.5 b'], ...higher)))).order, 5);
  });

  for (const [fault, text, message] of [
    ['prose', 'Dear reader,\n', /not an ARPA file/],
    ['a file that is cut off', SMALL.slice(0, SMALL.indexOf('\\3-grams')), /cut off/],
    ['a wrong count', SMALL.replace('2=2', '2=3'), /line \d+: there are fewer 2-grams/],
    ['a probability that is no number', SMALL.replace('-1 c', 'x c'), /line 12: expected the logarithm/],
    ['a word that is not listed', SMALL.replace('a b c', 'a b d'), /"d" is not among the 1-grams/],
    ['too many n-grams', SMALL.replace('3=1', '3=900000000'), /the limit is 50 million/],
    ["IRSTLM's intermediate format", `iARPA\n${SMALL}`, /compile-lm/],
  ] as const) {
    it(`refuses ${fault}, naming the file`, async () => {
      const path = fileOf(text, 'bad.arpa');
      await assert.rejects(
        imported(path),
        (error: Error) => error.message.startsWith(path) && message.test(error.message),
      );
    });
  }

  it('makes a readable model or a plain error of any mangled file', async () => {
    const fields = SMALL.split(/(\s)/);
    const junk = fc.constantFrom(
      '',
      '\n',
      '<s>',
      '</s>',
      '<unk>',
      'A',
      'c',
      '0',
      '-1e999',
      'NaN',
      '-99',
      '\\end\\',
      'é',
      'x'.repeat(300),
    );
    const edits = fc.array(fc.tuple(fc.nat(fields.length - 1), junk), { maxLength: 3 });
    const property = fc.asyncProperty(edits, async (changes) => {
      const path = fileOf(changes.reduce((list, [at, field]) => list.with(at, field), fields).join(''));
      const product = await runImport({ arpa: path, out: 'm.fwm' }).catch((error: Error) => {
        assert.ok(error.message.startsWith(path) && (error.cause as Error).name === 'Error', error.stack);
      });
      if (product) assert.ok(scoreAfter(modelFrom(product.chunks[0]), 'a b', END) >= 0);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
