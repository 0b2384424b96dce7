import { workerData } from 'node:worker_threads';
import { loadModel } from '../../disk/model-file';
import { serveInBackground } from '../../work/background';
import { accuracyOf } from './accuracy';

const { path, paragraphs } = workerData as { path: string; paragraphs: string[][] };

serveInBackground(async () => accuracyOf(await loadModel(path), paragraphs));
