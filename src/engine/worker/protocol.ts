import type { FileSystem } from '../../workspace/file-system';
import type { LearnerHost, LearnerSettings } from '../../workspace/live/host';
import type { Engine, LargeStatus } from '../api';

/** One end of the line between a worker and the thread that started it. */
export interface Channel {
  readonly post: (message: unknown) => void;
  readonly on: (listener: (message: unknown) => void) => void;
}

/** An engine that also learns from the files of a workspace. */
export interface WorkspaceEngine extends Engine {
  /** If the settings differ from the last, all that was learned is forgotten at once and learned again. */
  learnFrom(settings: LearnerSettings): void;
  /** A file or folder was created, changed or deleted. */
  fileChanged(path: string): void;
  /** A file was opened, edited or closed in the editor. */
  fileEdited(path: string): void;
  /** Reads again the rules whose changes no watcher reports. */
  checkRules(): void;
  /** Names the file that is being written. Resolves when the workspace layer holds no copy of it. */
  focus(path: string): Promise<void>;
  /** How many tokens the workspace layer holds. */
  learnedTokens(): Promise<number>;
}

/** The calls that have no answer. */
export const NOTICES = ['learnFrom', 'fileChanged', 'fileEdited', 'checkRules', 'cancel'] as const;

/** The calls that take a signal. That cannot cross threads, so a question gets a number by which it can be cancelled. */
export type CancellableCall = 'suggest' | 'explain' | 'predict';

export interface WorkerCalls extends Omit<WorkspaceEngine, CancellableCall> {
  /** Gives nothing for a question that was aborted. */
  ask(number: number, question: CancellableCall, input: readonly unknown[]): Promise<unknown>;
  cancel(number: number): void;
}

/** What the worker may ask of the program that started it. */
export interface HostCalls extends FileSystem, Pick<LearnerHost, 'openDocument' | 'log'> {
  readInstalled(path: string): Promise<Uint8Array>;
  bundledFailed(cause: string): void;
  largeChanged(status: LargeStatus): void;
}
