/** A share from 0 to 1, with its 95% confidence interval. */
export interface Share {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The trials of one paragraph. */
export interface Cluster {
  readonly trials: number;
  readonly hits: number;
}

const Z = 1.96;

/** Wilson's interval. Words of one paragraph are not independent, so they count as fewer trials (Kish, 1965). */
export function shareOf(clusters: readonly Cluster[]): Share {
  const sum = (term: (cluster: Cluster) => number) => clusters.reduce((total, cluster) => total + term(cluster), 0);
  const all = sum(({ trials }) => trials);
  if (all === 0) return { value: 0, low: 0, high: 1 };
  const value = sum(({ hits }) => hits) / all;
  const spread = value * (1 - value);
  const variance = sum(({ trials, hits }) => (hits - value * trials) ** 2) / all ** 2;
  const n = variance > 0 ? Math.min(all, spread / variance) : all;
  const centre = (value + Z ** 2 / (2 * n)) / (1 + Z ** 2 / n);
  const margin = (Z * Math.sqrt(spread / n + Z ** 2 / (4 * n ** 2))) / (1 + Z ** 2 / n);
  return { value, low: Math.max(0, centre - margin), high: Math.min(1, centre + margin) };
}
