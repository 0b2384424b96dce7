import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { installedPath } from '../../src/install';
import { DEFAULT_LANGUAGE } from '../../src/languages/packs';
import { folderOf } from '../folders';
import { offerAt } from '../predict/writer';

describe('a language pack', () => {
  it('is used under a new id, by the command as it was built', () => {
    const root = folderOf();
    for (const path of ['dist', join('models', DEFAULT_LANGUAGE)]) {
      cpSync(installedPath(path), join(root, path), { recursive: true });
    }
    const predict = () =>
      execFileSync(
        process.execPath,
        [join(root, 'dist', 'cli.js'), 'predict', 'Das ist nicht gut, diese Geschwindigk'],
        {
          encoding: 'utf8',
        },
      );
    assert.doesNotMatch(predict(), /Geschwindigkeit/);
    cpSync(installedPath('models', 'de'), join(root, 'models', 'xx'), { recursive: true });
    assert.match(predict(), /Geschwindigkeit/);
  });

  for (const [text, isNewSentence] of [
    ['Это было в 1990 г. ▮', false],
    ['Это было в Москве. ▮', true],
    ['Das ist nicht gut, vgl. ▮', false],
    ['We bought tea, milk etc. ▮', false],
  ]) {
    it(`says that "${text}" ${isNewSentence ? 'starts a' : 'starts no'} sentence`, async () => {
      const { words } = await offerAt(text);
      assert.equal(
        words.every((word) => /^\p{Lu}/u.test(word)),
        isNewSentence,
        words.join(),
      );
    });
  }
});
