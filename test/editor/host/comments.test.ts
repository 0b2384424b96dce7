import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../driver/eventually';
import { configure, ghostsIn, listItems, put, run, session, show, tidy, write } from './window';

const COMMENT = '// Thank you very m▮';
const listIn = ({ document, selection }) => listItems(document, selection.active);

describe('code comments', () => {
  afterEach(tidy);

  it('cost nothing until they are chosen: the engine is not even given the file', async () => {
    const editor = await write(COMMENT, 'go');
    const { documents } = await session();
    const before = documents.size;
    assert.deepEqual([await ghostsIn(editor), await listIn(editor)], [[], []]);
    assert.ok(documents.size <= before);
  });

  it('are served in a language that is named, and its code is not', async () => {
    await configure('foreword.languages', ['go']);
    assert.match(String(await ghostsIn(await write(COMMENT, 'go'))), /^uch/);
    assert.deepEqual(await ghostsIn(await write('Thank you very m▮', 'go')), []);
    assert.deepEqual(await ghostsIn(await write(COMMENT, 'rust')), []);
  });

  it('can be turned off for one language, and on again', async () => {
    await configure('foreword.codeComments', true);
    await run('toggleLanguage', 'go');
    assert.deepEqual(await ghostsIn(await write(COMMENT, 'go')), []);
    assert.match(String(await ghostsIn(await write(COMMENT, 'rust'))), /^uch/);
    await run('toggleLanguage', 'go');
    assert.match(String(await ghostsIn(await write(COMMENT, 'go'))), /^uch/);
  });

  it('are in the list only where it does not open by itself', async () => {
    await configure('foreword.codeComments', true);
    const editor = await write(COMMENT, 'go');
    assert.ok((await listIn(editor)).length > 0);
    await configure('editor.quickSuggestions', { comments: 'on' });
    assert.deepEqual(await listIn(editor), []);
  });

  it('are all that is served in a source file that the editor takes for plain text', async () => {
    const text = '# Thank you very m\nname = "Thank you very m';
    const document = await vscode.workspace.openTextDocument(await put('settings.toml', text));
    assert.deepEqual(await ghostsIn(await show(document)), []);
    await configure('foreword.codeComments', true);
    assert.deepEqual(await ghostsIn(await show(document)), []);
    const editor = await show(document, text.indexOf('\n'));
    await eventually(async () => assert.match(String(await ghostsIn(editor)), /^uch/));
  });
});
