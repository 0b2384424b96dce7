import { type Command, Option } from 'commander';
import { DEFAULT_PREFERENCES, type Eagerness, EAGERNESSES, type Engine } from '../engine/api';
import { largeModelFor, largeOption } from './large-store';
import { collect } from './options';

export interface EngineFlags {
  readonly model?: string;
  readonly blend?: readonly string[];
  readonly adapt: boolean;
  readonly eagerness: Eagerness;
  readonly large?: boolean;
}

export const withEngineFlags = (command: Command): Command =>
  command
    .option('--model <file>', 'use this model in place of the bundled ones')
    .option('--blend <file>', 'blend this model with the one in use; may be repeated', collect)
    .option('--no-adapt', 'rank by the n-gram model alone, and learn nothing from the text')
    .addOption(
      new Option('--eagerness <name>', 'how readily ghost text is given')
        .choices(EAGERNESSES)
        .default(DEFAULT_PREFERENCES.eagerness),
    )
    .addOption(largeOption().conflicts(['model', 'adapt']));

/** A `lazy` engine starts sooner, and suits a single prediction. */
export async function engineFor(
  { model, blend = [], adapt, eagerness, large }: EngineFlags,
  lazy: boolean,
): Promise<Engine> {
  const { createEngine } = await import('../engine/node');
  return createEngine({
    models: model === undefined ? blend : [model, ...blend],
    alone: model !== undefined,
    adapt,
    eagerness,
    large: largeModelFor({ large }),
    lazy,
  });
}
