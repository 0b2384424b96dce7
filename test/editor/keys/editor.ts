import { join } from 'node:path';
import { ROOT } from '../driver/profile';
import { Workbench } from '../driver/workbench';

/** One editor for all the tests that press keys, since it is slow to start. */
export let editor: Workbench;

before(async function () {
  this.timeout(300_000);
  editor = await Workbench.start();
  await editor.restart(undefined, 'Thank you very ');
  // A busy machine takes long over the first start.
  await editor.retypeForGhost('m', /^uch/, 120_000);
});

afterEach(async function () {
  if (this.currentTest?.state !== 'failed') return;
  const name = `${this.currentTest.title.replace(/\W+/g, '-')}.png`;
  await editor.page.screenshot({ path: join(ROOT, '.vscode-test', 'failures', name) });
});

after(() => editor?.stop());
