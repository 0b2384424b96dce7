// Fits the weights in src/predict/rank/topic-weights.json to what is typed, by maximum likelihood.
import weights from '../../../models/ranker.json';
import { Ranker } from '../../../src/predict/rank/ranker';
import { rank, unrankedShare } from '../../../src/predict/rank/ranking';
import { topicHypotheses } from '../../../src/predict/rank/topic';

const STEPS = 150;
const RATE = 0.08;
const DECAY = 1;

const ranker = new Ranker(weights);

/** Collects an example from each offer. */
export const collector =
  (examples) =>
  ({ query }, word) => {
    const { topic } = query.context;
    const all = topic ? topicHypotheses(query, rank(query, ranker), topic) : [];
    const rows = all.flatMap(({ candidate, features, probability, copied }) =>
      features ? { features, bases: [probability, copied], right: candidate.token === word } : [],
    );
    const others = all
      .filter(({ features }) => !features)
      .reduce((sum, one) => sum + one.probability, unrankedShare(all));
    if (rows.length > 0) examples.push({ rows, others: others + 1e-9 });
  };

/** For each feature, its weight in the two ways in which a word is raised. */
export function fit(examples) {
  const names = Object.keys(examples[0].rows[0].features);
  for (const row of examples.flatMap(({ rows }) => rows)) row.values = names.map((name) => row.features[name]);
  const zeros = () => [0, 1].map(() => new Float64Array(names.length));
  const [fitted, mean, square] = [zeros(), zeros(), zeros()];
  fitted[1][names.indexOf('bias')] = -5;
  for (let step = 1; step <= STEPS; step++) {
    const gradient = zeros();
    for (const { rows, others } of examples) {
      const terms = rows.map(({ values, bases }) =>
        bases.map((base, way) => base * Math.exp(values.reduce((sum, value, at) => sum + value * fitted[way][at], 0))),
      );
      const total = terms.reduce((sum, [fits, copied]) => sum + fits + copied, others);
      rows.forEach(({ values, right }, row) =>
        terms[row].forEach((term, way) => {
          const slope = (right ? term / (terms[row][0] + terms[row][1] + 1e-30) : 0) - term / total;
          for (let at = 0; at < values.length; at++) gradient[way][at] += slope * values[at];
        }),
      );
    }
    // Adam.
    for (const way of [0, 1]) {
      for (const [at, name] of names.entries()) {
        const slope = gradient[way][at] - (name === 'bias' ? 0 : DECAY * fitted[way][at]);
        mean[way][at] += 0.1 * (slope - mean[way][at]);
        square[way][at] += (slope ** 2 - square[way][at]) / Math.min(step, 50);
        fitted[way][at] += (RATE * mean[way][at]) / (Math.sqrt(square[way][at]) + 1e-9);
      }
    }
  }
  return Object.fromEntries(names.map((name, at) => [name, fitted.map((way) => Number(way[at].toFixed(2)))]));
}
