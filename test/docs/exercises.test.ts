import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEngine } from '../../src/engine/node';
import { ROOT } from '../editor/driver/profile';
import { exercisesIn } from './exercises';

const SAMPLE = 'docs/walkthrough/sample.md';

describe("the sample's exercises", () => {
  for (const { keys, ghost } of exercisesIn(SAMPLE)) {
    it(`each work when done first: ${keys}`, async () => {
      const engine = await createEngine({ lazy: true });
      assert.match((await engine.predict(readFileSync(join(ROOT, SAMPLE), 'utf8') + keys)).ghost, ghost);
    });
  }
});
