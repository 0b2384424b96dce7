import { type Controls, type Summary, train, type TrainingRequest } from '../../train/train';
import { findAdmitted } from '../workspace/admitted';

/** Trains as the command line does, less what the workspace's settings keep out of sight. */
export async function trainAdmitted(request: TrainingRequest, controls: Controls): Promise<Summary> {
  const { corpus, weights } = request;
  const { admitted, excluded, failures } = await findAdmitted(corpus, controls.signal);
  if (excluded.length === 0) return train(request, controls);
  if (admitted.length === 0) throw new Error('Your settings exclude every document there.');
  const summary = await train(
    { ...request, corpus: admitted.map(({ path }) => path), weights: weights && admitted.map(({ part }) => weights[part]) },
    controls,
  );
  return { ...summary, failures: [...failures, ...summary.failures] };
}
