import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadModel } from '../../src/disk/model-file';
import { train } from '../../src/train/train';
import type { Progress } from '../../src/work/progress';
import { fileOf, folderOf } from '../folders';
import { babble, trained, wordsAfter } from './corpora';

describe('training on other threads', () => {
  // Padded, since only a corpus of some size is read on several threads.
  const texts = [1, 2, 3, 4].map((seed) => babble(4000, seed).replaceAll(' ', ' '.repeat(30 * seed)));
  const largeCorpus = () => folderOf(Object.fromEntries(texts.map((text, index) => [`${index}.txt`, text])));

  it('writes the same bytes however the work falls to the threads, with progress that only rises', async () => {
    const out = join(folderOf(), 'new folder', 'model.fwm');
    const progress: Progress[] = [];
    await train(
      { corpus: [largeCorpus()], out, lines: 'items', maxSize: 0.05 },
      { onProgress: (step) => progress.push(step) },
    );
    const first = readFileSync(out);
    await train({ corpus: [fileOf(texts.join(''))], out, lines: 'items', maxSize: 0.05 });
    assert.ok(first.equals(readFileSync(out)));
    assert.deepEqual([...new Set(progress.map(({ phase }) => phase))], ['reading', 'counting', 'packing', 'testing']);
    assert.ok(progress.every(({ share }, index) => share <= 1 && share >= (progress[index - 1]?.share ?? 0)));
  });

  for (const phase of ['reading', 'counting', 'packing', 'testing']) {
    it(`leaves the previous model and no other file when cancelled while ${phase}`, async () => {
      const { bytes } = await trained('Red kites circle.');
      const folder = folderOf({ 'model.fwm': bytes });
      const controller = new AbortController();
      const onProgress = (progress: Progress) => progress.phase === phase && controller.abort();
      const request = { corpus: [fileOf(texts[0])], out: join(folder, 'model.fwm') };
      await assert.rejects(train(request, { onProgress, signal: controller.signal }), { name: 'AbortError' });
      assert.deepEqual([readdirSync(folder), readFileSync(request.out)], [['model.fwm'], bytes]);
    });
  }

  it('leaves the previous model when there is no prose', async () => {
    const out = fileOf((await trained('Red kites circle.')).bytes, 'model.fwm');
    await assert.rejects(train({ corpus: [folderOf()], out }), /no prose/);
    assert.deepEqual(wordsAfter(await loadModel(out), 'Red kites'), ['circle']);
  });

  for (const name of ['thesis.md', 'thesis.fwm', 'thesis.arpa']) {
    it(`refuses to overwrite ${name} when it is not a model`, async () => {
      const out = fileOf('My only copy.', name);
      await assert.rejects(train({ corpus: [out], out }), {
        message: `${out}: it is not a model, so it will not be overwritten`,
      });
      assert.equal(readFileSync(out, 'utf8'), 'My only copy.');
    });
  }

  it('spares a file that appears while it trains', async () => {
    const out = join(folderOf(), 'model.fwm');
    const onProgress = () => writeFileSync(out, 'My only copy.');
    await assert.rejects(train({ corpus: [fileOf('Red kites.')], out }, { onProgress }), /not a model/);
  });

  it('sweeps up the draft of a killed run, and no other', async () => {
    const dead = spawnSync(process.execPath, ['-e', '']).pid;
    const others = [`model.fwm.draft-${process.ppid}`, 'model.fwm.draft-notes'];
    const folder = folderOf(Object.fromEntries([`model.fwm.draft-${dead}`, ...others].map((name) => [name, 'x'])));
    await train({ corpus: [fileOf('Red kites.')], out: join(folder, 'model.fwm') });
    assert.deepEqual(readdirSync(folder).sort(), ['model.fwm', ...others]);
  });
});
