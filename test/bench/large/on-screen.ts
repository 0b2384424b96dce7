import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MODEL_FILE } from '../../../src/large/store';
import { eventually, sleep } from '../../editor/driver/eventually';
import { Profile } from '../../editor/driver/profile';
import { Workbench } from '../../editor/driver/workbench';
import { mb, ms, quantile } from '../editor/figures';
import { addInstantProvider, GHOST, keyTimes } from '../editor/on-screen';
import { sampleProse } from '../editor/prose';

const ROUNDS = 3;
const KEY_MS = 125;
const [ABOVE, TYPED] = [4000, 600];
const SETTINGS = { 'foreword.languages': ['markdown', 'rmd'], 'editor.quickSuggestions': false };

/** The memory of the profile's newest extension host, which holds the workers too. */
function hostMemory({ home }: Profile): number {
  const read = (id: string, name: string) => {
    try {
      return readFileSync(join('/proc', id, name), 'latin1');
    } catch {
      return '';
    }
  };
  const ids = readdirSync('/proc').filter(
    (id) => read(id, 'cmdline').includes('--type=extensionHost') && read(id, 'environ').includes(home),
  );
  return 1024 * Number(/VmRSS:\s*(\d+)/.exec(read(String(Math.max(...ids.map(Number))), 'status'))![1]);
}

function logOf({ data }: Profile): string {
  const logs = readdirSync(join(data, 'logs'), { recursive: true, encoding: 'utf8' });
  return logs
    .filter((name) => name.endsWith('Foreword.log'))
    .map((name) => readFileSync(join(data, 'logs', name), 'utf8'))
    .join('');
}

async function typeSteadily(editor: Workbench, text: string): Promise<void> {
  const start = performance.now();
  for (const [index, key] of [...text].entries()) {
    await sleep(start + index * KEY_MS - performance.now());
    await editor.type(key);
  }
}

/** From the document's text being on screen until Foreword has a status, and until that tells of the large model. */
async function startTimes(editor: Workbench) {
  await editor.page.reload();
  await editor.page.waitForSelector('.monaco-editor .view-line');
  const start = performance.now();
  await editor.page.waitForSelector('.statusbar-item[id*="foreword"]');
  const started = performance.now() - start;
  await editor.page.waitForSelector('.statusbar-item[id*="foreword"] a[aria-label*="with the large model"]');
  return { started, ready: performance.now() - start };
}

export async function benchLargeOnScreen(path: string) {
  const profile = new Profile(SETTINGS);
  addInstantProvider(profile);
  const editor = await Workbench.start(profile);
  const prose = sampleProse(ABOVE + TYPED);
  const [ours, instant]: number[][] = [[], []];
  const starts = [];
  try {
    await editor.restart(undefined, prose.slice(0, ABOVE));
    await typeSteadily(editor, prose.slice(ABOVE, ABOVE + TYPED / 6));
    await editor.press('Control+S');
    const without = hostMemory(profile);

    cpSync(path, join(profile.data, 'User', 'globalStorage', 'foreword.foreword', 'large', MODEL_FILE));
    await editor.restart(undefined, prose.slice(0, ABOVE));
    await editor.seeStatus(/with the large model/);
    await typeSteadily(editor, prose.slice(ABOVE));
    await editor.press('Control+S');
    const added = hostMemory(profile) - without;
    await editor.menu('Turn Off the Large Model');
    const [, inTime, keys] = await eventually(() => [.../in time at (\d+) of (\d+)/.exec(logOf(profile))!]);
    await editor.menu('Turn On the Large Model');

    for (let round = 0; round < ROUNDS; round++) {
      for (const [times, extension] of [
        [ours, 'rmd'],
        [instant, 'qmd'],
      ] as const) {
        times.push(...(await keyTimes(editor, extension, GHOST)));
        await editor.press('Control+S');
      }
    }
    await editor.open('md', prose);
    for (let round = 0; round < ROUNDS; round++) starts.push(await startTimes(editor));
    return {
      'In time, at 8 keys a second': `${((100 * Number(inTime)) / Number(keys)).toFixed(1)}% of ${keys} keys`,
      'Key to ghost text, median': ms(quantile(ours, 0.5)),
      'The same with a provider that answers at once': ms(quantile(instant, 0.5)),
      'Memory added': mb(added),
      'Ready after a window shows its text, median': ms(
        quantile(
          starts.map(({ ready }) => ready),
          0.5,
        ),
      ),
      'Of that, until Foreword is started': ms(
        quantile(
          starts.map(({ started }) => started),
          0.5,
        ),
      ),
    };
  } finally {
    await editor.stop();
  }
}
