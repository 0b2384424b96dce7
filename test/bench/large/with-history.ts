// `serve --large`, but for the typist's history. That comes as whole documents, and the large model would read the end of
// each to give an answer that nobody looks at.
import { createInterface } from 'node:readline';
import { ServeSession } from '../../../src/cli/session';
import { createEngine } from '../../../src/engine/node';

async function main(large: string): Promise<void> {
  const session = await ServeSession.start(await createEngine({ large }));
  for await (const line of createInterface({ input: process.stdin })) {
    const request = JSON.parse(line);
    const isDocument = [...(request.type ?? '')].length > 1;
    console.log(JSON.stringify(await session.answer(isDocument ? { open: 'markdown', after: request.type } : request)));
  }
}

void main(process.argv[2]);
