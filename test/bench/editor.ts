// The editor's figures, from the packaged extension in code-server: `npm run bench -- editor`.
// FOREWORD_GREP narrows those taken inside the extension host; the argument `host` or `screen` runs one half.
import { join } from 'node:path';
import { whyNoCodeServer } from '../editor/driver/code-server';
import { runInHost } from '../editor/driver/host';
import { Profile, write } from '../editor/driver/profile';
import { benchOnScreen } from './editor/on-screen';
import { sampleProse } from './editor/prose';

export async function benchEditor(halves = ['screen', 'host']): Promise<void> {
  const obstacle = whyNoCodeServer();
  if (obstacle) return console.log(`Skipped the editor's figures: ${obstacle}.`);
  if (halves.includes('screen')) await benchOnScreen();
  if (!halves.includes('host')) return;
  const profile = new Profile({
    'foreword.learnFromWorkspace': false,
    'foreword.languages': ['markdown', 'plaintext', 'quarto'],
    'editor.quickSuggestions': false,
    // These built-in features go through the whole text at each key, on the thread that is measured.
    'merge-conflict.codeLens.enabled': false,
    'merge-conflict.decorators.enabled': false,
    'editor.links': false,
  });
  write(join(profile.home, 'prose.txt'), sampleProse(100e6));
  const { failed } = await runInHost([join(__dirname, 'editor', 'measures.ts')], profile);
  if (failed > 0) throw new Error(`${failed} of the editor's measures failed.`);
}

if (require.main === module) void benchEditor(process.argv.length > 2 ? process.argv.slice(2) : undefined);
