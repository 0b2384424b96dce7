import { STANDARD_INPUT } from '../corpus/file';
import { runInBackground } from '../work/background';
import type { Controls } from '../work/progress';
import type { Evaluation } from './evaluate/evaluate';
import type { EvaluationRequest, StatsRequest } from './requests';
import type { Stats } from './stats/stats';

export type Analysis = { stats: StatsRequest } | { evaluation: EvaluationRequest };

/** Describes a corpus, on other threads. */
export const stats = (request: StatsRequest, controls: Controls = {}): Promise<Stats> =>
  run({ stats: request }, request.corpus, controls);

/** The files and folders that an evaluation reads. */
export const inputsOf = ({ corpus, test = [] }: EvaluationRequest): readonly string[] =>
  'text' in test ? corpus : [...test, ...corpus];

/** Trains and tests models, on other threads. It writes no file. */
export const evaluate = (request: EvaluationRequest, controls: Controls = {}): Promise<Evaluation> =>
  run({ evaluation: request }, inputsOf(request), controls);

const run = <Report>(request: Analysis, inputs: readonly string[], controls: Controls): Promise<Report> =>
  runInBackground({ worker: 'analysis', request, stdin: inputs.includes(STANDARD_INPUT) }, controls);
