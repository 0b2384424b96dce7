import assert from 'node:assert/strict';
import { join } from 'node:path';
import { evaluationOf } from '../../src/analyze/evaluate/evaluate';
import { typingGuesser } from '../../src/analyze/evaluate/guessers';
import { shareOf } from '../../src/analyze/evaluate/interval';
import { measure } from '../../src/analyze/evaluate/measure';
import { spotCheck } from '../../src/analyze/evaluate/spot-check';
import { paragraphsOfDocument, testTextOf, thinned, wordCountOf } from '../../src/analyze/evaluate/test-text';
import type { EvaluationRequest } from '../../src/analyze/requests';
import { RECIPE_NAMES } from '../../src/train/options/options';
import { fileOf, folderOf } from '../folders';
import { assertNear, babble, trained } from '../train/corpora';

const documentOf = (text: string) => ({ name: 'note', text, syntax: 'plain' as const });
const paragraphsOf = (text: string) => paragraphsOfDocument(documentOf(text));
const measured = async (guesser, text: string) =>
  measure(guesser, testTextOf(await paragraphsOf(text), 1000), () => {});
const evaluated = (text: string, request: Partial<EvaluationRequest>) =>
  evaluationOf({ corpus: [fileOf(text)], lines: 'items', bundled: false, recipes: ['stupid-backoff'], ...request });

describe('measures', () => {
  const list = ['the', 'kites', 'red', 'circle', 'over'];
  const guess = ({ tokens }, at, letters) => (letters === 2 ? [tokens[at]] : list);

  it('count places among all words, those inside a sentence, and those that are no stop words', async () => {
    const { all, midSentence, content } = await measured({ guess }, 'The red kites circle. Slowly, the kites.');
    const figures = ({ words, top1, top3, top5 }) => [words, ...[top1, top3, top5].map(({ value }) => value * words)];
    assert.deepEqual([all, midSentence, content].map(figures), [
      [7, 2, 5, 6],
      [5, 1, 4, 5],
      [5, 0, 3, 4],
    ]);
  });

  it('charge one key for taking a word, and count its space', async () => {
    // "kites" takes 1 key of 5, "slowly" 3 of 6, and "up" both of its own.
    assert.equal((await measured({ guess }, 'kites slowly up')).keystrokesSaved, (4 + 3 + 0) / (6 + 7 + 3));
  });

  it('give the perplexity of the known words, and the share of the others', async () => {
    const score = ({ tokens }, at) => ({ red: -1, kites: -3 })[tokens[at]];
    const { perplexity, unknown } = await measured({ guess, score }, 'red kites circle slowly');
    assert.deepEqual([perplexity, unknown], [100, 0.5]);
  });
});

describe('confidence intervals', () => {
  const clusters = (count: number, trials: number, hits: number) => Array(count).fill({ trials, hits });

  it("are Wilson's for independent words", () => {
    const { low, high } = shareOf([...clusters(25, 1, 1), ...clusters(75, 1, 0)]);
    assertNear(low, 0.1755, 1e-3);
    assertNear(high, 0.343, 1e-3);
  });

  it('count a paragraph whose words all go one way as one trial', () => {
    assertNear(shareOf([...clusters(25, 40, 40), ...clusters(75, 40, 0)]).low, 0.1755, 1e-3);
  });
});

describe('the text to test on', () => {
  it('is thinned evenly, to no more than the limit', async () => {
    const all = await paragraphsOf('one two three\n\n'.repeat(100));
    const kept = thinned(all, 30);
    assert.deepEqual([wordCountOf(kept), all.indexOf(kept.at(-1)) >= 90], [30, true]);
    assert.equal(wordCountOf(thinned(await paragraphsOf('word '.repeat(500)), 30)), 30);
  });

  it('is typed as it was written, and never beyond the letters given', async () => {
    const seen = [];
    let typed = '';
    const guesser = typingGuesser({
      open() {},
      edit: (_, edits) =>
        edits.forEach(({ from, to, text }) => (typed = typed.slice(0, from) + text + typed.slice(to))),
      suggest: ({ offset }) => (seen.push([typed, offset]), { words: [] }),
    } as never);
    const [first, second] = await paragraphsOf('“Well-made,” Ann said.\n\nGo (now).');
    for (const [paragraph, at, letters] of [
      [first, 7, 0],
      [first, 7, 1],
      [first, 8, 0],
      [second, 3, 0],
    ] as const) {
      await guesser.guess(paragraph, at, letters);
    }
    const texts = ['“Well-made,” ', '“Well-made,” A', '“Well-made,” Ann ', '“Well-made,” Ann said.\n\nGo ('];
    assert.deepEqual(
      seen,
      texts.map((text) => [text, text.length]),
    );
  });

  it('gives the spot check the 11th word of up to 100 sentences of more than 20 words', async () => {
    const twenty = 'One two three, four five six seven eight nine ten Eleven b c d e f g h i j';
    const { spots } = spotCheck(await paragraphsOf(`${twenty}. ${twenty} k.\n\n`.repeat(150)));
    assert.deepEqual(
      spots,
      Array(100).fill({ context: 'One two three, four five six seven eight nine ten', word: 'Eleven' }),
    );
    assert.deepEqual(spotCheck(await paragraphsOf(twenty)).spots, []);
  });
});

