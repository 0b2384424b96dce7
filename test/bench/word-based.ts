// VS Code's own word-based suggestions behind the typist's protocol: the keys go to a real editor with Foreword off, and
// the answer is the top of its list.
import { createInterface } from 'node:readline';
import { Profile } from '../editor/driver/profile';
import { Workbench } from '../editor/driver/workbench';
import { OPEN_LIST } from './editor/open-list';

/** An empty list cannot be told from a late one, so it is given several times as long as a list takes. */
const TOP_ROWS = `(async () => {
  const rows = () => [...document.querySelectorAll('.suggest-widget .monaco-list-row')];
  const deadline = performance.now() + 150;
  do await new Promise(requestAnimationFrame);
  while (rows().length === 0 && performance.now() < deadline);
  return rows()
    .sort((a, b) => a.dataset.index - b.dataset.index)
    .slice(0, 5)
    .map((row) => row.querySelector('.label-name').textContent);
})()`;

async function type(editor: Workbench, text: string) {
  for (const key of text) await (key === '\n' ? editor.press('Enter') : editor.page.keyboard.insertText(key));
  return { words: /\p{L}$/u.test(text) ? await editor.page.evaluate(TOP_ROWS) : [], ghost: '' };
}

async function main() {
  const editor = await Workbench.start(
    new Profile({ 'foreword.enabled': false, 'editor.autoClosingBrackets': 'never', '[plaintext]': OPEN_LIST }),
  );
  await editor.restart('start.txt');
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    if ('open' in request) await editor.press('Escape', 'Control+A', 'Delete');
    console.log(JSON.stringify('type' in request ? await type(editor, request.type) : {}));
  }
  await editor.stop();
}

void main();
