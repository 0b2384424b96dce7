import { workerData } from 'node:worker_threads';
import { serveInBackground } from '../work/background';
import { runImport, runTraining } from './pipeline';
import type { ImportRequest, TrainingRequest } from './request';

const request = workerData as TrainingRequest | ImportRequest;

serveInBackground((listener) => ('arpa' in request ? runImport(request, listener) : runTraining(request, listener)));
