import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { installedPath } from '../../src/install';
import { loadModel } from '../../src/disk/model-file';
import { TRAINING_OPTIONS } from '../../src/train/options/options';
import { fileOf, folderOf } from '../folders';
import { babble, KENLM, trained, wordsAfter } from '../train/corpora';
import { CLI, foreword } from './foreword';

const newModel = () => join(folderOf(), 'my model.fwm');

function assertFails({ status, stdout, stderr }: ReturnType<typeof foreword>, message: RegExp): void {
  assert.deepEqual([status, stdout], [1, '']);
  assert.match(stderr, /^foreword: .*\n$/);
  assert.match(stderr, message);
}

describe('foreword train', () => {
  it('ends with a summary that names the files it could not read', () => {
    const corpus = folderOf({
      'a.md': readFileSync(join(KENLM, 'train.txt'), 'utf8').replaceAll('\n', '\n\n'),
      'b.docx': 'PK\x03\x04',
    });
    const { status, stdout, stderr } = foreword(['train', corpus, '--out', newModel()]);
    assert.deepEqual([status, stderr], [0, '']);
    assert.match(stdout, /^Learned 10,\d+ words from 1 file\.\nThe model has a vocabulary of 2,\d+ words .* KB\.\n/);
    assert.match(stdout, /held-out words: top-1 [\d.]+%, top-3 [\d.]+% \(the model in use: top-1 [\d.]+%/);
    assert.match(stdout, /Could not read .*b\.docx: /);
  });

  for (const [kind, huge] of [
    ['fills the memory bit by bit', () => '- **a** `b`\n'.repeat(7e5)],
    ['is larger than all of the memory', () => 'It’s long. '.repeat(7e6)],
  ]) {
    it(`names a file that ${kind}, and learns the rest`, () => {
      const corpus = folderOf({ 'a.md': 'Red kites circle.', 'huge.md': huge() });
      const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=48' };
      const { stdout } = foreword(['train', corpus, '--out', newModel()], { env });
      assert.match(stdout, /^Learned 3 words[^]*huge\.md: there is not enough memory for it/);
    });
  }

  it('reads standard input', async () => {
    const out = newModel();
    const { stdout } = foreword(['train', '-', '--out', out, '--order', '2', '--json'], {
      input: 'Red kites circle slowly.',
    });
    const model = await loadModel(out);
    assert.deepEqual([JSON.parse(stdout).words, model.order, wordsAfter(model, 'kites')], [4, 2, ['circle']]);
  });

  it('has the options that the editor and the manual have', () => {
    const help = foreword(['train', '--help']).stdout;
    const manual = readFileSync(installedPath('docs', 'trainer.md'), 'utf8');
    for (const name of Object.keys(TRAINING_OPTIONS)) {
      const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
      assert.ok(help.includes(flag) && manual.includes(flag), flag);
    }
  });

  for (const [fault, args, message] of [
    ['an order out of range', ['--order', '9'], /--order.*from 1 to 5/],
    ['a size that is no number', ['--max-size', 'big'], /--max-size.*must be a number/],
    ['a misspelt option', ['--oder', '2'], /unknown option '--oder'/],
    ['an unknown recipe', ['--recipe', 'magic'], /kneser-ney/],
    ['a missing file', [], /no\ufffdsuch\.txt: there is no such file/],
  ] as const) {
    it(`reports ${fault} in one line`, () => {
      assertFails(foreword(['train', 'no\x1bsuch.txt', '--out', newModel(), ...args]), message);
    });
  }

  it('keeps the previous model when the disk fills', async function () {
    if (process.platform === 'win32') this.skip();
    const { bytes } = await trained('Red kites circle.');
    const folder = folderOf({ 'model.fwm': bytes });
    const command = [process.execPath, CLI, 'train', fileOf(babble(20_000)), '--out', join(folder, 'model.fwm')];
    // A limit on the size of files cuts a write short, as a full disk does.
    assertFails(
      spawnSync('sh', ['-c', 'ulimit -f 20; exec "$@"', 'sh', ...command], { encoding: 'utf8' }),
      /model\.fwm: file too large/,
    );
    assert.deepEqual([readdirSync(folder), readFileSync(join(folder, 'model.fwm'))], [['model.fwm'], bytes]);
  });

  it('leaves a model that loads, whenever it is killed', async () => {
    const out = fileOf((await trained('Red kites circle.')).bytes, 'model.fwm');
    const corpus = fileOf(babble(20_000));
    for (const delay of [100, 250, 400, 550, 700]) {
      const child = spawn(process.execPath, [CLI, 'train', corpus, '--out', out], { stdio: 'ignore' });
      const exited = once(child, 'exit');
      await setTimeout(delay);
      child.kill('SIGKILL');
      await exited;
      assert.equal(wordsAfter(await loadModel(out), '').length, 1);
    }
  });
});

describe('foreword import', () => {
  it('makes a model of an ARPA file', async () => {
    const out = newModel();
    assert.match(foreword(['import', join(KENLM, 'order4.arpa.gz'), '--out', out]).stdout, /29,198 n-grams/);
    assert.deepEqual(wordsAfter(await loadModel(out), 'The United'), ['states']);
  });

  it('does not overwrite its own input', () => {
    const arpa = fileOf('\\data\\\nngram 1=1\n\\1-grams:\n-1 a\n\\end\\\n', 'model.arpa');
    assertFails(foreword(['import', arpa, '--out', arpa]), /name it \*\.fwm/);
  });
});
