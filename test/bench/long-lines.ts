// How long `serve` takes over a single line that is no prose, at its full size and at a tenth, and over the keys after it.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { createInterface } from 'node:readline';
import { foreword } from './typist';

const repeated = (length, piece) => {
  let text = '';
  for (let index = 0; text.length < length; index++) text += piece(index);
  return text.slice(0, length);
};
const digest = (index) => createHash('sha384').update(String(index)).digest();
const LINES = {
  'Minified JSON, 2.5 MB': (share) =>
    repeated(2.5e6 * share, (id) => `{"id":${id},"name":"item${id % 977}","ok":true},`),
  'CJK, 4 MB': (share) =>
    repeated((4e6 / 3) * share, (index) => String.fromCharCode(...[...digest(index)].map((byte) => 0x4e00 + 7 * byte))),
  'Base64, 4 MB': (share) => repeated(4e6 * share, (index) => digest(index).toString('base64')),
};

async function measure(line) {
  const [command, ...options] = foreword();
  const child = spawn(command, options, { stdio: ['pipe', 'pipe', 'inherit'] });
  const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const time = async (request) => {
    const start = performance.now();
    child.stdin.write(`${JSON.stringify(request)}\n`);
    await replies.next();
    return performance.now() - start;
  };
  for (const key of 'The models load before this ends. ') await time({ type: key });
  const intake = await time({ type: line });
  let slowest = 0;
  for (const key of 'abc and then some more words') slowest = Math.max(slowest, await time({ type: key }));
  child.stdin.end();
  return { intake: Math.round(intake), slowest: +slowest.toFixed(1) };
}

async function main() {
  const rows = {};
  for (const [name, lineOf] of Object.entries(LINES)) {
    const [tenth, whole] = [await measure(lineOf(0.1)), await measure(lineOf(1))];
    rows[name] = { 'a tenth, ms': tenth.intake, 'whole, ms': whole.intake, 'slowest key, ms': whole.slowest };
  }
  console.table(rows);
}

void main();
