import { workerData } from 'node:worker_threads';
import { serveInBackground } from '../work/background';
import type { Analysis } from './analyze';
import { evaluationOf } from './evaluate/evaluate';
import { statsOf } from './stats/stats';

const analysis = workerData as Analysis;

serveInBackground<object>((listener) =>
  'stats' in analysis ? statsOf(analysis.stats, listener) : evaluationOf(analysis.evaluation, listener),
);
