import { packSections, type Packer } from '../../ngram/sections';
import type { NetworkWeights } from './data';
import { KIND, MATRICES, TOKEN_SEPARATOR, VERSION } from './format';

export const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array =>
  new Uint8Array(buffer, byteOffset, byteLength);

/** The bytes of a network file. */
export function encodeNetwork(network: NetworkWeights, packer: Packer): Uint8Array {
  const encoder = new TextEncoder();
  const sections = [
    encoder.encode(JSON.stringify({ kind: KIND, version: VERSION, ...network.shape })),
    encoder.encode(network.tokens.join(TOKEN_SEPARATOR)),
    network.priors,
    network.pairs,
    network.biases,
    ...MATRICES.flatMap((name) => [network[name].scales, network[name].values]),
  ];
  return packSections(sections.map(bytesOf), packer);
}
