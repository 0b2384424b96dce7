import type { Command } from 'commander';
import { describeTraining } from '../train/report';
import type { TrainingRequest } from '../train/request';
import { printLines, withProgress } from './terminal';
import { withTrainingOptions } from './options';

type TrainFlags = Omit<TrainingRequest, 'corpus'> & { readonly json?: boolean };

async function run(corpus: string[], { json, ...options }: TrainFlags): Promise<void> {
  const { train } = await import('../train/train');
  const summary = await withProgress((onProgress) => train({ ...options, corpus }, { onProgress }));
  if (json) console.log(JSON.stringify(summary));
  else printLines(describeTraining(summary));
}

export function addTrain(program: Command): void {
  const command = program
    .command('train')
    .description('train a model on your own text')
    .argument('<corpus...>', 'files and folders, or - for standard input')
    .requiredOption('-o, --out <file>', 'the model to write: *.fwm, or *.arpa[.gz] for unpruned ARPA text');
  withTrainingOptions(command).option('--json', 'print the summary as JSON').action(run);
}
