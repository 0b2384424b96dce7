import type { Command } from 'commander';
import { describeModel } from '../train/report';
import type { ImportRequest } from '../train/request';
import { printLines, withProgress } from './terminal';
import { withTrainingOptions } from './options';

async function run(arpa: string, options: Omit<ImportRequest, 'arpa'>): Promise<void> {
  const { importArpa } = await import('../train/train');
  printLines([describeModel(await withProgress((onProgress) => importArpa({ ...options, arpa }, { onProgress })))]);
}

export function addImport(program: Command): void {
  const command = program
    .command('import')
    .description('turn a model from KenLM, SRILM or IRSTLM into a Foreword model')
    .argument('<arpa>', 'an ARPA file, gzipped or not, or - for standard input')
    .requiredOption('-o, --out <file>', 'the model to write');
  withTrainingOptions(command, ['maxSize']).action(run);
}
