import { causeOf } from '../../corpus/failure';
import { decodeModel } from '../../ngram/decode';
import { decodeNetwork } from '../../neural/lstm/decode';
import type { Codec } from '../../ngram/sections';

/** The work that is too slow for the thread that all extensions share. */
const jobsWith = (codec: Codec) => ({
  model: (bytes: Uint8Array) => decodeModel(bytes, codec),
  network: (bytes: Uint8Array, kernels: Uint8Array) => decodeNetwork(bytes, kernels, codec),
});

export type Jobs = ReturnType<typeof jobsWith>;

export interface Request {
  readonly id: number;
  readonly job: keyof Jobs;
  readonly input: readonly unknown[];
}

export type Reply = { readonly id: number } & ({ readonly output: unknown } | { readonly cause: string });

export async function answer({ id, job, input }: Request, codec: Codec): Promise<Reply> {
  try {
    return { id, output: await Reflect.apply(jobsWith(codec)[job], undefined, input) };
  } catch (error) {
    return { id, cause: causeOf(error) };
  }
}
