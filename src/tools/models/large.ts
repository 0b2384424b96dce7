import { LargeModel } from '../../engine/large/large-model';
import { startLargeWorker } from '../../engine/large/start-node';

/** An installed large model whose every answer is waited for. */
export async function loadedLargeModel(path: string): Promise<LargeModel> {
  const large = new LargeModel(path, startLargeWorker, {});
  await large.load();
  if (large.status.cause) throw new Error(large.status.cause);
  return large;
}
