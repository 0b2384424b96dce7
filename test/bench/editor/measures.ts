// Runs inside the extension host. A figure is taken only of work that is seen to have been done.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as vscode from 'vscode';
import { eventually, sleep } from '../../editor/driver/eventually';
import { write as writeFile } from '../../editor/driver/profile';
import {
  configure,
  engine,
  ghostItems,
  inWorkspace,
  listItems,
  run,
  session,
  show,
  tidy,
  write,
} from '../../editor/host/window';
import { mb, ms, quantile, THREAD_TIME } from './figures';

const prose = readFileSync(inWorkspace('../prose.txt').fsPath);
const textAt = (from: number, length: number) => prose.toString('utf8', from, from + length);
/** Read as Markdown, but without the built-in Markdown extension's own work on this thread. */
const LANGUAGE = 'quarto';
const report = (line: string) => console.log(`> ${line}`);

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

async function memory(): Promise<number> {
  await sleep(1000);
  collectGarbage();
  // Buffers are released a moment after they are collected.
  await sleep(200);
  collectGarbage();
  // The engine's worker has a heap of its own, so only the whole process tells.
  return process.memoryUsage.rss();
}

const threadTime = () => parseInt(readFileSync(THREAD_TIME, 'latin1')) / 1e6;

/** How long some work takes, and the longest that anything ran on the host's thread meanwhile without a pause. */
async function timed(work: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  const ticks = [threadTime()];
  const timer = setInterval(() => ticks.push(threadTime()), 1);
  await work().finally(() => clearInterval(timer));
  ticks.push(threadTime());
  const blocks = ticks.slice(1).map((tick, at) => tick - ticks[at]);
  const longest = blocks.sort((a, b) => b - a).slice(0, 3);
  return `${ms(performance.now() - start)}; longest blocks ${longest.map(ms).join(', ')}`;
}

const settled = async () => (await engine()).settled();

const listsAtEnd = async (document: vscode.TextDocument) =>
  assert.ok((await listItems(document, document.positionAt(Infinity))).length > 0);

function writeNotes(folder: string, count: number, length: number): void {
  for (let note = 0; note < count; note++) {
    writeFile(inWorkspace(`${folder}/${note % 100}/${note}.md`).fsPath, textAt(note * length, length));
  }
}

/** Types in the middle of a document, and times the answer that follows each edit. It waits for the edit's handling. */
async function providerTimes(length: number, ask: typeof listItems | typeof ghostItems): Promise<number[]> {
  const half = (from: number) => textAt(from, length / 2);
  const editor = await write(`${half(0)}\n\n▮\n\n${half(length)}`, LANGUAGE);
  await listsAtEnd(editor.document);
  await settled();
  const times: number[] = [];
  for (const key of textAt(50e6, 200).replace(/\s+/g, ' ')) {
    await vscode.commands.executeCommand('type', { text: key });
    const start = performance.now();
    await ask(editor.document, editor.selection.active);
    times.push(performance.now() - start);
  }
  return times;
}

describe("the editor's figures", function () {
  this.timeout(20 * 60_000);
  afterEach(tidy);

  it('first suggestion', async () => {
    // The window's other extensions have started by then.
    await sleep(5000);
    const document = await vscode.workspace.openTextDocument({ language: LANGUAGE, content: 'Thank you very m' });
    report(`First suggestion, with the code and the model still to load: ${await timed(() => listsAtEnd(document))}`);
    report(`The network after it: ${await timed(settled)}`);
  });

  it('provider time', async () => {
    // The editor's own requests would leave the answers in the engine's cache.
    await configure('editor.inlineSuggest.enabled', false);
    await providerTimes(5e3, ghostItems);
    for (const length of [5e3, 5e6]) {
      for (const [name, ask] of Object.entries({ 'ghost text': ghostItems, 'the list': listItems })) {
        const times = await providerTimes(length, ask);
        const figures = `median ${ms(quantile(times, 0.5))}, p99 ${ms(quantile(times, 0.99))}`;
        report(`A key and ${name}, in the middle of ${length / 1e3} KB: ${figures}`);
      }
    }
  });

  it('a large file and a large paste', async () => {
    const path = writeFile(inWorkspace('../large.qmd').fsPath, `${textAt(0, 10e6)}\n\nThank you very m`);
    const large = await vscode.workspace.openTextDocument(path);
    report(`From opening 10 MB to a suggestion at its end: ${await timed(() => listsAtEnd(large))}`);
    report(`Counting the rest of it: ${await timed(settled)}`);
    const editor = await write('▮', LANGUAGE);
    const pasted = `${textAt(20e6, 1e6)}\n\nThank you very m`;
    await editor.edit((edit) => edit.insert(editor.selection.active, pasted));
    await show(editor.document);
    report(`From pasting 1 MB to a suggestion after it: ${await timed(() => listsAtEnd(editor.document))}`);
  });

  it('training on a notes folder', async () => {
    writeNotes('../training', 1000, 6600);
    const { document } = await write('Thank you very m▮', LANGUAGE);
    let words = 0;
    const time = await timed(async () => {
      ({ words } = await run<{ words: number }>('train', inWorkspace('../training')));
      await listsAtEnd(document);
    });
    report(`From the command to the first suggestion, for 1,000 notes of ${words.toLocaleString('en')} words: ${time}`);
    await run('useBundledModel');
  });

  for (const notes of [100, 10_000]) {
    it(`a workspace of ${notes} notes`, async () => {
      const running = await engine();
      await listsAtEnd((await write('Thank you very m▮', LANGUAGE)).document);
      await configure('files.watcherExclude', { '**': true });
      writeNotes('many', notes, 10_000);
      const before = await memory();
      const time = await timed(async () => {
        await configure('foreword.learnFromWorkspace', true, false);
        await eventually(async () => assert.ok((await running.learnedTokens()) > 0), 120_000);
        await settled();
      });
      const tokens = (await running.learnedTokens()).toLocaleString('en');
      report(`${notes} notes of 10 KB: ${time}; ${tokens} tokens kept, adding ${mb((await memory()) - before)}`);
    });
  }

  it('soak', async () => {
    const log = vscode.Uri.joinPath((await session()).context.logUri, 'Foreword.log').fsPath;
    const logged = statSync(log).size;
    let seed = 1;
    const below = (limit: number) => Math.floor(((seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff) * limit);
    const marks = ['```\n', '`', '$', '\n\n', '- ', '[', '](', '<!--', '-->', ''];
    const memories: string[] = [];
    for (let number = 1; number <= 500; number++) {
      const editor = await write(`${textAt(below(90e6), 8000)}▮`, number % 2 ? 'markdown' : 'plaintext');
      const { document } = editor;
      for (let batch = 0; batch < 4; batch++) {
        const step = Math.floor(document.getText().length / 100);
        const rangeAt = (from: number) =>
          new vscode.Range(document.positionAt(from), document.positionAt(from + below(8)));
        const text = () => (below(10) > 0 ? textAt(below(90e6), below(8)) : marks[below(marks.length)]);
        await editor.edit((edit) => {
          for (let at = 0; at < 100; at++) edit.replace(rangeAt(at * step + below(step - 10)), text());
        });
        await ghostItems(document, document.positionAt(below(100 * step)));
      }
      const copy = await (await session()).enter(document);
      assert.equal(await copy.engine.textOf(copy.id), document.getText());
      await tidy();
      if (number % 100 === 0) memories.push(mb(await memory()));
    }
    report(
      `Soak, 200,000 edits: memory after each 100 documents ${memories.join(', ')}; ${statSync(log).size - logged} bytes logged`,
    );
  });
});
