import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { installedPath } from '../src/install';
import { fileOf } from './folders';

const PROGRAM = `
import { createEngine, train } from 'foreword';
const { words } = await train({ corpus: ['kites.txt'], out: 'kites.fwm' });
const own = await createEngine({ models: ['kites.fwm'], alone: true });
const engine = await createEngine();
console.log(JSON.stringify([words, (await own.predict('Red kites ')).words[0].word, await engine.predict('Thank you very m')]));
`;

describe('the package', () => {
  let folder;
  before(() => {
    folder = dirname(fileOf('Red kites circle.\n'.repeat(5), 'kites.txt'));
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(installedPath(), join(folder, 'node_modules', 'foreword'), 'junction');
  });
  const node = (...args) => JSON.parse(execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' }));

  it('trains, and predicts what the command line prints', () => {
    writeFileSync(join(folder, 'program.mjs'), PROGRAM);
    const printed = node(installedPath('dist', 'cli.js'), 'predict', '--json', 'Thank you very m');
    assert.deepEqual(node('program.mjs'), [15, 'circle', printed]);
  });

  it('has types that catch a wrong call, and only that', () => {
    const file = join(folder, 'program.mts');
    writeFileSync(file, `${PROGRAM}await engine.predict(42);`);
    const options = { strict: true, module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2023, types: [] };
    const faults = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
    assert.deepEqual(
      faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' ')),
      ["Argument of type 'number' is not assignable to parameter of type 'string'."],
    );
  });
});
