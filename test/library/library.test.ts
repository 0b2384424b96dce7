import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { mkdir, rename, unlink, writeFile } from 'node:fs/promises';
import { DISK, portablePath } from '../../src/disk/file-system';
import { Library } from '../../src/library/library';
import { folderOf } from '../folders';

const FILES = {
  ...DISK,
  createFolder: async (path) => void (await mkdir(path, { recursive: true })),
  write: writeFile,
  rename,
  delete: unlink,
};

/** A library with a model whose successor has been trained, as two windows see it. */
async function retrained(files = FILES) {
  const folder = `${portablePath(folderOf())}/models`;
  const [library, other] = [new Library(files, folder), new Library(FILES, folder)];
  const model = await other.newLocation();
  writeFileSync(model, 'old');
  await other.amend(model, () => ({ name: 'Notes', enabled: true }));
  const draft = library.draftOf(model);
  const finish = () => (writeFileSync(draft, 'new'), library.replace(model, draft, () => ({ options: { order: 2 } })));
  return { folder, library, other, model, finish };
}

describe('the library', () => {
  it('keeps what another window changed while a model was retrained', async () => {
    const { other, model, finish, folder } = await retrained();
    await other.amend(model, () => ({ name: 'Letters', enabled: false }));
    const { name, enabled, options } = (await finish())!;
    assert.deepEqual([name, enabled, options], ['Letters', false, { order: 2 }]);
    assert.deepEqual([readFileSync(model, 'utf8'), readdirSync(folder).length], ['new', 2]);
  });

  it('does not bring back a model that was deleted while it was retrained, or renamed', async () => {
    const { library, other, model, finish, folder } = await retrained();
    await other.delete(model);
    assert.deepEqual([await finish(), await library.amend(model, () => ({ name: 'Late' }))], [undefined, undefined]);
    assert.deepEqual(readdirSync(folder), []);
  });

  it('leaves no file, at whichever step of a replacement another window deletes the model', async () => {
    for (let step = 0, reached = true; reached; step++) {
      let calls = 0;
      const interrupted = Object.entries(FILES).map(([name, call]) => [
        name,
        async (...input) => {
          if (calls++ === step) await other.delete(model);
          return Reflect.apply(call, FILES, input);
        },
      ]);
      const { other, model, finish, folder } = await retrained(Object.fromEntries(interrupted));
      await finish();
      reached = calls > step;
      assert.equal(readdirSync(folder).length, reached ? 0 : 2, `step ${step}`);
    }
  });

  it('numbers a name that is taken, and loses none of several changes made at once', async () => {
    const { library, model } = await retrained();
    const second = await library.newLocation();
    writeFileSync(second, 'second');
    const changes = [{ name: 'Notes' }, { enabled: true }, { sources: ['file:///a'] }];
    await Promise.all(changes.map((change) => library.amend(second, () => change)));
    assert.deepEqual(
      (await library.list()).map(({ path, card }) => [path, card.name, card.enabled, card.sources.length]),
      [
        [model, 'Notes', true, 0],
        [second, 'Notes 2', true, 1],
      ],
    );
  });

  it('lists a model whose card is damaged, but does not use it', async () => {
    const { library, model } = await retrained();
    writeFileSync(model.replace(/fwm$/, 'json'), '{ "enabled": tr');
    assert.equal((await library.list())[0].card.enabled, false);
  });
});
