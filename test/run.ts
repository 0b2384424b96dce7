// Runs the suites and adds up their results. A suite that cannot run here is skipped, unless it is asked for by name:
// `npm test -- host keys`. The `large` suite downloads a model, and runs only by name.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { whyNoCodeServer } from './editor/driver/code-server';
import { runInHost, whyNoEditor } from './editor/driver/host';
import { runMocha, type Tally } from './editor/driver/mocha';

const files = readdirSync(__dirname, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.test.ts'))
  .map((file) => join(__dirname, file))
  .sort();
const filesIn = (folder: string) => files.filter((file) => file.startsWith(join(__dirname, 'editor', folder, '/')));
const [host, keys] = [filesIn('host'), filesIn('keys')];
const large = files.filter((file) => file.startsWith(join(__dirname, 'large', 'download', '/')));

const SUITES: Record<string, { obstacle?: () => Promise<string | undefined>; run: () => Promise<Tally> }> = {
  unit: { run: () => runMocha(files.filter((file) => ![...host, ...keys, ...large].includes(file))) },
  host: { obstacle: whyNoEditor, run: () => runInHost(host) },
  keys: { obstacle: async () => whyNoCodeServer(), run: () => runMocha(keys, 1) },
  large: { run: () => runMocha(large) },
};

async function runSuite(name: string, required: boolean): Promise<Tally> {
  if (!SUITES[name]) throw new Error(`The suites are ${Object.keys(SUITES).join(', ')}.`);
  const obstacle = await SUITES[name].obstacle?.();
  if (!obstacle) return SUITES[name].run();
  console.log(`${required ? 'Cannot run' : 'Skipped'} the "${name}" suite: ${obstacle}. See docs/contributing.md.`);
  return { passed: 0, failed: Number(required) };
}

async function main(named: string[]): Promise<void> {
  let [passed, failed] = [0, 0];
  for (const name of named.length > 0 ? named : ['unit', 'host', 'keys']) {
    const tally = await runSuite(name, named.length > 0).catch((error) => {
      console.error(error);
      return { passed: 0, failed: 1 };
    });
    passed += tally.passed;
    failed += tally.failed;
  }
  process.stdout.write(`${passed} passed, ${failed} failed\n`, () => process.exit(failed > 0 ? 1 : 0));
}

void main(process.argv.slice(2));
