import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { Documents } from '../../../src/editor/documents';
import { eventually } from '../driver/eventually';
import { allItems, configure, ghostItems, ghostsIn, isOurs, itemsIn, labelOf, put, session, show } from './window';
import { listItems, tidy, watchErrors, wordsAt, wordsIn, write } from './window';

const { Position, Range, Selection } = vscode;
const EXPLICIT = { triggerKind: vscode.InlineCompletionTriggerKind.Invoke };

const PIECES = [
  'Thank you very m',
  'as soon as ',
  'the',
  ' ',
  '\n',
  '\r\n',
  '\t',
  '- ',
  '```',
  '`',
  '$',
  '**',
  '[',
  '](',
  '|',
];
const anyText = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...PIECES), weight: 4 }, fc.string({ unit: 'binary', maxLength: 3 })))
  .map((pieces) => pieces.join(''));

describe('the providers', () => {
  afterEach(tidy);

  it('lists the likeliest words in order, each with its probability and origin', async () => {
    const items = await itemsIn(await write('Thank you very m▮'));
    const percents = items.map((item) => parseInt(labelOf(item).description!) || 0);
    assert.equal(labelOf(items[0]).label, 'much');
    assert.match(labelOf(items[0]).description!, /^\d+% · model$/);
    assert.deepEqual(
      percents,
      percents.toSorted((a, b) => b - a),
    );
  });

  it("credits the document's own words to it", async () => {
    const [first] = await itemsIn(await write('Zorvath smiled. Zorvath left. Zor▮', 'plaintext'));
    assert.match(`${labelOf(first).label} ${labelOf(first).description}`, /^Zorvath \d+% · document$/);
  });

  it('gives one ghost text unasked, and alternatives on request', async () => {
    const editor = await write(`We met Zorblat. We met Zorblat. ${'We met Zorvath. '.repeat(4)}We met Zor▮`);
    const [unasked, asked] = [await ghostsIn(editor), await ghostsIn(editor, EXPLICIT)];
    assert.equal(unasked.length, 1);
    assert.match(String(unasked[0]), /^vath/);
    assert.deepEqual(asked.slice(0, 2), [...unasked, 'blat']);
  });

  it('shows ghost text beside an open list only if it extends the focused row', async () => {
    const editor = await write('Thank you very m▮');
    const row = (text: string) => ({ selectedCompletionInfo: { text, range: new Range(0, 15, 0, 16) } });
    assert.match(String(await ghostsIn(editor, row('much'))), /^much/);
    assert.deepEqual(await ghostsIn(editor, row('many')), []);
  });

  it('is silent with a selection and with several cursors', async () => {
    const editor = await write('Thank you very m▮\n\nIt was a');
    for (const selections of [[new Selection(0, 15, 0, 16)], [editor.selection, new Selection(2, 8, 2, 8)]]) {
      editor.selections = selections;
      assert.deepEqual([await wordsIn(editor), await ghostsIn(editor)], [[], []]);
    }
  });

  it("leaves the editor's own path completions working in a link", async () => {
    await put('links/dolphins.md', '');
    const editor = await show(await vscode.workspace.openTextDocument(await put('links/index.md', 'See [this](./do')));
    await eventually(async () => {
      const items = await allItems(editor.document, editor.selection.active);
      assert.ok(items.some((item) => labelOf(item).label === 'dolphins.md'));
      assert.ok(!items.some(isOurs));
    }, 50_000);
  });

  it("works in a notebook's Markdown cell", async () => {
    const cell = new vscode.NotebookCellData(vscode.NotebookCellKind.Markup, 'Thank you very m', 'markdown');
    const notebook = await vscode.workspace.openNotebookDocument('jupyter-notebook', new vscode.NotebookData([cell]));
    const items = await allItems(notebook.cellAt(0).document, new Position(0, 16));
    assert.equal(labelOf(items.filter(isOurs)[0]).label, 'much');
  });

  it('works in a commit message, but not in its comments', async () => {
    assert.equal((await wordsAt('Thank you very m▮', 'git-commit'))[0], 'much');
    assert.deepEqual(await wordsAt('Fix\n\n# Thank you very m▮', 'git-commit'), []);
  });

  for (const [language, notProse] of [
    ['mdx', 'Thank you <Very m▮'],
    ['quarto', '```{python}\nthank you very m▮'],
    ['rmd', 'Let $a + very m▮$ hold'],
    ['latex', 'Thank you very \\m▮'],
  ]) {
    it(`serves ${language} once it is listed, and only its prose`, async () => {
      await configure('editor.quickSuggestions', false, true, language);
      assert.deepEqual(await wordsAt('Thank you very m▮', language), []);
      await configure('foreword.languages', [language]);
      await eventually(async () => assert.equal((await wordsAt('Thank you very m▮', language))[0], 'much'));
      assert.deepEqual(await wordsAt(notProse, language), []);
    });
  }

  it('never throws, and its ghost text only inserts, for any text and cursor', async () => {
    const errors = await watchErrors();
    let ghosts = 0;
    for (const language of ['markdown', 'plaintext']) {
      const editor = await write('▮', language);
      const { document } = editor;
      const property = fc.asyncProperty(anyText, async (text) => {
        await editor.edit((edit) => edit.replace(new Range(0, 0, document.lineCount, 0), text));
        await show(document, 0);
        for (let offset = 0; offset <= document.getText().length; offset++) {
          const cursor = document.positionAt(offset);
          for (const { range, insertText } of await ghostItems(document, cursor, EXPLICIT)) {
            assert.ok(range!.isEmpty && range!.start.isEqual(cursor));
            assert.match(String(insertText), /^\P{Cc}+$/u);
            ghosts++;
          }
          for (const { range } of await listItems(document, cursor)) {
            const ranges = range instanceof Range ? [range] : [range.inserting, range.replacing];
            assert.ok(ranges.every((each) => each.isSingleLine && each.contains(cursor)));
          }
        }
      });
      await fc.assert(property, { seed: 1, numRuns: 40, endOnFailure: true });
    }
    assert.deepEqual(errors(), []);
    assert.ok(ghosts > 0);
  });
});

