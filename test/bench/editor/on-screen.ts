import { join } from 'node:path';
import { sleep } from '../../editor/driver/eventually';
import { Profile, write } from '../../editor/driver/profile';
import { Workbench } from '../../editor/driver/workbench';
import { ms, quantile } from './figures';
import { sampleProse } from './prose';

const STARTS = 5;
const ROUNDS = 3;
const PHRASES = ['Thank you very m', 'Call me as soon as p', 'On the other h', 'In the United S', 'For the first t'];

/** The yardstick: an extension that answers at once, in a language of its own. */
function addInstantProvider({ extensions }: Profile): void {
  const folder = join(extensions, 'test.instant-1.0.0');
  const manifest = { name: 'instant', publisher: 'test', version: '1.0.0', engines: { vscode: '^1.0.0' } };
  write(
    join(folder, 'package.json'),
    JSON.stringify({ ...manifest, main: 'main', activationEvents: ['onLanguage:quarto'] }),
  );
  write(
    join(folder, 'main.js'),
    `const { languages, Range } = require('vscode');
    exports.activate = () => languages.registerInlineCompletionItemProvider('quarto', {
      provideInlineCompletionItems: (_, at) => [{ insertText: 'uch', range: new Range(at, at) }],
    });`,
  );
}

/** What the editor itself reports: loading the code, and running `activate`. */
async function activationTime(editor: Workbench): Promise<number> {
  await editor.restart();
  // The list draws only the rows that fit.
  const viewport = editor.page.viewportSize()!;
  await editor.page.setViewportSize({ ...viewport, height: 3000 });
  await editor.command('Show Running Extensions');
  const row = editor.page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: 'Foreword' });
  const time = await row.locator('.activation-time').textContent();
  await editor.page.setViewportSize(viewport);
  return Number(/(\d+)ms/.exec(time!)![1]);
}

const WATCH_FOR_GHOST = `window.ghostDelay = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.ghost-text-decoration')) return;
      observer.disconnect();
      resolve(performance.now() - timeStamp);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    setTimeout(resolve, 2000);
  }, { once: true, capture: true });
}); 0`;

async function keyToGhostTimes(editor: Workbench, extension: string): Promise<number[]> {
  await editor.open(extension, sampleProse(5000));
  const times: number[] = [];
  for (const phrase of PHRASES) {
    await editor.type(`.\n\n${phrase.slice(0, -1)}`);
    await sleep(500);
    await editor.press('Escape');
    await sleep(200);
    await editor.page.evaluate(WATCH_FOR_GHOST);
    await editor.type(phrase.slice(-1));
    times.push(...[await editor.page.evaluate<number>('window.ghostDelay')].filter(Boolean));
    await editor.press('Tab');
  }
  return times;
}

export async function benchOnScreen(): Promise<void> {
  const profile = new Profile({ 'foreword.languages': ['markdown', 'rmd'], 'editor.quickSuggestions': false });
  addInstantProvider(profile);
  const editor = await Workbench.start(profile);
  try {
    const activations: number[] = [];
    while (activations.length < STARTS) activations.push(await activationTime(editor));
    console.log(`Activation: ${ms(quantile(activations, 0.5))} (median of ${activations.join(', ')})`);
    const [ours, instant]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(...(await keyToGhostTimes(editor, 'rmd')));
      instant.push(...(await keyToGhostTimes(editor, 'qmd')));
    }
    const median = (times: number[]) => `${ms(quantile(times, 0.5))} (median of ${times.length})`;
    console.log(`Key to ghost text: ${median(ours)}; with a provider that answers at once: ${median(instant)}`);
  } finally {
    await editor.stop();
  }
}
