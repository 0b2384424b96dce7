import assert from 'node:assert/strict';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { tokensOf } from '../../src/text/scanner';
import { END, START } from '../../src/text/tokens';
import { runTraining } from '../../src/train/pipeline';
import { fileOf, folderOf } from '../folders';
import { assertSumsToOne, babble, modelFrom, trained, wordsAfter } from './corpora';

describe('training', () => {
  it('learns from a few sentences, and reports no accuracy for them', async () => {
    const { model, summary } = await trained('Red kites circle slowly. Grey herons wait.\n');
    assert.deepEqual(wordsAfter(model, 'Red kites'), ['circle']);
    assert.deepEqual([summary.files, summary.words, summary.vocabulary, summary.heldOut], [1, 7, 7, undefined]);
  });

  it('learns from a single word', async () =>
    assert.deepEqual(wordsAfter((await trained('hello')).model, ''), ['hello']));

  it('has exactly the n-grams that reach the minimum count, at any order', async () => {
    const lines = fc.array(fc.array(fc.constantFrom('a', 'b', 'c'), { maxLength: 9 }), { maxLength: 12 });
    const property = fc.asyncProperty(
      lines,
      fc.integer({ min: 1, max: 5 }),
      fc.integer({ min: 1, max: 3 }),
      async (more, order, minCount) => {
        const sentences = [[...'aaabbbccc'], ...more];
        const counts = new Map<string, number>();
        for (const tokens of sentences.map((words) => [START, ...words, END])) {
          for (let from = 0; from < tokens.length; from++) {
            for (let to = from + 2; to <= Math.min(from + order, tokens.length); to++) {
              const ngram = tokens.slice(from, to).join(' ');
              counts.set(ngram, (counts.get(ngram) ?? 0) + 1);
            }
          }
        }
        const text = sentences.map((words) => `${words.join(' ')}\n`).join('');
        const { model } = await trained(text, { tokenized: true, order, minCount });
        const spell = (ids: number[]) => ids.map((id) => model.vocabulary.tokenOf(id)).join(' ');
        const ngrams = [...model.contexts]
          .slice(1)
          .flatMap(([context, { ids }]) => Array.from(ids, (id) => spell([...context, id])));
        assert.deepEqual(ngrams.sort(), [...counts.keys()].filter((ngram) => counts.get(ngram)! >= minCount).sort());
        assertSumsToOne(model, 0.01);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('remembers how a word is spelled inside a sentence', async () => {
    const text =
      'However, we use JavaScript. However, NASA and Ann don’t, however. Suddenly the ΟΔΟΣ ends. In May we may, or may not.';
    const { vocabulary } = (await trained(text)).model;
    const spellings = ['however', 'JavaScript', 'NASA', 'Ann', "don't", 'suddenly', 'ΟΔΟΣ', 'may'];
    assert.deepEqual(
      tokensOf(spellings.join(' ')).map((token) => vocabulary.spellingOf(vocabulary.idOf(token))),
      spellings,
    );
    assert.equal(vocabulary.capitalShareOf(vocabulary.idOf('may')), 1 / 3);
  });

  it('folds the case of a tokenized corpus, and starts afresh after each sentence', async () => {
    const { model, summary } = await trained('We love New York .\nThey left New York .\nWe stay .\n', {
      tokenized: true,
    });
    assert.deepEqual(wordsAfter(model, 'in new'), ['York']);
    assert.deepEqual(wordsAfter(model, 'They left.'), ['we']);
    assert.equal(summary.words, 13);
  });

  it('lets the heavier part decide', async () => {
    const parts = ['green tea\n'.repeat(3), 'green fields\n'.repeat(2)];
    assert.deepEqual(wordsAfter((await trained(parts)).model, 'green'), ['tea']);
    assert.deepEqual(wordsAfter((await trained(parts, { weights: [1, 4] })).model, 'green'), ['fields']);
    assert.deepEqual((await trained(parts, { weights: [2, 2] })).bytes, (await trained(parts)).bytes);
    await assert.rejects(trained(parts, { weights: [1] }), /one weight for each file or folder: 2, not 1/);
  });

  it('samples the same paragraphs for the same seed', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => trained(babble(9000), { sample: 20, seed })),
    );
    assert.deepEqual(first.bytes, again.bytes);
    assert.notDeepEqual(first.bytes, other.bytes);
    assert.ok(Math.abs(first.summary.words - 1800) < 500, `${first.summary.words}`);
  });

  it('fills most of a budget and never exceeds it', async () => {
    for (const maxSize of [0.006, 0.015]) {
      const { bytes, model } = await trained(babble(6000), { maxSize });
      assert.ok(bytes.length <= maxSize * 1e6 && bytes.length > maxSize * 0.85e6, `${bytes.length}`);
      assertSumsToOne(model, 0.1);
    }
  });

  it('measures accuracy on text that its twin has not seen, beside the model in use', async () => {
    const inUse = fileOf((await trained('Nothing alike.')).bytes, 'other.fwm');
    const { summary } = await trained(babble(6000), { inUse });
    const { trained: fresh, inUse: other } = summary.heldOut!;
    // Half the words are random, so only a model that had seen them could get most of them.
    assert.ok(fresh.top1 > 0.1 && fresh.top1 < fresh.top3 && fresh.top3 < 0.6, JSON.stringify(fresh));
    assert.deepEqual(other, { top1: 0, top3: 0 });
    const seen = await trained(babble(6000), { inUse: fileOf((await trained(babble(6000))).bytes), seed: 2 });
    assert.ok(seen.summary.heldOut!.inUse!.top3 > 0.8);
  });

  it('keeps a model that has learned the held-out text too', async () => {
    const [first, second] = await Promise.all([1, 2].map((seed) => trained(babble(6000), { seed })));
    assert.notDeepEqual(first.summary.heldOut, second.summary.heldOut);
    assert.deepEqual(first.bytes, second.bytes);
  });

  it('names a file that cannot be read, learns none of it, and trains on the rest', async () => {
    const broken = gzipSync(`Quagga.\n${'Old grey herons wait.\n\n'.repeat(150_000)}`).subarray(0, -20);
    const folder = folderOf({ 'a.txt': 'Red kites circle.', 'b.txt.gz': broken });
    const { chunks, summary } = await runTraining({ corpus: [folder, join(folder, 'missing.md')], out: 'm.fwm' });
    assert.deepEqual(
      summary.failures.map(({ path }) => path),
      [join(folder, 'missing.md'), join(folder, 'b.txt.gz')],
    );
    assert.deepEqual([summary.files, summary.words], [1, 3]);
    assert.equal(modelFrom(chunks[0]).vocabulary.idOf('quagga'), -1);
  });

  it('refuses a corpus without prose, and options out of range', async () => {
    await assert.rejects(trained('12 + 30 = 42\n'), /no prose in .*corpus\.txt/);
    await assert.rejects(trained('one two', { minCount: 2 }), /leave no words/);
    await assert.rejects(trained('one two', { order: 6 }), /Order must be a whole number from 1 to 5/);
  });
});
