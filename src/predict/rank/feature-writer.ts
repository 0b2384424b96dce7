/** Features come in groups, so that the worth of each can be measured by leaving it out. */
export const FEATURE_GROUPS = [
  'base',
  'shape',
  'models',
  'network',
  'recall',
  'document',
  'recency',
  'workspace',
] as const;
export type FeatureGroup = (typeof FEATURE_GROUPS)[number];

/** Takes features one after another. It keeps their values, or their names if it is given a list for them. */
export class FeatureWriter {
  readonly values: Float32Array;
  private size = 0;
  private current: FeatureGroup = 'base';

  constructor(
    length: number,
    readonly names?: string[],
  ) {
    this.values = new Float32Array(length);
  }

  /** Starts the group of the features that follow. */
  group(name: FeatureGroup): void {
    this.current = name;
  }

  add(name: string, value: number): void {
    if (this.names) this.names.push(`${this.current}.${name}`);
    else this.values[this.size++] = value;
  }
}
