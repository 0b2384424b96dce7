import { parentPort } from 'node:worker_threads';
import { DISK } from '../../disk/file-system';
import { NODE } from '../node';
import { serveEngine } from './serve';

const { codec, nextTurn, readInstalled, startLargeWorker } = NODE;

serveEngine(
  { post: (message) => parentPort!.postMessage(message), on: (listener) => parentPort!.on('message', listener) },
  { codec, nextTurn, readInstalled, startLargeWorker, disk: DISK },
);