describe('an evaluation', () => {
  it('scores a recipe as a count by hand does', async () => {
    // "red" starts every sentence, "kites" follows it three times and "hens" twice, and "fly" is new.
    const corpus = 'Red kites.\n'.repeat(3) + 'Red hens.\n'.repeat(2);
    const { results, trainingWords } = await evaluated(corpus, { test: documentOf('Red hens fly. Red kites.') });
    const [{ all, midSentence, perplexity }] = results;
    assert.deepEqual(
      [trainingWords, all.top1.value, all.top3.value, midSentence.top1.value],
      [10, 3 / 5, 4 / 5, 1 / 3],
    );
    assert.equal(perplexity, undefined);
  });

  it('compares every recipe on the same held-out words, and prunes the first', async () => {
    const { results, pruning, trainingWords, testWords } = await evaluated(babble(6000), {
      recipes: undefined,
      holdout: 10,
    });
    assert.deepEqual(
      results.map(({ name, all }) => [name, all.words]),
      RECIPE_NAMES.map((name) => [name, testWords]),
    );
    assert.deepEqual(
      results.filter(({ perplexity }) => perplexity).map(({ name }) => name),
      ['kneser-ney', 'katz'],
    );
    assert.equal(trainingWords + testWords, 6000);
    assert.ok(pruning.length > 3 && pruning.slice(1).every(({ bytes }, at) => bytes < pruning[at].bytes));
    assert.ok(pruning.at(-1).all.top3.value < pruning[0].all.top3.value);
  });

  it('holds out by its seed', async () => {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => evaluated(babble(3000), { seed, holdout: 20 })),
    );
    assert.deepEqual(first.results[0].all, again.results[0].all);
    assert.notDeepEqual(first.results[0].all, other.results[0].all);
  });

  it('does not train on a test file or an open document that lies in the corpus', async () => {
    const text = 'Blue herons wade.\n'.repeat(5);
    const folder = folderOf({ 'a.txt': 'Red kites circle.\n'.repeat(5), 'b.txt': text });
    const path = join(folder, 'b.txt');
    for (const test of [[path], { ...documentOf(text), path }]) {
      const { trainingWords, results } = await evaluated('', { corpus: [folder], test });
      assert.deepEqual([trainingWords, results[0].all.top5.value], [15, 0]);
    }
    await assert.rejects(evaluated('', { corpus: [path], test: [path] }), /no prose apart from the text to test on/);
  });

  it('tests finished models, and the ranked predictor that blends them', async () => {
    const text = 'Zorvath the bold rode to Quellin with his friends.';
    const models = [{ name: 'mine', path: fileOf((await trained(`${text}\n`.repeat(20))).bytes, 'mine.fwm') }];
    const { results } = await evaluationOf({ corpus: [], test: documentOf(text), models });
    const [mine, bundled, ranked] = results.map(({ all }) => all.top3.value);
    assert.deepEqual(
      results.map(({ name }) => name),
      ['mine', 'bundled (en)', 'Foreword, blended and ranked'],
    );
    assert.ok(mine === 1 && ranked > bundled + 0.3, `${mine} ${bundled} ${ranked}`);
  });

  it('says when a holdout is empty, and when a recipe leaves nothing', async () => {
    await assert.rejects(evaluated('One line.\n', {}), /2% holdout of this corpus has no words/);
    const recipes = ['stupid-backoff', 'katz'] as const;
    assert.deepEqual((await evaluated('Red kites.\n', { recipes, test: documentOf('Red') })).empty, ['stupid-backoff']);
  });
});
