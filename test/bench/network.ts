// Times the bundled network: `npx esbuild test/bench/network.ts --bundle --platform=node | node` in the project's root.
import { readFileSync } from 'node:fs';
import { decodeNetwork } from '../../src/model/network/decode';
import { Network } from '../../src/model/network/network';

function time<Result>(name: string, repeats: number, work: (repeat: number) => Result): Result {
  const began = process.cpuUsage();
  let result = work(0);
  for (let repeat = 1; repeat < repeats; repeat++) result = work(repeat);
  const { user, system } = process.cpuUsage(began);
  console.log(`${name}: ${((user + system) / repeats).toFixed(2)} µs`);
  return result;
}

const data = time('decode', 1, () => decodeNetwork(readFileSync('models/en.fwn'), readFileSync('dist/inference.wasm')));
const network = time('construct', 1, () => new Network(data));
let state = network.start();
time('step', 10_000, (repeat) => (state = network.step(state, network.tokenOf((repeat * 7919) % network.size))));
time('score', 1_000_000, (repeat) => network.score(state, (repeat * 7919) % network.size));
time('best 12 of all', 2000, () => network.best(state, [0, network.size], 12));
time('best 12 that start with s', 2000, () => network.best(state, network.rangeOf('s'), 12));
