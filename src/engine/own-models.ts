import type { Model } from '../ngram/model';
import type { ModelFailure, ModelFile } from './api';
import type { ModelLoader } from './model-loader';

export interface Loaded {
  readonly models: Model[];
  readonly failures: ModelFailure[];
}

/** A set of the writer's models. Those that stay in the set when it changes are not read again. */
export class OwnModels {
  private loads = new Map<string, Promise<Model>>();

  constructor(private readonly loader: ModelLoader) {}

  async load(files: readonly ModelFile[]): Promise<Loaded> {
    const keys = files.map(({ location, version }) => JSON.stringify([location, version]));
    const known = (at: number) => (files[at].bytes ? undefined : this.loads.get(keys[at]));
    const loads = files.map((file, at) => known(at) ?? this.loader.own(file));
    this.loads = new Map(keys.map((key, at) => [key, loads[at]]));
    const outcomes = await Promise.allSettled(loads);
    return {
      models: outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : [])),
      failures: outcomes.flatMap((outcome, at) =>
        outcome.status === 'rejected' ? failureOf(files[at], outcome.reason) : [],
      ),
    };
  }
}

export const failureOf = ({ location }: ModelFile, error: unknown): ModelFailure => ({
  location,
  cause: (error as Error).message,
});

export const errorOf = ({ location, cause }: ModelFailure): Error => new Error(`${location}: ${cause}`);
