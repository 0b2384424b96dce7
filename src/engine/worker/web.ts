import { PORTABLE_CODEC } from '../../ngram/portable-codec';
import { serveEngine } from './serve';

/** A timer would do, but a browser makes each of a run of them wait 4 ms. */
const nextTurn = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(undefined);
  });

serveEngine(
  { post: (message) => postMessage(message), on: (listener) => (onmessage = ({ data }) => listener(data)) },
  { codec: PORTABLE_CODEC, nextTurn },
);
