import type { StartWorker } from '../engine/worker/supervisor';
import type { FileSystem } from '../workspace/file-system';
import type * as analyzer from './explorer/analyzer';
import type * as installer from './large/installer';
import type * as trainer from './models/trainer';

/** All that differs between the Node extension host and the one in a browser. */
export interface Platform {
  readonly startWorker: StartWorker;
  /** These are missing in a browser, since they need threads and a disk. */
  readonly disk?: FileSystem;
  readonly loadTrainer?: () => Promise<typeof trainer>;
  readonly loadAnalyzer?: () => Promise<typeof analyzer>;
  readonly loadInstaller?: () => Promise<typeof installer>;
}
