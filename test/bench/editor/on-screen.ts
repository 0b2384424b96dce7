import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { sleep } from '../../editor/driver/eventually';
import { Profile, write } from '../../editor/driver/profile';
import { Workbench } from '../../editor/driver/workbench';
import { ms, quantile, THREAD_TIME } from './figures';
import { OPEN_LIST } from './open-list';
import { sampleProse } from './prose';

const STARTS = 5;
const ROUNDS = 3;
const PHRASES = ['Thank you very m', 'Call me as soon as p', 'On the other h', 'In the United S', 'For the first t'];

/** The yardstick: an extension that answers at once, in a language of its own. */
export function addInstantProvider({ extensions }: Profile): void {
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

/** Wraps the installed entry, to note how long the host's thread runs to load it and to activate it. */
function timeActivation({ extensions, home }: Profile): () => number {
  const dist = join(
    extensions,
    readdirSync(extensions).find((name) => name.startsWith('foreword.'))!,
    'dist',
  );
  const note = join(home, 'activation.txt');
  renameSync(join(dist, 'extension.js'), join(dist, 'entry.js'));
  write(
    join(dist, 'extension.js'),
    `const { readFileSync, writeFileSync } = require('node:fs');
    const threadTime = () => parseInt(readFileSync('${THREAD_TIME}', 'latin1')) / 1e6;
    exports.activate = (context) => {
      const start = threadTime();
      require('./entry.js').activate(context);
      writeFileSync(${JSON.stringify(note)}, String(threadTime() - start));
    };`,
  );
  return () => Number(readFileSync(note, 'utf8'));
}

/** What the editor itself reports: time on the clock, while other extensions start and the window is drawn. */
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

export const GHOST = '.ghost-text-decoration';
const ROW = '.suggest-widget .monaco-list-row';

const watchFor = (selector: string) => `window.delay = new Promise((resolve) => {
  addEventListener('keydown', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('${selector}')) return;
      observer.disconnect();
      resolve(performance.now() - timeStamp);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    setTimeout(resolve, 2000);
  }, { once: true, capture: true });
}); 0`;

/** From the first letter of a word until something is on screen. */
export async function keyTimes(editor: Workbench, extension: string, selector: string): Promise<number[]> {
  await editor.open(extension, sampleProse(5000));
  const times: number[] = [];
  for (const phrase of PHRASES) {
    await editor.type(`.\n\n${phrase.slice(0, -1)}`);
    await sleep(500);
    await editor.press('Escape');
    await sleep(200);
    await editor.page.evaluate(watchFor(selector));
    await editor.type(phrase.slice(-1));
    times.push(...[await editor.page.evaluate<number>('window.delay')].filter(Boolean));
    await editor.press('Tab');
  }
  return times;
}

/** Each has a language of its own. */
const RACES = {
  'Key to ghost text': ['rmd', GHOST],
  'The same with a provider that answers at once': ['qmd', GHOST],
  'Key to the list': ['mdx', ROW],
  'The same with word-based suggestions': ['txt', ROW],
};

export async function benchOnScreen(): Promise<void> {
  const profile = new Profile({
    'foreword.languages': ['markdown', 'rmd', 'mdx'],
    'editor.quickSuggestions': false,
    '[mdx]': { ...OPEN_LIST, 'editor.inlineSuggest.enabled': false },
    '[plaintext]': OPEN_LIST,
  });
  addInstantProvider(profile);
  const editor = await Workbench.start(profile);
  const threadTimeOfActivation = timeActivation(profile);
  const times = new Map<string, number[]>();
  const note = (name: string, ...more: number[]) => times.set(name, [...(times.get(name) ?? []), ...more]);
  try {
    for (let start = 0; start < STARTS; start++) {
      note('Activation, as the editor reports it', await activationTime(editor));
      note("Activation, of the host's thread", threadTimeOfActivation());
    }
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, [extension, selector]] of Object.entries(RACES)) {
        note(name, ...(await keyTimes(editor, extension, selector)));
      }
    }
  } finally {
    await editor.stop();
  }
  for (const [name, list] of times) console.log(`${name}: ${ms(quantile(list, 0.5))} (median of ${list.length})`);
}
