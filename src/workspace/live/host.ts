import type { SourceGrammars } from '../../text/source/grammars';
import type { FileSystem } from '../file-system';
import type { Rules } from '../rules';
import type { Associations } from './associations';
import type { ProseSink } from './intake';

export interface LearnerSettings {
  /** The workspace's folders. With none, nothing is learned. */
  readonly folders: readonly string[];
  readonly rules: Rules;
  /** The ids of the languages whose files are learned from. */
  readonly languages: readonly string[];
  readonly associations: Associations;
}

export interface EditorText {
  readonly text: string;
  readonly language: string;
}

export interface LearnerHost {
  readonly files: FileSystem;
  readonly grammars: SourceGrammars;
  readonly layer: ProseSink;
  /** A file as the editor has it, saved or not, cut to a length. Undefined if it is not open. */
  readonly openDocument: (path: string, length: number) => Promise<EditorText | undefined>;
  /** Awaited between steps, to let more urgent work go first. */
  readonly pause: () => Promise<void>;
  readonly log: (level: 'debug' | 'error', message: string) => void;
}
