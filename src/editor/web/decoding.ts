import { PORTABLE_CODEC } from '../../ngram/portable-codec';
import { answer, type Request } from '../decoding/jobs';
import { movableBuffers } from '../../work/transfer';

onmessage = async ({ data }: MessageEvent<Request>) => {
  const reply = await answer(data, PORTABLE_CODEC);
  postMessage(reply, { transfer: movableBuffers(reply) });
};
