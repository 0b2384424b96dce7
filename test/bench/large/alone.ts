// Answers the typist with the large model's own likeliest words, and no other layer.
import { createInterface } from 'node:readline';
import { RequestQueue } from '../../../src/neural/transformer/request-queue';
import { wordAround } from '../../../src/text/word-around';
import { load } from '../../large/tiny';

async function main(path: string): Promise<void> {
  const queue = new RequestQueue((await load(path)).model, async () => {});
  let text = '';
  for await (const line of createInterface({ input: process.stdin })) {
    const { type } = JSON.parse(line);
    text = type === undefined ? '' : text + type;
    const { from } = wordAround(text, text.length);
    const [before, typed] = [{ text: text.slice(0, from), tokens: [] }, text.slice(from)];
    const request = { before, typed, continuation: [], candidates: [], proposes: true, deadline: Infinity };
    const { proposals } = (await queue.run('score', 0, request))!;
    const words = proposals.filter((word) => word.length > typed.length).slice(0, 5);
    console.log(JSON.stringify({ words, ghost: '' }));
  }
}

void main(process.argv[2]);
