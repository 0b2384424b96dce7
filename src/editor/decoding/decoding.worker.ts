import { parentPort } from 'node:worker_threads';
import { answer, type Request } from './jobs';
import { movableBuffers } from './transfer';

parentPort!.on('message', (request: Request) => {
  void answer(request).then((reply) => parentPort!.postMessage(reply, movableBuffers(reply)));
});
