// The CPU time of a key in the middle of a long source file, beside that in a short one. The source is Foreword's own.
import { createEngine } from '../../../src/engine/node';
import { installedPath } from '../../../src/install';
import { filesOf } from './sources';

const TYPED = {
  'in a comment': '// Returns the number of words that the document has above the cursor.\n',
  'in code': 'const counted = words.filter((word) => word.startsWith(`${prefix} `)).length;\n',
};
const ROUNDS = 4;

export async function keyCost() {
  const files = filesOf('typescript', [installedPath('src')], Infinity).map(({ text }) => text);
  // Whole files, so that the middle is between two of them.
  const half = (lines) => {
    let text = '';
    for (let at = 0, count = 0; count < lines / 2; at++) {
      const file = files[at % files.length];
      if (file.split('\n').length > 60) continue;
      [text, count] = [text + file, count + file.split('\n').length - 1];
    }
    return text;
  };
  const engine = await createEngine();
  const cursors = {};
  for (const lines of [200, 20_000]) {
    const text = half(lines);
    await engine.open(`${lines} lines`, { text: `${text}// \n${text}`, syntax: 'source:typescript' });
    await engine.suggest({ document: `${lines} lines`, offset: text.length + 3 });
    cursors[`${lines} lines`] = text.length;
  }
  const rows = {};
  for (const [name, typed] of Object.entries(TYPED)) {
    const least = {};
    for (let round = 0; round < ROUNDS; round++) {
      for (const [document, start] of Object.entries<number>(cursors)) {
        await engine.edit(document, [{ from: start, to: start, text: '\n' }]);
        const before = process.cpuUsage();
        for (const [at, text] of [...typed].entries()) {
          await engine.edit(document, [{ from: start + at, to: start + at, text }]);
          await engine.suggest({ document, offset: start + at + 1, ghosts: 1 });
        }
        const { user, system } = process.cpuUsage(before);
        least[document] = Math.min(least[document] ?? Infinity, Math.round((user + system) / typed.length) / 1000);
        await engine.edit(document, [{ from: start, to: start + typed.length + 1, text: '' }]);
      }
    }
    rows[`ms for a key ${name}`] = { ...least, ratio: Number((least['20000 lines'] / least['200 lines']).toFixed(2)) };
  }
  return rows;
}
