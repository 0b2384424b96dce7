import type { Command } from 'commander';
import { collect } from './options';

export interface PredictorOptions {
  readonly model?: string;
  readonly blend?: readonly string[];
  readonly adapt: boolean;
}

export const withPredictorOptions = (command: Command): Command =>
  command
    .option('--model <file>', 'use this model in place of the bundled ones')
    .option('--blend <file>', 'blend this model with the one in use; may be repeated', collect)
    .option('--no-adapt', "give the trained model's plain backoff order");
