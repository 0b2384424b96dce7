import { parentPort } from 'node:worker_threads';
import { ZLIB } from '../../disk/zlib';
import { answer, type Request } from './jobs';
import { movableBuffers } from '../../work/transfer';

parentPort!.on('message', (request: Request) => {
  void answer(request, ZLIB).then((reply) => parentPort!.postMessage(reply, movableBuffers(reply)));
});
