import assert from 'node:assert/strict';
import { beforeNextWord } from '../../src/explorer/spacing';
import { evaluationNotes } from '../../src/explorer/tables';

describe('a phrase in the explorer', () => {
  it('gets no space after what opens or joins', () => {
    for (const phrase of [
      '',
      'a ',
      'a\n',
      'a well-',
      'it (',
      'and/',
      'so—',
      'said "',
      '“',
      'sagte „',
      '¿',
      '("',
      'is **',
    ]) {
      assert.equal(beforeNextWord(phrase), phrase);
    }
  });

  it('gets one after a word, or a mark that closes or stands alone', () => {
    for (const phrase of ['a', 'a,', '(a)', '"a"', '„a“', "dogs'", 'a -', 'a --', '-', 'a /', '**a**', '« a »']) {
      assert.equal(beforeNextWord(phrase), `${phrase} `);
    }
  });
});

describe("an evaluation's first line", () => {
  const lineOf = (corpus: string[], trainingWords: number) =>
    evaluationNotes({ corpus, trainingWords, testWords: 1, testName: 'a.md', empty: [], failures: [] })[0];

  it('names the corpus, and says whether it was trained on', () => {
    assert.deepEqual(
      [lineOf(['/home/blog'], 1200), lineOf([...'abcde'], 1), lineOf(['blog'], 0), lineOf([], 0)],
      [
        'Trained on 1,200 words of blog, and tested on 1 word of a.md.',
        'Trained on 1 word of a, b, c, and 2 other sources, and tested on 1 word of a.md.',
        'Tested on 1 word of a.md. Nothing was trained on blog.',
        'Tested on 1 word of a.md.',
      ],
    );
  });
});
