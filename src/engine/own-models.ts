import type { Model, Vocabulary } from '../ngram/model';
import type { ModelFailure, ModelFile } from './api';
import type { ModelLoader } from './model-loader';

export interface Loaded {
  readonly models: Model[];
  readonly failures: ModelFailure[];
}

/** A set of the writer's models. Those that stay in the set when it changes are not read again. */
export class OwnModels {
  private loads = new Map<string, Promise<Model>>();
  /** By vocabulary, which a model keeps when it is adapted for blending. */
  private readonly names = new WeakMap<Vocabulary, string>();

  constructor(private readonly loader: ModelLoader) {}

  async load(files: readonly ModelFile[]): Promise<Loaded> {
    const keys = files.map(({ location, version }) => JSON.stringify([location, version]));
    const known = (at: number) => (files[at].bytes ? undefined : this.loads.get(keys[at]));
    const loads = files.map((file, at) => known(at) ?? this.loader.own(file));
    this.loads = new Map(keys.map((key, at) => [key, loads[at]]));
    const outcomes = await Promise.allSettled(loads);
    for (const [at, outcome] of outcomes.entries()) {
      if (outcome.status === 'fulfilled')
        this.names.set(outcome.value.vocabulary, files[at].name ?? files[at].location);
    }
    return {
      models: outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : [])),
      failures: outcomes.flatMap((outcome, at) =>
        outcome.status === 'rejected' ? failureOf(files[at], outcome.reason) : [],
      ),
    };
  }

  nameOf({ vocabulary }: Model): string | undefined {
    return this.names.get(vocabulary);
  }
}

export const failureOf = ({ location }: ModelFile, error: unknown): ModelFailure => ({
  location,
  cause: (error as Error).message,
});

export const errorOf = ({ location, cause }: ModelFailure): Error => new Error(`${location}: ${cause}`);
