import type { Uri } from 'vscode';
import type { FileSystem } from '../workspace/file-system';
import type { Reply, Request } from './decoding/jobs';
import type * as analyzer from './explorer/analyzer';
import type * as trainer from './models/trainer';

export interface DecodingWorker {
  postMessage(request: Request, moved: ArrayBuffer[]): void;
  terminate(): unknown;
}

export interface WorkerListener {
  replied(reply: Reply): void;
  crashed(error: Error): void;
}

/** All that differs between the Node extension host and the one in a browser. */
export interface Platform {
  startWorker(extension: Uri, listener: WorkerListener): DecodingWorker | Promise<DecodingWorker>;
  /** These are missing in a browser, since they need threads and a disk. */
  readonly disk?: FileSystem;
  readonly loadTrainer?: () => Promise<typeof trainer>;
  readonly loadAnalyzer?: () => Promise<typeof analyzer>;
}
