import type { TrainingOptions } from '../train/options/options';
import type { Rules } from '../workspace/rules';

/** What is known of a model in the library. It is kept as JSON beside the model's file. */
export interface Card {
  readonly name: string;
  readonly enabled: boolean;
  /** The URIs of the workspace folders that it is confined to. With none, it speaks everywhere. */
  readonly folders: readonly string[];
  /** The URIs that it was trained from. An imported model has none. */
  readonly sources: readonly string[];
  readonly options: Partial<TrainingOptions>;
  /** What it was trained without. The cards that version 0.1 wrote do not say. */
  readonly rules?: Rules;
}
