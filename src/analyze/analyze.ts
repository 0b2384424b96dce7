import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { STANDARD_INPUT } from '../corpus/file';
import { runInBackground } from '../work/background';
import type { Controls } from '../work/progress';
import type { Evaluation } from './evaluate/evaluate';
import type { EvaluationRequest, StatsRequest } from './requests';
import type { Stats } from './stats/stats';

export type Analysis = { stats: StatsRequest; scratch: string } | { evaluation: EvaluationRequest };

/** Describes a corpus, on other threads. */
export async function stats(request: StatsRequest, controls: Controls = {}): Promise<Stats> {
  const scratch = join(tmpdir(), `foreword-${randomUUID()}`);
  try {
    return await run({ stats: request, scratch }, request.corpus, controls);
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The files and folders that an evaluation reads. */
export const sourcesOf = ({ corpus, test = [] }: EvaluationRequest): readonly string[] =>
  'text' in test ? corpus : [...test, ...corpus];

/** Trains and tests models, on other threads. It writes no file. */
export const evaluate = (request: EvaluationRequest, controls: Controls = {}): Promise<Evaluation> =>
  run({ evaluation: request }, sourcesOf(request), controls);

const run = <Report>(request: Analysis, inputs: readonly string[], controls: Controls): Promise<Report> =>
  runInBackground({ worker: 'analysis', request, stdin: inputs.includes(STANDARD_INPUT) }, controls);
