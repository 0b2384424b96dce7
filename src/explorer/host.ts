import type * as analyzer from '../analyze/analyze';
import type { EvaluationRequest, NamedModel, TextInMemory } from '../analyze/requests';
import type { Engine, Explanation, ModelFile } from '../engine/api';
import type { Controls } from '../work/progress';
import { Draft } from './draft';
import type { Call, Calls, PageChoices, HostMessage, Offered, Question, Task } from './protocol';

export type Analyzer = Pick<typeof analyzer, 'stats' | 'evaluate'>;

/** What the explorer needs of the program that shows it. */
export interface HostServices extends Pick<Calls, 'pick'> {
  choices(): Promise<PageChoices>;
  /** The engine that the writer types with. */
  engine(): Promise<Engine>;
  /** The file of one of the choices' models. */
  modelFile(id: string): Promise<ModelFile>;
  /** The writer's own models that are in use. */
  modelFiles(): Promise<NamedModel[]>;
  openDocument(): TextInMemory | undefined;
  analyzer(): Promise<Analyzer>;
  post(message: HostMessage): void;
}

/** Answers one page. */
export class Host {
  private readonly blank = new Draft();
  private cursor: { readonly name: string; readonly draft: Draft; readonly offered: Offered } | undefined;
  private readonly running = new Map<Task, AbortController>();

  private readonly calls: Calls = {
    // The page asks this first, so it is now listening.
    choices: () => this.surroundings.choices().finally(() => this.tellCursor()),
    explain: (question) => this.explain(question),
    pick: (kind) => this.surroundings.pick(kind),
    stats: (request) => this.run('stats', ({ stats }, controls) => stats(request, controls)),
    evaluate: (request, onOpenDocument) =>
      this.run('evaluate', async ({ evaluate }, controls) =>
        evaluate(await this.complete(request, onOpenDocument), controls),
      ),
    cancel: (task) => this.running.get(task)?.abort(),
  };

  constructor(private readonly surroundings: HostServices) {}

  async answer({ id, name, input }: Call): Promise<void> {
    try {
      const result = await (this.calls[name] as (...input: readonly unknown[]) => unknown)(...input);
      this.surroundings.post({ id, result });
    } catch (error) {
      this.surroundings.post({ id, failed: (error as Error).message });
    }
  }

  /** Has the page show what was offered at a cursor in a document. */
  showCursor({ name, syntax, text }: TextInMemory, offset: number, offered: Offered): void {
    this.cursor?.draft.close();
    this.cursor = { name, draft: new Draft({ syntax, text }, offset), offered };
    this.tellCursor();
  }

  dispose(): void {
    for (const task of this.running.values()) task.abort();
    for (const draft of [this.blank, this.cursor?.draft]) draft?.close();
  }

  private tellCursor(): void {
    const { cursor } = this;
    if (cursor)
      this.surroundings.post({
        cursor: { document: cursor.name, phrase: cursor.draft.phrase, offered: cursor.offered },
      });
  }

  private async explain({ phrase, model, count, inDocument }: Question): Promise<Explanation> {
    const engine = await this.surroundings.engine();
    const draft = inDocument && this.cursor ? this.cursor.draft : this.blank;
    const cursor = await draft.rewrite(engine, phrase, model ? await this.surroundings.modelFile(model) : undefined);
    return engine.explain({ ...cursor, words: count });
  }

  private async complete(request: EvaluationRequest, onOpenDocument: boolean): Promise<EvaluationRequest> {
    const test = onOpenDocument ? this.surroundings.openDocument() : request.test;
    if (onOpenDocument && !test) throw new Error('Open a document to test on first.');
    // Beside a corpus, the writer's models would be no fair rivals: they may have learned its holdout.
    return { ...request, test, models: request.corpus.length > 0 ? [] : await this.surroundings.modelFiles() };
  }

  private async run<Report>(task: Task, work: (tools: Analyzer, controls: Controls) => Promise<Report>) {
    this.running.get(task)?.abort();
    const abort = new AbortController();
    this.running.set(task, abort);
    try {
      return await work(await this.surroundings.analyzer(), {
        signal: abort.signal,
        onProgress: (progress) => this.surroundings.post({ progress: { ...progress, task } }),
      });
    } catch (error) {
      if (abort.signal.aborted) return undefined;
      throw error;
    }
  }
}
