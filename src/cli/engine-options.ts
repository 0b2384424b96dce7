import type { Command } from 'commander';
import type { Engine } from '../engine/api';
import { collect } from './options';

export interface EngineFlags {
  readonly model?: string;
  readonly blend?: readonly string[];
  readonly adapt: boolean;
}

export const withEngineFlags = (command: Command): Command =>
  command
    .option('--model <file>', 'use this model in place of the bundled ones')
    .option('--blend <file>', 'blend this model with the one in use; may be repeated', collect)
    .option('--no-adapt', "give the trained model's plain backoff order");

/** A `lazy` engine starts sooner, and suits a single prediction. */
export async function engineFor({ model, blend = [], adapt }: EngineFlags, lazy: boolean): Promise<Engine> {
  const { createEngine } = await import('../engine/node');
  return createEngine({
    models: model === undefined ? blend : [model, ...blend],
    alone: model !== undefined,
    adapt,
    lazy,
  });
}
