import Mocha from 'mocha';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { runMocha } from './mocha';

/** The editor calls this. It runs the files that were bundled beside it, and leaves the tally there. */
export async function run(): Promise<void> {
  // The mark tells these lines from the editor's own logging.
  Mocha.reporters.Base.consoleLog = (...parts) => console.log(`> ${format(...parts)}`);
  const files = readdirSync(__dirname).map((name) => join(__dirname, name));
  const tally = await runMocha(files.filter((file) => file !== __filename)).catch((error) => {
    console.log(`> ${error.stack}`);
    return { passed: 0, failed: 1 };
  });
  writeFileSync(join(__dirname, 'tally.json'), JSON.stringify(tally));
}
