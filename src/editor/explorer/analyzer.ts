// The analyses of the command line, less what the workspace's settings keep out of training too.
import * as analyzer from '../../analyze/analyze';
import { findAdmitted } from '../workspace/admitted';

const excludedFrom = async (sources: readonly string[], signal?: AbortSignal) =>
  (await findAdmitted(sources, signal)).excluded.map(({ path }) => path);

export const stats: typeof analyzer.stats = async (request, controls) =>
  analyzer.stats({ ...request, leftOut: await excludedFrom(request.corpus, controls?.signal) }, controls);

export const evaluate: typeof analyzer.evaluate = async (request, controls) => {
  const leftOut = await excludedFrom(analyzer.sourcesOf(request), controls?.signal);
  return analyzer.evaluate({ ...request, leftOut }, controls);
};
