// The analyses of the command line, less what the workspace's settings keep out of training too.
import * as analyzer from '../../analyze/analyze';
import { findExcluded } from '../workspace/excluded';

export const stats: typeof analyzer.stats = async (request, controls) =>
  analyzer.stats({ ...request, leftOut: await findExcluded(request.corpus, controls?.signal) }, controls);

export const evaluate: typeof analyzer.evaluate = async (request, controls) => {
  const leftOut = await findExcluded(analyzer.sourcesOf(request), controls?.signal);
  return analyzer.evaluate({ ...request, leftOut }, controls);
};
