import { once } from 'node:events';
import { createServer } from 'node:http';

/** A server on this machine that stands in for the model hub, or for a proxy. */
export async function startHub(answer, host = '127.0.0.1') {
  const requests = [];
  const server = createServer((request, response) => answer(request, response, requests.push(request)));
  await once(server.listen(0, host), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { server, requests, stop, address: `http://${host}:${server.address().port}` };
}
