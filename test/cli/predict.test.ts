import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderOf } from '../folders';
import { foreword } from './foreword';

const predicted = (...args) => JSON.parse(foreword(['predict', '--json', ...args]).stdout);
const wordsAt = (...args) => predicted(...args).words.map(({ word }) => word);
const serve = (requests, ...flags) => {
  const { stdout } = foreword(['serve', ...flags], {
    input: requests.map((request) => JSON.stringify(request)).join('\n'),
  });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
};

describe('predict and serve', () => {
  let folder, model;
  before(() => {
    folder = folderOf();
    model = join(folder, 'own model.fwm');
    writeFileSync(
      join(folder, 'corpus.txt'),
      'The glimmerfox hunts velvet moths. A glimmerfox hunts velvet moths at dusk.\n',
    );
    assert.equal(foreword(['train', join(folder, 'corpus.txt'), '--out', model]).status, 0);
  });

  it('prints a word a line, with its probability and origin', () => {
    const lines = foreword(['predict', 'Thank you very m', '--top', '3']).stdout.trim().split('\n');
    assert.equal(lines.length, 3);
    assert.match(lines[0], /^much +\d+\.\d% +model$/);
  });

  it('takes a text that starts with a dash', () => {
    assert.equal(wordsAt('- Thank you very m')[0], 'much');
  });

  it('gives short ghost text only when it is told to be eager', () => {
    const text = 'What are you waiting f';
    assert.equal(predicted(text).ghost, '');
    assert.match(predicted(text, '--eagerness', 'eager').ghost, /^or/);
  });

  it('gives the ghost text and as many words as are asked for, likeliest first', () => {
    assert.match(predicted('Thank you very m').ghost, /^uch/);
    const probabilities = predicted('We went to the ', '--top', '40').words.map(({ probability }) => probability);
    assert.equal(probabilities.length, 40);
    assert.deepEqual(
      probabilities,
      probabilities.toSorted((a, b) => b - a),
    );
  });

  it('learns from the text unless told not to adapt', () => {
    const text = 'Zorvath smiled. Zorvath left. Zor';
    assert.equal(wordsAt(text)[0], 'Zorvath');
    assert.ok(!wordsAt(text, '--no-adapt').includes('Zorvath'));
  });

  it('uses a model in place of the bundled one, or blended with it', () => {
    assert.deepEqual(wordsAt('Thank you very m', '--model', model), ['moths']);
    assert.equal(wordsAt('Thank you very m', '--blend', model)[0], 'much');
    assert.equal(wordsAt('The glimmerfox hunts ', '--blend', model)[0], 'velvet');
  });

  it('names a bad model and its fault in one line', () => {
    const cut = join(folder, 'cut.fwm');
    writeFileSync(cut, readFileSync(model).subarray(0, -9));
    const { status, stderr } = foreword(['predict', 'The ', '--model', cut]);
    assert.equal(status, 1);
    assert.match(stderr, /^foreword: .*cut\.fwm: .*cut off.*\n$/);
  });

  it('keeps a saved document and forgets an unsaved one', () => {
    const replies = serve([
      ...[{ open: 'markdown' }, { type: 'We met Zorvath there. ' }, { save: true }],
      ...[{ open: 'markdown' }, { type: 'We met Quillemar there. ' }],
      ...[{ open: 'plaintext' }, { type: 'Then Zorv' }, { type: 'ath and Quillem' }],
    ]);
    assert.deepEqual([replies[0], replies[2]], [{}, {}]);
    assert.equal(replies[6].words[0], 'Zorvath');
    assert.ok(!replies[7].words.includes('Quillemar'));
  });

  it('reads each document in the syntax of its language', () => {
    const indented = { type: '    Thank you very m' };
    const [, markdown, , plain] = serve([{ open: 'markdown' }, indented, { open: 'plaintext' }, indented]);
    assert.deepEqual(markdown, { words: [], ghost: '' });
    assert.match(plain.ghost, /^uch/);
  });

  it('serves a programming language in its comments only', () => {
    const [, code, comment] = serve([
      { open: 'python' },
      { type: 'a = "Thank you very m' },
      { type: '"  # Thank you very m' },
    ]);
    assert.deepEqual([code, comment.words[0]], [{ words: [], ghost: '' }, 'much']);
    assert.deepEqual(wordsAt('expor', '--language', 'typescript'), []);
  });

  it("gives a commit message its repository's history and staged files", () => {
    const open = { open: 'git-commit', history: ['Meet Zorvath'], staged: [{ path: 'quillemar.py' }] };
    const [, past, staged] = serve([open, { type: 'Meet Zorv' }, { type: 'ath in quillem' }]);
    assert.deepEqual([past.words[0], staged.words[0]], ['Zorvath', 'quillemar']);
  });

  it('types in front of the text that a document is opened with', () => {
    const ghostAt = (type, after) => serve([{ open: 'markdown', after }, { type }])[1].ghost;
    assert.equal(ghostAt('It was a beau', 'house'), 'tiful ');
    assert.equal(ghostAt('Thank you very m', ' much'), '');
  });

  it('stops at a request that it does not know, naming the line', () => {
    const { status, stderr } = foreword(['serve'], { input: '{"open":"markdown"}\n{"tpye":"a"}\n' });
    assert.equal(status, 1);
    assert.match(stderr, /^foreword: standard input, line 2: expected .*\n$/);
  });
});
