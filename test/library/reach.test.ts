import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { DISK, portablePath } from '../../src/disk/file-system';
import { isSameFolder, overlaps } from '../../src/library/reach';
import { folderOf } from '../folders';

describe("a model's reach", () => {
  const root = portablePath(folderOf({ 'notes/deep/a.md': '', 'notes2/a.md': '' }));
  before(() => symlinkSync(`${root}/notes`, `${root}/alias`, 'junction'));

  it('takes in a workspace folder however the path to its files is spelled', async () => {
    const sources = ['/notes/deep', '/Notes', '/alias/deep/a.md', '', '/notes2'];
    const found = await Promise.all(sources.map((source) => overlaps(DISK, `${root}/notes`, root + source)));
    assert.deepEqual(found, [true, true, true, true, false]);
  });

  it('knows that folder again when it is opened through a link', async () => {
    const found = ['alias', 'notes2'].map((name) => isSameFolder(DISK, `${root}/notes`, `${root}/${name}`));
    assert.deepEqual(await Promise.all(found), [true, false]);
  });
});
