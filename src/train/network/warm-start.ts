import { GATES, type Lexicon, type NetworkWeights, pairOf, type Quantised } from '../../neural/lstm/data';
import { UNKNOWN } from '../../text/tokens';
import type { Matrix } from './matrix';
import type { Trainer } from './trainer';

/** Fills a row from a quantised one, and with zeros where that is shorter. */
function copyRow(target: Matrix, row: number, { values, scales }: Quantised, from: number): void {
  const length = values.length / scales.length;
  const floats = target.band(row, 1).values.fill(0);
  for (let at = 0; at < length; at++) floats[at] = values[from * length + at] * scales[from];
}

/** For each token, its id in an earlier lexicon, or -1. */
function earlierIds({ tokens }: Lexicon, earlier: Lexicon): number[] {
  const ids = new Map(earlier.tokens.map((token, id) => [token, id]));
  return tokens.map((token) => ids.get(token) ?? -1);
}

/**
 * Starts a trainer from a trained network, whose lexicon may differ and which may have fewer cells. A new token starts
 * as the unknown one. A new cell keeps its random gates, and has no say in the output until it has learned something.
 */
export function warmStart({ recipe: { shape }, lexicon, parameters }: Trainer, earlier: NetworkWeights): void {
  const { cells, width, input, feedback } = earlier.shape;
  if (cells > shape.cells || width !== shape.width || input !== shape.input || feedback !== shape.feedback) {
    throw new Error('The network to start from must have the same shape, or else only fewer cells.');
  }
  const { embeddings, pairEmbeddings, gates, biases, projection } = parameters;
  const ids = earlierIds(lexicon, earlier);
  const unknown = earlier.tokens.indexOf(UNKNOWN);
  ids.forEach((id, row) => copyRow(embeddings.weights, row, earlier.embeddings, id < 0 ? unknown : id));
  lexicon.pairs.forEach((key, row) => {
    const [first, second] = [ids[key >>> 16], ids[key & 0xffff]];
    const pair = first < 0 || second < 0 ? -1 : pairOf(earlier.pairs, first, second);
    if (pair >= 0) copyRow(pairEmbeddings.weights, row, earlier.pairEmbeddings, pair);
  });
  for (let from = 0; from < GATES * cells; from++) {
    const row = Math.floor(from / cells) * shape.cells + (from % cells);
    copyRow(gates.weights, row, earlier.gates, from);
    biases.weights.values[row] = earlier.biases[from];
  }
  for (let row = 0; row < width; row++) copyRow(projection.weights, row, earlier.projection, row);
}
