import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, sleep } from '../driver/eventually';
import { editor } from './editor';

const PAGE = readFileSync(join(__dirname, '..', '..', 'fixtures', 'page-to-type.md'), 'utf8');
const INDENT = 4;
/** Long enough for a suggestion to be on screen when Enter comes. */
const PAUSE_MS = 110;

const depthOf = (line: string) => /^ */.exec(line)![0].length / INDENT;

/** Runs of plain words arrive as one input event, as from dictation. Every other character is a key. */
async function typeInRuns(line: string): Promise<void> {
  for (const [at, part] of line.split(/((?:\p{L}+ ){2,})(?=\p{L})/u).entries()) {
    await (at % 2 ? editor.page.keyboard.insertText(part) : editor.typeFast(part));
  }
}

async function typeEveryKey(line: string): Promise<void> {
  await editor.typeFast(line);
  if (line) await sleep(PAUSE_MS);
}

const seeSuggestion = () => eventually(async () => assert.ok((await editor.ghost()) || (await editor.list())[0]));

/** Presses Tab only to indent. The lines that end in a space break off a set phrase, so Enter meets a suggestion. */
async function typePage(typeLine: (line: string) => Promise<void>, atBrokenPhrase: () => Promise<void>) {
  let depth = 0;
  for (const line of PAGE.split('\n').slice(0, -1)) {
    // The editor carries indentation over to the next line.
    for (; depth > depthOf(line); depth--) await editor.press('Backspace');
    for (; depth < depthOf(line); depth++) await editor.seeSilence().then(() => editor.press('Tab'));
    await typeLine(line.trimStart());
    if (line.endsWith(' ')) await atBrokenPhrase();
    await editor.press('Enter');
  }
}

describe('a page of 1,000 words, typed with Tab only to indent', () => {
  const added = ['mdx', 'quarto', 'rmd', 'latex'];
  const alwaysOpen = { 'editor.quickSuggestions': { other: 'on' }, 'editor.acceptSuggestionOnEnter': 'off' };
  // In the added languages the editor's own list would otherwise take Enter, with or without Foreword.
  // `#`, `.` and `/` ask Markdown's link completions. Keys that outrun the answer open the list, with Foreword off too.
  const untriggered = { '[markdown]': { 'editor.suggestOnTriggerCharacters': false } };
  const settings = {
    ...untriggered,
    '[mdx]': alwaysOpen,
    // LaTeX closes a backtick with an apostrophe.
    '[latex]': { 'editor.autoClosingQuotes': 'never', 'editor.autoClosingBrackets': 'never' },
    '[quarto][rmd][latex]': { 'editor.quickSuggestions': false },
  };

  after(() => editor.profile.configureWorkspace({}));

  it('comes out as written with Foreword off', async () => {
    assert.ok(PAGE.match(/\p{L}+/gu)!.length >= 1000 && PAGE.includes(' \n'));
    editor.profile.configureWorkspace({ ...untriggered, 'foreword.enabled': false });
    await editor.open('md');
    await editor.seeStatus(/^Foreword: off/);
    await typePage(typeInRuns, () => editor.seeSilence());
    await editor.seeFile(PAGE);
  }).timeout(600_000);

  for (const extension of ['md', 'txt', 'mdx', 'qmd', 'rmd', 'tex']) {
    it(`comes out the same, byte for byte, with Foreword on in a .${extension} file`, async () => {
      editor.profile.configureWorkspace({ ...settings, 'foreword.languages': ['markdown', 'plaintext', ...added] });
      await editor.open(extension);
      await editor.seeStatus(/^Foreword \| Foreword is on/);
      await typePage(['md', 'txt'].includes(extension) ? typeEveryKey : typeInRuns, seeSuggestion);
      await editor.seeFile(PAGE);
    }).timeout(600_000);
  }
});
