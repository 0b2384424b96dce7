import { answer, type Request } from '../decoding/jobs';
import { movableBuffers } from '../decoding/transfer';

onmessage = async ({ data }: MessageEvent<Request>) => {
  const reply = await answer(data);
  postMessage(reply, { transfer: movableBuffers(reply) });
};
