import type { Evaluation } from '../analyze/evaluate/evaluate';
import type { Explanation } from '../engine/api';
import type { EvaluationRequest, StatsRequest } from '../analyze/requests';
import type { Stats } from '../analyze/stats/stats';
import type { Progress } from '../work/progress';

/** A finished report. A page that holds one stands alone, and has no host. */
export type Report = { readonly stats: Stats } | { readonly evaluation: Evaluation };

export type Task = 'stats' | 'evaluate';

/** What the page can choose from. */
export interface PageChoices {
  /** A model's `state` changes whenever its file does, or whether it is in use. */
  readonly models: readonly { readonly id: string; readonly name: string; readonly state?: string }[];
  /** Corpora that are known already, such as the workspace or a model's sources. */
  readonly corpora: readonly { readonly name: string; readonly paths: readonly string[] }[];
  /** The name of the open document. */
  readonly document?: string;
  /** Whether corpora can be read here. */
  readonly analyzes: boolean;
}

export interface Question {
  readonly phrase: string;
  /** A model's id. With none, the editor's whole predictor answers. */
  readonly model?: string;
  readonly count: number;
  /** Whether the phrase stands in the document of the last `cursor` notice. */
  readonly inDocument: boolean;
}

/** What the page may ask of its host. A task that is cancelled gives nothing. */
export interface Calls {
  choices(): Promise<PageChoices>;
  explain(question: Question): Promise<Explanation>;
  pick(kind: 'files' | 'folder'): Promise<readonly string[]>;
  stats(request: StatsRequest): Promise<Stats | undefined>;
  evaluate(request: EvaluationRequest, onOpenDocument: boolean): Promise<Evaluation | undefined>;
  cancel(task: Task): void;
}

export interface Call {
  readonly id: number;
  readonly name: keyof Calls;
  readonly input: readonly unknown[];
}

/** What the editor offered at a cursor. */
export interface Offered {
  readonly explanation: Explanation;
  /** What kept the editor from showing it, if anything did: a sentence. */
  readonly obstacle?: string;
}

/** What the host tells the page unasked. */
export interface Notices {
  readonly progress: Progress & { readonly task: Task };
  /** A cursor that is to be explained, and the text before it. */
  readonly cursor: { readonly document: string; readonly phrase: string; readonly offered: Offered };
  readonly choices: PageChoices;
}

export type Reply = { readonly id: number; readonly result?: unknown; readonly failed?: string };
export type HostMessage = Reply | Partial<Notices>;
