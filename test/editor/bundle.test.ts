import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { ROOT } from './driver/profile';

describe("the code that loads on the extension host's thread", () => {
  it('holds no language pack, model or reader of prose, which belong to the worker', () => {
    const { metafile } = buildSync({
      absWorkingDir: ROOT,
      entryPoints: ['src/editor/start.ts'],
      bundle: true,
      platform: 'node',
      external: ['vscode'],
      write: false,
      metafile: true,
    });
    const files = Object.keys(metafile.inputs);
    assert.ok(files.includes('src/editor/session.ts'));
    const heavy = /^src\/(languages|neural|text\/(private|prose)|predict\/(?!suggestions))/;
    assert.deepEqual(
      files.filter((file) => heavy.test(file)),
      [],
    );
  });
});
