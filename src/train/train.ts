import { STANDARD_INPUT } from '../corpus/file';
import { writeWhole } from '../disk/write';
import { runInBackground } from '../work/background';
import type { Controls } from '../work/progress';
import { checkOutput } from './check-output';
import type { ImportRequest, ModelSummary, Product, Summary, TrainingRequest } from './request';

/** Trains a model on other threads, and writes it. A run that fails or is cancelled changes no file. */
export const train = (request: TrainingRequest, controls: Controls = {}): Promise<Summary> =>
  run(request, request.corpus, controls);

/** The same for a model from an ARPA file. */
export const importArpa = (request: ImportRequest, controls: Controls = {}): Promise<ModelSummary> =>
  run(request, [request.arpa], controls);

async function run<S extends ModelSummary>(
  request: { out: string },
  inputs: readonly string[],
  controls: Controls,
): Promise<S> {
  await checkOutput(request.out);
  const stdin = inputs.includes(STANDARD_INPUT);
  const { chunks, summary } = await runInBackground<Product<S>>({ worker: 'train', request, stdin }, controls);
  await checkOutput(request.out);
  controls.signal?.throwIfAborted();
  await writeWhole(request.out, chunks);
  return summary;
}
