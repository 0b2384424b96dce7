import assert from 'node:assert/strict';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../driver/eventually';
import { write } from '../driver/profile';
import { editor } from './editor';

const CORPUS = 'We must thank Brambleton for the tea. Later we must thank Brambleton again.\n\n'.repeat(20);

const stored = () => readdirSync(join(editor.profile.data, 'User', 'globalStorage', 'foreword.foreword', 'models'));

async function train(corpus: string): Promise<void> {
  await editor.command('Train Model from Corpus');
  await editor.pick('Files');
  await editor.answerDialog(corpus);
}

async function manage(action: string): Promise<void> {
  await editor.command('Foreword: Manage Models');
  await editor.pick('letters.txt');
  await editor.pick(action);
}

describe('training in the editor', () => {
  let corpus: string;

  it('ends with a summary, and the model and a blocked word outlast a restart', async () => {
    corpus = write(join(editor.profile.home, 'letters.txt'), CORPUS);
    await editor.open('md', 'Thank you very m');
    await editor.menu('Never Suggest a Word');
    await editor.pick('much');
    await eventually(() => assert.match(editor.profile.settings(), /"much"/));
    await train(corpus);
    await editor.seeMessage(/Trained “letters.txt”\. Learned 260 words from 1 file/);

    await editor.restart(undefined, 'We must thank Bram');
    await editor.retypeForGhost('b', /^leton/);
    await editor.type('\n\nThank you very m');
    await editor.press('Control+Space');
    assert.doesNotMatch(await editor.seeList(/^m/), /\bmuch\b/);
    editor.profile.configure({});
  }).timeout(240_000);

  it('can be cancelled, and leaves no files', async () => {
    const before = stored();
    const words = Array.from({ length: 100_000 }, (_, at) => (Math.imul(at, at + 7919) >>> 14).toString(36));
    await train(write(join(editor.profile.home, 'large.txt'), `w${words.join(' w')}\n\n`.repeat(100)));
    const cancel = editor.page.locator('.notification-list-item .monaco-button', { hasText: 'Cancel' });
    await cancel.click();
    await editor.seeMessage(/Training was cancelled\. No model was added/);
    await editor.command('Foreword: Manage Models');
    await editor.page.waitForSelector('.quick-input-title:text-is("Manage Models")');
    await editor.press('Escape');
    assert.deepEqual(stored(), before);
  });

  it('says what a model holds before it is exported', async () => {
    await manage('Export');
    await editor.seeMessage(/holds words and phrases of the text/);
    await editor.page.click('.monaco-dialog-box .monaco-button:has-text("Export")');
    const exported = join(editor.profile.home, 'shared.fwm');
    await editor.answerDialog(exported);
    await editor.seeMessage(/Exported “letters.txt” \([\d.]+ KB\) to .*shared\.fwm/);
    assert.ok(existsSync(exported));
  });

  it('retrains with other options, but not once its source is gone', async () => {
    write(corpus, CORPUS + CORPUS);
    await manage('Retrain with Options');
    await editor.pick('Order');
    await editor.page.waitForSelector('.quick-input-title:text-is("Order")');
    await editor.type('2\n');
    await editor.pick('Train');
    await editor.seeMessage(/Learned 520 words/);
    rmSync(corpus);
    await manage('Retrain');
    await editor.seeMessage(/stays as it is, because its sources are missing/);
  });

  it('deletes a model when told twice', async () => {
    await manage('Delete');
    await editor.page.click('.monaco-dialog-box .monaco-button:has-text("Delete")');
    await eventually(() => assert.deepEqual(stored(), []));
  });
});
