import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { type EngineFlags, engineFor, withEngineFlags } from './engine-options';

async function serve(options: EngineFlags): Promise<void> {
  const { ServeSession } = await import('./session');
  const session = await ServeSession.start(await engineFor(options, false));
  let number = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    number++;
    if (line.trim() === '') continue;
    try {
      process.stdout.write(`${JSON.stringify(await session.answer(JSON.parse(line)))}\n`);
    } catch (cause) {
      process.stdin.destroy();
      throw new Error(`standard input, line ${number}: ${(cause as Error).message}`, { cause });
    }
  }
}

export function addServe(program: Command): void {
  withEngineFlags(program.command('serve'))
    .description("answer JSON requests, one a line, with the editor's predictor")
    .action(serve);
}
