import { Matrix, Operand, type TrainingArena, type TrainingKernels } from './matrix';
import { Negatives } from './negatives';
import type { EmbeddingTable } from './parameters';
import type { Random } from '../random';
import type { Recipe } from './recipe';

/**
 * Sampled softmax (Jean et al., 2015): the right token competes with a few negatives, each weighted by the inverse of
 * its chance of being drawn. A penalty on the log of the estimated sum lets one dot product stand for a probability.
 */
export class SampledLoss {
  readonly negatives: Negatives;
  private readonly kernels: TrainingKernels;
  /** A row for each negative. */
  private readonly drawn: Matrix;
  private readonly offsets: Float32Array;
  /** A row for each position of a group, and a column for each negative. */
  private readonly scores: Matrix;
  private readonly left: Operand;
  private readonly right: Operand;

  constructor(
    arena: TrainingArena,
    private readonly recipe: Recipe,
    private readonly embeddings: EmbeddingTable,
    private readonly priors: Float32Array,
  ) {
    const { negatives, group, shape } = recipe;
    this.negatives = new Negatives(priors, negatives);
    this.kernels = arena.kernels;
    this.drawn = Matrix.zeros(arena, negatives, shape.width);
    this.offsets = arena.floats(negatives);
    this.scores = Matrix.zeros(arena, group, negatives);
    const capacity = Math.max(negatives, group, shape.width) ** 2;
    this.left = new Operand(arena, capacity);
    this.right = new Operand(arena, capacity);
  }

  /** Returns the summed loss. Sets the outputs' gradients, and adds to the embeddings'. */
  differentiate(outputs: Matrix, targets: Int32Array, gradients: Matrix, random: Random): number {
    const { group } = this.recipe;
    let loss = 0;
    for (let first = 0; first < outputs.rows; first += group) {
      const ids = this.negatives.draw(random);
      loss += this.compare(outputs.band(first, group), targets.subarray(first), ids, gradients.band(first, group));
    }
    return loss;
  }

  private compare(outputs: Matrix, targets: Int32Array, ids: number[], gradients: Matrix): number {
    const { kernels, drawn, offsets, scores, left, right, embeddings, priors } = this;
    const { chances } = this.negatives;
    const { normalising } = this.recipe;
    const width = outputs.columns;
    const columns = new Map<number, number>();
    drawn.values.fill(0);
    gradients.values.fill(0);
    ids.forEach((id, column) => {
      columns.set(id, column);
      kernels.addScaled(drawn.at(column), embeddings.weights.at(id), width, 1);
      offsets[column] = priors[id] - Math.log(chances[id]);
    });
    left.rowsOf(outputs).times(right.rowsOf(drawn), scores);

    let loss = 0;
    for (let row = 0; row < outputs.rows; row++) {
      const target = targets[row];
      const column = columns.get(target);
      if (column !== undefined) scores.values[row * ids.length + column] = -Infinity;
      const rest = kernels.exponentiate(scores.at(row), offsets.byteOffset, ids.length);
      const own = Math.exp(kernels.dot(outputs.at(row), embeddings.weights.at(target), width) + priors[target]);
      const weighted = own / chances[target];
      const excess = Math.log(own + rest);
      const pull = (2 * normalising * excess) / (own + rest);
      const slope = own * pull - rest / (weighted + rest);
      loss += Math.log1p(rest / weighted) + normalising * excess ** 2;
      kernels.scale(scores.at(row), ids.length, 1 / (weighted + rest) + pull);
      kernels.addScaled(gradients.at(row), embeddings.weights.at(target), width, slope);
      embeddings.addGradient(target, outputs.at(row), width, slope);
    }

    left.rowsOf(scores).times(right.columnsOf(drawn), gradients, 'add');
    left.columnsOf(scores).times(right.columnsOf(outputs), drawn);
    ids.forEach((id, column) => embeddings.addGradient(id, drawn.at(column), width));
    return loss;
  }
}
