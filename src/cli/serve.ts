import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { type PredictorOptions, withPredictorOptions } from './predictor-options';

async function serve(options: PredictorOptions): Promise<void> {
  const { createPredictor } = await import('./predictor');
  const { Desk } = await import('./desk');
  const desk = new Desk(await createPredictor(options, 'typing'));
  let number = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    number++;
    if (line.trim() === '') continue;
    try {
      process.stdout.write(`${JSON.stringify(await desk.answer(JSON.parse(line)))}\n`);
    } catch (cause) {
      process.stdin.destroy();
      throw new Error(`standard input, line ${number}: ${(cause as Error).message}`, { cause });
    }
  }
}

export function addServe(program: Command): void {
  withPredictorOptions(program.command('serve'))
    .description("answer JSON requests, one a line, with the editor's predictor")
    .action(serve);
}