describe("the engine's copy of a document", () => {
  afterEach(tidy);

  it('follows edits at several places, undo, redo and a change of line ends', async () => {
    const editor = await write('One 😀 two.\nThree four.\nFive six.▮');
    const { engine, id } = await (await session()).enter(editor.document);
    const steps = [
      () => editor.edit((edit) => [0, 1, 2].forEach((line) => edit.replace(new Range(line, 0, line, 3), 'A\nlonger'))),
      () => editor.edit((edit) => edit.setEndOfLine(vscode.EndOfLine.CRLF)),
      () => editor.edit((edit) => edit.insert(new Position(3, 2), '\nnew\n')),
      ...['undo', 'undo', 'undo', 'redo', 'redo'].map((command) => () => vscode.commands.executeCommand(command)),
    ];
    for (const step of steps) {
      await step();
      assert.equal(await engine.textOf(id), editor.document.getText());
    }
  });

  it('is right when a long document is edited while it is being sent', async () => {
    const content = 'A line of the long book.\r\n'.repeat(40_000);
    const document = await vscode.workspace.openTextDocument({ language: 'plaintext', content });
    const edit = new vscode.WorkspaceEdit();
    for (const line of [3, 9_000, 30_000]) edit.replace(document.uri, new Range(line, 2, line + 2000, 5), 'short');
    const real = await (await session()).engine();
    let pieces = 0;
    const slow = Object.create(real, {
      edit: {
        value: (id, edits) => real.edit(id, edits).then(() => pieces++ === 0 && vscode.workspace.applyEdit(edit)),
      },
    });
    // The edit may bring the document to the front, and the session's own copy would then replace this one.
    const documents = Object.assign(new Documents(), { opened: 1e6 });
    const { id } = await documents.copyIn(slow, document).finally(() => documents.dispose());
    assert.ok(document.getText() !== content && (await real.textOf(id)) === document.getText());
  });

  it('is made again, with what was typed meanwhile, when the worker dies', async () => {
    const { postMessage } = Worker.prototype;
    const editor = await write('Zorvath smiled. Zorvath left. ▮');
    const first = await (await session()).engine();
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = postMessage;
      void this.terminate();
    };
    await vscode.commands.executeCommand('type', { text: 'Then Zor' });
    await eventually(async () => assert.notEqual(await (await session()).engine(), first));
    assert.equal((await wordsIn(editor))[0], 'Zorvath');
    assert.equal(editor.document.getText(), 'Zorvath smiled. Zorvath left. Then Zor');
  });

  it('is dropped when the document is closed or switched off', async () => {
    const { documents } = await session();
    await wordsAt('Thank you▮');
    await configure('foreword.enabled', false);
    assert.equal(documents.size, 0);
    await tidy();
    await wordsAt('Thank you▮');
    const { size } = documents;
    await tidy();
    await eventually(() => assert.ok(documents.size < size));
  });
});
