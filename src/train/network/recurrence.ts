import { GATES } from '../../neural/lstm/data';
import { Matrix, Operand, type TrainingArena, type TrainingKernels } from './matrix';
import type { Dense, Parameters } from './parameters';
import type { Recipe } from './recipe';

/** A window of each lane, step after step: position `step * lanes + lane`. */
export interface Batch {
  readonly ids: Int32Array;
  /** The bigram that ends with each token, or -1. */
  readonly pairs: Int32Array;
  readonly targets: Int32Array;
}

/** The state of each lane between windows. */
export interface Carried {
  readonly cells: Float32Array;
  readonly outputs: Float32Array;
}

/** The LSTM unrolled over a batch, and backpropagation through it. */
export class Recurrence {
  /** A row for each position. The loss fills in the gradients between `forward` and `backward`. */
  readonly outputs: Matrix;
  readonly outputGradients: Matrix;
  private readonly kernels: TrainingKernels;
  private readonly inputs: Matrix;
  private readonly gates: Matrix;
  private readonly hidden: Matrix;
  /** These two begin with a step of carried state. */
  private readonly cells: Matrix;
  private readonly allOutputs: Matrix;
  /** These three hold one step. */
  private readonly inputGradients: Matrix;
  private readonly hiddenGradients: Matrix;
  private readonly cellGradients: Matrix;
  private readonly left: Operand;
  private readonly right: Operand;
  private readonly gateWeights: Operand;
  private readonly projectionWeights: Operand;

  constructor(
    arena: TrainingArena,
    private readonly recipe: Recipe,
    private readonly parameters: Parameters,
  ) {
    const { lanes, steps, group, shape } = recipe;
    const positions = lanes * steps;
    this.kernels = arena.kernels;
    this.inputs = Matrix.zeros(arena, positions, shape.input + shape.feedback);
    this.gates = Matrix.zeros(arena, positions, GATES * shape.cells);
    this.hidden = Matrix.zeros(arena, positions, shape.cells);
    this.cells = Matrix.zeros(arena, lanes + positions, shape.cells);
    this.allOutputs = Matrix.zeros(arena, lanes + positions, shape.width);
    this.outputs = this.allOutputs.band(lanes, positions);
    this.outputGradients = Matrix.zeros(arena, positions, shape.width);
    this.inputGradients = Matrix.zeros(arena, lanes, this.inputs.columns);
    this.hiddenGradients = Matrix.zeros(arena, lanes, shape.cells);
    this.cellGradients = Matrix.zeros(arena, lanes, shape.cells);
    const capacity = Math.max(lanes, group) * Math.max(this.gates.columns, 2 * shape.width);
    this.left = new Operand(arena, capacity);
    this.right = new Operand(arena, capacity);
    this.gateWeights = new Operand(arena, parameters.gates.weights.values.length);
    this.projectionWeights = new Operand(arena, parameters.projection.weights.values.length);
  }

  blank(): Carried {
    const { lanes, shape } = this.recipe;
    return { cells: new Float32Array(lanes * shape.cells), outputs: new Float32Array(lanes * shape.width) };
  }

  /** Fills `outputs`, and moves `carried` on to the end of the window. */
  forward(batch: Batch, carried: Carried): void {
    const { kernels, inputs, gates, hidden, cells, allOutputs, left, parameters } = this;
    const { lanes, shape } = this.recipe;
    const { embeddings, pairEmbeddings, biases } = parameters;
    this.gateWeights.rowsOf(parameters.gates.weights);
    this.projectionWeights.rowsOf(parameters.projection.weights);
    cells.values.set(carried.cells);
    allOutputs.values.set(carried.outputs);
    inputs.values.fill(0);
    for (let first = 0; first < inputs.rows; first += lanes) {
      for (let row = first; row < first + lanes; row++) {
        const pair = batch.pairs[row];
        kernels.addScaled(inputs.at(row), embeddings.weights.at(batch.ids[row]), shape.input, 1);
        if (pair >= 0) kernels.addScaled(inputs.at(row), pairEmbeddings.weights.at(pair), shape.input, 1);
        kernels.addScaled(inputs.at(row, shape.input), allOutputs.at(row), shape.feedback, 1);
      }
      left.rowsOf(inputs.band(first, lanes)).times(this.gateWeights, gates.band(first, lanes));
      for (let row = first; row < first + lanes; row++) {
        kernels.advanceCells(
          gates.at(row),
          biases.weights.at(),
          cells.at(row),
          cells.at(row + lanes),
          hidden.at(row),
          shape.cells,
        );
      }
      left.rowsOf(hidden.band(first, lanes)).times(this.projectionWeights, this.outputs.band(first, lanes));
    }
    carried.cells.set(cells.band(inputs.rows, lanes).values);
    carried.outputs.set(allOutputs.band(inputs.rows, lanes).values);
  }

  /** Adds to the parameters' gradients. */
  backward(batch: Batch): void {
    const { kernels, gates, cells, left, outputGradients, inputGradients, hiddenGradients, cellGradients, parameters } =
      this;
    const { lanes, shape } = this.recipe;
    const { embeddings, pairEmbeddings, biases } = parameters;
    this.gateWeights.columnsOf(parameters.gates.weights);
    this.projectionWeights.columnsOf(parameters.projection.weights);
    cellGradients.values.fill(0);
    for (let first = gates.rows - lanes; first >= 0; first -= lanes) {
      left.rowsOf(outputGradients.band(first, lanes)).times(this.projectionWeights, hiddenGradients);
      for (let lane = 0, row = first; lane < lanes; lane++, row++) {
        kernels.reverseCells(
          gates.at(row),
          cells.at(row),
          cells.at(row + lanes),
          hiddenGradients.at(lane),
          cellGradients.at(lane),
          shape.cells,
        );
        kernels.addScaled(biases.gradients.at(), gates.at(row), gates.columns, 1);
      }
      left.rowsOf(gates.band(first, lanes)).times(this.gateWeights, inputGradients);
      for (let lane = 0, row = first; lane < lanes; lane++, row++) {
        const pair = batch.pairs[row];
        embeddings.addGradient(batch.ids[row], inputGradients.at(lane), shape.input);
        if (pair >= 0) pairEmbeddings.addGradient(pair, inputGradients.at(lane), shape.input);
        if (first > 0)
          kernels.addScaled(outputGradients.at(row - lanes), inputGradients.at(lane, shape.input), shape.feedback, 1);
      }
    }
    this.addGradients(parameters.gates, this.inputs, gates);
    this.addGradients(parameters.projection, this.hidden, outputGradients);
  }

  /** A group of positions at a time, so that both operands stay in the cache. */
  private addGradients(layer: Dense, inputs: Matrix, outputGradients: Matrix): void {
    const { group } = this.recipe;
    for (let first = 0; first < inputs.rows; first += group) {
      this.right.columnsOf(inputs.band(first, group));
      this.left.columnsOf(outputGradients.band(first, group)).times(this.right, layer.gradients, 'add');
    }
  }
}
