import Mocha from 'mocha';
import options from '../../../.mocharc.json';

export interface Tally {
  readonly passed: number;
  readonly failed: number;
}

/** Runs test files in this process. FOREWORD_GREP narrows them by name. */
export function runMocha(files: readonly string[], retries = 0): Promise<Tally> {
  const mocha = new Mocha({ timeout: options.timeout, grep: process.env.FOREWORD_GREP, forbidOnly: true, retries });
  for (const file of files) mocha.addFile(file);
  return new Promise((resolve) => {
    const runner = mocha.run((failed) => resolve({ passed: runner.stats!.passes, failed }));
    // The second attempt may fail only for what the first left behind.
    runner.on('retry', (test, error: Error) => console.log(`    Trying "${test.title}" again, after ${error.stack}`));
  });
}
