import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import manifest from '../package.json';
import { findCorpus } from '../src/disk/find-corpus';
import { createEngine } from '../src/engine/node';
import { folderOf } from './folders';
import { assertNear, modelFrom, scoreAfter, wordsAfter } from './train/corpora';

const fixture = (name: string) => join(__dirname, 'fixtures', 'version-0.1.1', name);
const SETTINGS = JSON.parse(readFileSync(fixture('settings.json'), 'utf8'));

/** As 0.1.1 itself read them. */
const MODELS = {
  'kneser-ney.fwm': { ngrams: 162, hunts: 0.483258 },
  'lookup.fwm': { ngrams: 109, hunts: 22.189477 },
};

const wordsAt = async (engine, text) => (await engine.predict(text)).words.map(({ word }) => word);

describe('what version 0.1.1 left', () => {
  for (const [name, { ngrams, hunts }] of Object.entries(MODELS)) {
    it(`opens ${name} whole, with the same scores and spellings`, () => {
      const model = modelFrom(readFileSync(fixture(name)));
      assert.equal(model.ngrams, ngrams);
      assertNear(scoreAfter(model, 'the glimmerfox', 'hunts'), hunts);
      assert.deepEqual(wordsAfter(model, 'keeps bees in'), ['Jyväskylä']);
    });

    it(`suggests from ${name}, alone and blended`, async () => {
      for (const alone of [true, false]) {
        const engine = await createEngine({ models: [fixture(name)], alone });
        assert.ok((await wordsAt(engine, 'The glimmerfox hunts ve')).includes('velvet'));
      }
    });
  }

  it('has settings that are all still declared, and take the same values', () => {
    const declared = Object.assign(
      {},
      ...[manifest.contributes.configuration].flat().map(({ properties }) => properties),
    );
    for (const [name, value] of Object.entries(SETTINGS)) {
      assert.equal(declared[name]?.type, Array.isArray(value) ? 'array' : typeof value, name);
      assert.ok(declared[name].enum?.includes(value) ?? true, name);
    }
  });

  it('has settings that still steer suggestions', async () => {
    const { blend, modelFiles, adapt, eagerness, blockedWords } = Object.fromEntries(
      Object.keys(SETTINGS).map((name) => [name.replace('foreword.', ''), SETTINGS[name]]),
    );
    const engine = await createEngine({
      models: modelFiles.map(fixture),
      alone: !blend,
      adapt,
      eagerness,
      blockedWords,
    });
    const words = await wordsAt(engine, 'The glimmerfox ');
    assert.deepEqual([words[0], words.includes('hunts')], ['sleeps', false]);
  });

  it('has settings that still keep files out', async () => {
    const notes = { 'a.md': 'Text', 'diary/b.md': 'Text', 'c.private.md': 'Text' };
    async function found(settings) {
      const { files } = await findCorpus([folderOf({ ...notes, '.vscode/settings.json': JSON.stringify(settings) })]);
      return files.map(({ path }) => basename(path));
    }
    assert.deepEqual(await found(SETTINGS), []);
    assert.deepEqual(await found({ ...SETTINGS, 'foreword.enabled': true }), ['a.md']);
  });
});
