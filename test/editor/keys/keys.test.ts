import assert from 'node:assert/strict';
import { eventually } from '../driver/eventually';
import { editor } from './editor';

for (const extension of ['md', 'txt']) {
  describe(`keys in a .${extension} file`, () => {
    it('Tab takes the ghost text, and no space comes before a full stop', async () => {
      await editor.open(extension);
      await editor.type('Thank you very m');
      const ghost = await eventually(async () => /^uch.*/.exec(await editor.ghost())![0]);
      await editor.press('Tab');
      await editor.type('.');
      await editor.seeFile(`Thank you very m${ghost}.`);
    });

    it('Enter makes a new line and nothing else, even beside ghost text', async () => {
      await editor.open(extension, 'Thank you very ');
      await editor.type('m');
      await editor.seeGhost(/^uch/);
      await editor.type('\nBuy some tea\nthe\n', 60);
      await editor.seeFile('Thank you very m\nBuy some tea\nthe\n');
    });

    it('a space opens no list', async () => {
      await editor.open(extension, 'Thank you very');
      await editor.type(' ');
      await editor.seeGhost(/^much/);
      assert.deepEqual(await editor.list(), []);
    });

    it('Tab indents after a bullet, on an empty line, after leading spaces and between columns', async () => {
      await editor.open(extension, 'Thank you very much\n\n- Thank you very much\n');
      for (const typed of ['- ', '\n\n', '\n  ', '\na\tThank you very m']) {
        await editor.type(typed);
        await editor.seeSilence();
      }
      await editor.open(extension, '- one\n');
      await editor.type('- ');
      await editor.seeSilence();
      await editor.press('Tab');
      await editor.seeFile('- one\n-   ');
    });

    it('Ctrl+Space lists words before and after the first letter, and Tab takes the first', async () => {
      await editor.open(extension, 'Please call me as soon as ');
      await editor.press('Control+Space');
      await editor.seeList(/^\w+ \w+ \w+/);
      await editor.type('p');
      await editor.seeList(/^possible( [pP]\S+)+$/);
      await editor.press('Tab');
      await editor.seeFile('Please call me as soon as possible');
    });
  });
}

describe('keys and edits', () => {
  it('Esc dismisses ghost text, and Tab then indents', async () => {
    await editor.open('md', 'Thank you very ');
    await editor.type('m');
    await editor.seeGhost(/^uch/);
    await editor.press('Escape');
    await editor.seeSilence();
    await editor.press('Tab');
    await editor.seeFile('Thank you very m    ');
  });

  it('ghost text holds still while it is typed through', async () => {
    await editor.open('md', 'Please call me as soon as ');
    await editor.type('p');
    const ghost = await editor.seeGhost(/^ossible/);
    for (const typed of [1, 2, 3]) {
      await editor.type(ghost[typed - 1]);
      await eventually(async () => assert.equal(await editor.ghost(), ghost.slice(typed)));
    }
  });

  it('Alt+] shows an alternative, which Tab takes', async () => {
    const text = `We met Zorblat. We met Zorblat. ${'We met Zorvath. '.repeat(4)}We met Zo`;
    await editor.open('md', text);
    await editor.type('r');
    await editor.seeGhost(/^vath/);
    await editor.press('Alt+BracketRight');
    await editor.seeGhost(/^blat$/);
    await editor.press('Tab');
    await editor.seeFile(`${text}rblat`);
  });

  it('inside a word there is no ghost text, and a list item replaces the whole word', async () => {
    await editor.open('md', 'It was a woderful day');
    await editor.press(...Array('derful day'.length).fill('ArrowLeft'));
    await editor.type('n');
    await editor.seeSilence();
    await editor.press('Control+Space');
    await editor.seeList(/^wonderful/);
    await editor.press('ArrowDown');
    const [, second] = await editor.list();
    await editor.press('Tab');
    await editor.seeFile(`It was a ${second} day`);
  });

  for (const [before, typed, after] of [
    ['We bought a ', 'beau', 'house'],
    ['We told them ', 't', 'here'],
  ]) {
    it(`a list item keeps "${after}", which the writer typed in front of`, async () => {
      await editor.open('md', before + after);
      await editor.press(...Array(after.length).fill('ArrowLeft'));
      await editor.type(typed);
      await editor.press('Control+Space');
      const [first] = (await editor.seeList(new RegExp(`^${typed}`))).split(' ');
      await editor.press('Tab');
      await editor.seeFile(before + first + after);
    });
  }

  for (const [extension, keys, text] of [
    ['txt', 'Item\tNote\nPens\tTotal number\t5', 'Item    Note\nPens    Total number    5'],
    ['txt', 'Qty\tTotal number\t5', 'Qty Total number    5'],
    ['md', '| Total number\t| 5', '| Total number  | 5'],
  ]) {
    it(`Tab parts the columns of ${JSON.stringify(keys)}`, async () => {
      await editor.open(extension);
      for (const [index, cell] of keys.split('\t').entries()) {
        if (index > 0) await editor.press('Tab');
        await editor.type(cell, 60);
        await editor.seeSilence();
      }
      await editor.seeFile(text);
    });
  }

  it('inside a line ghost text only finishes the word', async () => {
    await editor.open('md', `${'Red kites circle slowly overhead. '.repeat(4)}Red kites  today`);
    await editor.press(...Array(' today'.length).fill('ArrowLeft'));
    await editor.type('c');
    await editor.seeGhost(/^ircle$/);
  });

  it('the list mends a slip, and ghost text does not', async () => {
    await editor.open('md', 'I did not rec');
    await editor.type('iev');
    await editor.seeSilence();
    await editor.press('Control+Space');
    await editor.seeList(/^receive\b/);
    await editor.press('Tab');
    await editor.seeFile('I did not receive');
  });

  it('several cursors get just what is typed', async () => {
    await editor.open('md', 'It is not about m\nThank you very');
    await editor.press('Shift+Alt+ArrowUp', 'End');
    await editor.type(' m');
    await editor.seeStatus(/several cursors/);
    await editor.seeSilence();
    await editor.seeFile('It is not about m m\nThank you very m');
  });

  it('works in an untitled file', async () => {
    await editor.press('Control+Alt+N');
    await editor.page.waitForSelector('.monaco-editor.focused[data-uri^="untitled"]');
    await editor.type('Thank you very ');
    await editor.retypeForGhost('m', /^uch/);
    await editor.command('Revert and Close Editor');
  });
});
