import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CDPSession, Page } from 'playwright-core';
import { type CodeServer, startCodeServer } from './code-server';
import { eventually, sleep } from './eventually';
import { Profile, ROOT, write } from './profile';

const GHOST = '.ghost-text-decoration, .ghost-text-decoration-preview, .ghost-text';
const ROWS = '.suggest-widget.visible:not(.message) .monaco-list-row';
/** Several times what the editor takes to show a suggestion. Too short a wait makes a test weaker, never flaky. */
const CHANCE_MS = 350;

/** A window of VS Code with the packaged extension installed, worked by real keys. */
export class Workbench {
  private file = '';
  private files = 0;
  private devtools: Promise<CDPSession> | undefined;

  constructor(
    readonly profile: Profile,
    readonly server: CodeServer,
    readonly page: Page,
  ) {}

  static async start(profile = new Profile()): Promise<Workbench> {
    const server = await startCodeServer(profile, join(ROOT, 'foreword.vsix'));
    return new Workbench(profile, server, await server.newPage());
  }

  /** Loads the window anew, which restarts the extension, and waits until suggestions are ready. */
  async restart(name = this.newName('md'), content = ''): Promise<void> {
    this.file = write(join(this.profile.folder, name), content);
    await this.server.load(this.page, { openFile: this.file });
    await this.page.waitForSelector('.statusbar-item[id*="foreword"]', { timeout: 120_000 });
    await this.page.click(`.monaco-editor[data-uri$="${name}"] .view-lines`);
    await this.press('Control+End');
  }

  /** Opens a new file with this extension, with the cursor at its end. */
  async open(extension: string, content = ''): Promise<void> {
    const name = this.newName(extension);
    this.file = write(join(this.profile.folder, name), content);
    await this.press('Escape', 'Control+P');
    await this.pick(name, this.file);
    await this.page.waitForSelector(`.monaco-editor.focused[data-uri$="${name}"]`);
    await this.press('Control+End');
  }

  async command(title: string): Promise<void> {
    await this.press('F1');
    await this.pick(title, `>${title}`);
  }

  /** Chooses from the quick pick that is open, or about to open. */
  async pick(label: string, filter = label): Promise<void> {
    const row = this.page.locator('.quick-input-widget .monaco-list-row.focused', { hasText: label });
    await eventually(async () => {
      await this.page.fill('.quick-input-box input', filter);
      await row.waitFor({ timeout: 3000 });
    });
    await this.press('Enter');
  }

  /** Gives a path to the dialog for opening or saving, which reads each folder as it is typed. */
  async answerDialog(path: string): Promise<void> {
    const [input, button] = ['.quick-input-box input', '.quick-input-action .monaco-button'];
    await eventually(async () => assert.match(await this.page.inputValue(input), /^\//));
    await eventually(async () => {
      await this.page.fill(input, path);
      await sleep(CHANCE_MS);
      assert.equal(await this.page.inputValue(input), path);
      await this.page.locator(button).first().click({ timeout: 3000 });
      await this.page.waitForSelector(input, { state: 'hidden', timeout: 5000 });
    });
  }

  async menu(label: string): Promise<void> {
    await this.page.click('.statusbar-item[id*="foreword"]');
    await this.pick(label);
  }

  type(text: string, delay = 0): Promise<void> {
    return this.page.keyboard.type(text, { delay });
  }

  /** The same key events, sent without waiting for the editor to draw after each. */
  async typeFast(text: string): Promise<void> {
    const devtools = await (this.devtools ??= this.page.context().newCDPSession(this.page));
    const send = (event: { type: 'keyDown' | 'keyUp'; key: string; text?: string }) =>
      devtools.send('Input.dispatchKeyEvent', event);
    await Promise.all(
      [...text].flatMap((key) => [send({ type: 'keyDown', key, text: key }), send({ type: 'keyUp', key })]),
    );
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async texts(selector: string): Promise<string[]> {
    return (await this.page.locator(selector).allTextContents()).map((text) => text.replaceAll('\u00a0', ' '));
  }

  async ghost(): Promise<string> {
    return (await this.texts(GHOST)).join('');
  }

  /** The words in the open list that Foreword put there, from the top. */
  list(): Promise<string[]> {
    return this.page.$$eval(ROWS, (rows) =>
      rows
        .filter((row) => row.textContent!.includes('% ·'))
        .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index))
        .map((row) => row.querySelector('.label-name')!.textContent!),
    );
  }

  seeGhost(pattern: RegExp): Promise<string> {
    return this.see(() => this.ghost(), pattern);
  }

  /** A new editor pane takes keys for some seconds before it starts to ask for ghost text. */
  async retypeForGhost(key: string, pattern: RegExp, timeout?: number): Promise<void> {
    await this.type(key);
    await eventually(async () => {
      await this.press('Backspace', key);
      await this.see(() => this.ghost(), pattern, 3000);
    }, timeout);
  }

  seeList(pattern: RegExp, timeout?: number): Promise<string> {
    return this.see(async () => (await this.list()).join(' '), pattern, timeout);
  }

  /** The status bar item's text, then its tooltip. */
  seeStatus(pattern: RegExp): Promise<string> {
    const item = this.page.locator('.statusbar-item[id*="foreword"] a');
    return this.see(
      async () => `${await item.textContent()} | ${await item.getAttribute('aria-label')}`.trim(),
      pattern,
    );
  }

  seeMessage(pattern: RegExp): Promise<string> {
    const messages = '.notification-list-item-message, .monaco-dialog-box';
    return this.see(async () => (await this.texts(messages)).join('\n'), pattern);
  }

  async seeSilence(): Promise<void> {
    await sleep(CHANCE_MS);
    await eventually(async () => assert.deepEqual([await this.ghost(), await this.list()], ['', []]), 5000);
  }

  /** Saves the open file, and checks its bytes. */
  async seeFile(expected: string): Promise<void> {
    await this.press('Control+S');
    await eventually(() => assert.equal(readFileSync(this.file, 'utf8'), expected), 15_000);
  }

  async stop(): Promise<void> {
    await this.server.stop();
    this.profile.remove();
  }

  private see(read: () => Promise<string>, pattern: RegExp, timeout?: number): Promise<string> {
    return eventually(async () => {
      const text = await read();
      assert.match(text, pattern);
      return text;
    }, timeout);
  }

  private newName(extension: string): string {
    return `page-${++this.files}.${extension}`;
  }
}
