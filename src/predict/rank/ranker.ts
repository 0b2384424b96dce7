import type { Description, FeatureNames } from './description';

/** A perceptron with two hidden layers. A matrix has a row for each input, and layers are multiples of 8 wide. */
export interface RankerWeights {
  /** What the first layer's inputs were when it was fitted. */
  readonly features: FeatureNames;
  /** The first layer's weights for the shared features and for a row's. */
  readonly shared: readonly number[];
  readonly row: readonly number[];
  readonly firstBias: readonly number[];
  readonly second: readonly number[];
  readonly secondBias: readonly number[];
  readonly output: readonly number[];
}

/** The most inputs that a layer may have. */
const WIDEST_LAYER = 256;

/** Where weights are kept, and the npm script that fits them. */
interface WeightsOrigin {
  readonly file: string;
  readonly script: string;
}

/** Weights that were fitted on other features would rank at random, and nothing else would tell. */
function checkFeatures(fitted: FeatureNames, computed: FeatureNames, { file, script }: WeightsOrigin): void {
  for (const part of ['shared', 'row'] as const) {
    for (let at = 0; at < Math.max(fitted[part].length, computed[part].length); at++) {
      const [expected = 'missing', found = 'missing'] = [fitted[part].at(at), computed[part].at(at)];
      if (expected === found) continue;
      throw new Error(
        `${file} was fitted on other features: ${part} feature ${at + 1} is ${expected} there, ` +
          `but ${found} in the predictor. Fit it again with "npm run ${script}".`,
      );
    }
  }
}

/** Corrects each slot's base by what the features tell, and turns the scores into probabilities that can be trusted. */
export class Ranker {
  private readonly weights: Record<Exclude<keyof RankerWeights, 'features'>, Float64Array>;
  private features: FeatureNames;
  private readonly common: Float64Array;
  private readonly first: Float64Array;
  private readonly second: Float64Array;
  private readonly inputs = new Float64Array(WIDEST_LAYER);
  private readonly places = new Int32Array(WIDEST_LAYER);

  constructor(
    { features, shared, row, firstBias, second, secondBias, output }: RankerWeights,
    private readonly origin: WeightsOrigin = { file: 'models/ranker.json', script: 'ranker' },
  ) {
    const floats = (values: readonly number[]) => Float64Array.from(values);
    this.features = features;
    this.weights = {
      shared: floats(shared),
      row: floats(row),
      firstBias: floats(firstBias),
      second: floats(second),
      secondBias: floats(secondBias),
      output: floats(output),
    };
    this.common = new Float64Array(firstBias.length);
    this.first = new Float64Array(firstBias.length);
    this.second = new Float64Array(secondBias.length);
  }

  /** The probability of each slot. */
  rank({ names, shared, rows, bases }: Description): number[] {
    if (names !== this.features) checkFeatures(this.features, names, this.origin);
    // Every description has the same list, so it is compared only once.
    this.features = names;
    const { weights, common, first, second } = this;
    const width = weights.row.length / first.length;
    this.apply(weights.shared, weights.firstBias, shared, 0, shared.length, -Infinity, common);
    const scores: number[] = [];
    for (let slot = 0; slot < bases.length; slot++) {
      if (slot * width < rows.length) this.apply(weights.row, common, rows, slot * width, width, -Infinity, first);
      else first.set(common);
      this.apply(weights.second, weights.secondBias, first, 0, first.length, 0, second);
      let score = bases[slot];
      for (let unit = 0; unit < second.length; unit++) score += Math.max(second[unit], 0) * weights.output[unit];
      scores.push(score);
    }
    return softmax(scores);
  }

  /** One layer. Half of its inputs are zero, or count as zero for being below `floor`, so it lists the others first. */
  private apply(
    matrix: Float64Array,
    bias: Float64Array,
    values: Float32Array | Float64Array,
    offset: number,
    width: number,
    floor: number,
    units: Float64Array,
  ): void {
    const { inputs, places } = this;
    let count = 0;
    for (let place = 0; place < width; place++) {
      const value = values[offset + place];
      inputs[count] = value;
      places[count] = place * units.length;
      count += +(value !== 0) & +(value > floor);
    }
    accumulate(matrix, bias, inputs, places, count, units);
  }
}

export type SlotRanker = Pick<Ranker, 'rank'>;

/** Eight units at a time, so that their sums stay in registers. */
function accumulate(
  matrix: Float64Array,
  bias: Float64Array,
  inputs: Float64Array,
  places: Int32Array,
  count: number,
  units: Float64Array,
): void {
  for (let unit = 0; unit < units.length; unit += 8) {
    // prettier-ignore
    let a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    for (let input = 0; input < count; input++) {
      const value = inputs[input];
      const at = (places[input] + unit) | 0;
      a += value * matrix[at];
      b += value * matrix[at + 1];
      c += value * matrix[at + 2];
      d += value * matrix[at + 3];
      e += value * matrix[at + 4];
      f += value * matrix[at + 5];
      g += value * matrix[at + 6];
      h += value * matrix[at + 7];
    }
    units[unit] = bias[unit] + a;
    units[unit + 1] = bias[unit + 1] + b;
    units[unit + 2] = bias[unit + 2] + c;
    units[unit + 3] = bias[unit + 3] + d;
    units[unit + 4] = bias[unit + 4] + e;
    units[unit + 5] = bias[unit + 5] + f;
    units[unit + 6] = bias[unit + 6] + g;
    units[unit + 7] = bias[unit + 7] + h;
  }
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}
