import { execFileSync } from 'node:child_process';
import { load } from '../../large/tiny';
import { ms } from '../editor/figures';

const TOKENS = 128;

/** Needs llama.cpp's llama-bench on the PATH. */
function llamaTime(gguf: string): number {
  const flags = ['-m', gguf, '-t', '1', '-p', '0', '-n', String(TOKENS), '-r', '1', '-o', 'json'];
  return 1000 / JSON.parse(execFileSync('llama-bench', flags, { encoding: 'utf8' }))[0].avg_ts;
}

/** The time for each token of a text, on one core. LARGE_GGUF names the same model as Q8_0, for llama.cpp. */
export async function tokenTimes(path: string) {
  const { transformer } = await load(path);
  const next = new Float32Array(transformer.shape.vocabulary);
  function timeFrom(first: number): string {
    const start = performance.now();
    for (let slot = first; slot < first + TOKENS; slot++)
      transformer.forward([{ token: slot, position: slot, slot, follows: [...Array(slot).keys()], next }]);
    return ms((performance.now() - start) / TOKENS);
  }
  const { LARGE_GGUF } = process.env;
  timeFrom(0);
  return {
    'A token at the start of a text': timeFrom(0),
    ...(LARGE_GGUF && { 'The same in llama.cpp': ms(llamaTime(LARGE_GGUF)) }),
    'A token after 640 others': timeFrom(640),
  };
}
