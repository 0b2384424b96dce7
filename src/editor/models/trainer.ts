import type { Summary, TrainingRequest } from '../../train/request';
import { train } from '../../train/train';
import type { Controls } from '../../work/progress';
import { findExcluded } from '../workspace/excluded';

/** Trains as the command line does, less what the workspace's settings keep out of sight. */
export async function trainAdmitted(request: TrainingRequest, controls: Controls): Promise<Summary> {
  return train({ ...request, leftOut: await findExcluded(request.corpus, controls.signal) }, controls);
}
