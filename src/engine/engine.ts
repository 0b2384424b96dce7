import { LANGUAGES, modelFileOf } from '../languages/packs';
import { LiveDocument } from '../predict/document';
import { explanationOf } from '../predict/explanation';
import type { Offer } from '../predict/offer';
import { Predictor } from '../predict/predictor';
import { share } from '../text/private/share';
import { withoutCode } from '../text/source/comments';
import { SourceGrammars } from '../text/source/grammars';
import { isSourceSyntax } from '../text/source/languages';
import type * as api from './api';
import { aborted } from './api';
import { LargeModel } from './large/large-model';
import { ModelLoader } from './model-loader';
import { errorOf, failureOf, OwnModels } from './own-models';
import type { Runtime, Usage } from './runtime';
import { Scheduler } from './scheduler';

const DEFAULT_TOP = 5;
/** How long a writer's key waits for a scorer. */
const SCORING_MS = 50;
/** An explanation should have every layer's scores, even for a text that has just been pasted. */
const EXPLAINING_MS = 500;
/** A longer edit is not a key or an accepted suggestion, and no question is likely to follow it. */
const LONGEST_TYPED = 100;
/** After so many edits with no question, the writer has snoozed suggestions, and the large model stays idle. */
const MOST_UNASKED = 10;

interface OpenDocument {
  readonly live: LiveDocument;
  /** The engine's own, unless the document was opened with a model. */
  readonly predictor: Predictor;
  reading?: Promise<void>;
  learning?: Promise<unknown>;
  /** The edits since it was last asked about. */
  unasked: number;
}

/** The engine, on the thread that calls it. */
export class LocalEngine implements api.Engine {
  protected readonly scheduler: Scheduler;
  protected readonly predictor: Predictor;
  protected readonly grammars: SourceGrammars;
  private readonly loader: ModelLoader;
  private readonly documents = new Map<string, OpenDocument>();
  private readonly own: OwnModels;
  /** The model that a document was last opened with. */
  private readonly singled: OwnModels;
  private choosingModels: Promise<unknown> = Promise.resolve();
  private readonly learned: string[] = [];
  private large: LargeModel | undefined;
  private nextKey = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly usage: Usage = {},
  ) {
    this.scheduler = new Scheduler(runtime.nextTurn);
    this.loader = new ModelLoader(runtime, usage, this.scheduler.pause);
    this.grammars = new SourceGrammars(runtime.readInstalled);
    this.predictor = new Predictor(this.loader);
    this.own = new OwnModels(this.loader);
    this.singled = new OwnModels(this.loader);
  }

  configure(preferences: Partial<api.Preferences>): Promise<void> {
    return this.scheduler.run(
      () => void (this.predictor.preferences = { ...this.predictor.preferences, ...preferences }),
    );
  }

  useModels(files: readonly api.ModelFile[], alone = false): Promise<api.ModelFailure[]> {
    // Calls take turns, so the last one has the last word.
    const chosen = this.choosingModels.then(async () => {
      const { models, failures } = await this.own.load(files);
      await this.scheduler.run(() => this.predictor.useModels(models, alone));
      return failures;
    });
    this.choosingModels = chosen;
    return chosen;
  }

  bundledModels(): Promise<{ language: string; path: string }[]> {
    return Promise.resolve(LANGUAGES.map((language) => ({ language, path: modelFileOf(language) })));
  }

  async useLargeModel(path?: string): Promise<api.LargeStatus | undefined> {
    const large = await this.scheduler.run(() => {
      const { startLargeWorker } = this.runtime;
      this.large?.stop();
      this.large = path && startLargeWorker ? new LargeModel(path, startLargeWorker, this.usage) : undefined;
      this.predictor.models.large = this.large;
      void this.large?.load();
      return this.large;
    });
    if (large === this.large) await large?.load();
    return large?.status;
  }

  checkModel(file: api.ModelFile, quick = false): Promise<api.ModelFailure | undefined> {
    return this.loader.own(file, quick).then(
      () => undefined,
      (error) => failureOf(file, error),
    );
  }

  async open(id: string, { text, syntax = 'markdown', model }: api.DocumentOptions = {}): Promise<void> {
    const predictor = model ? await this.predictorOf(model) : this.predictor;
    await this.scheduler.run(async () => {
      const live = new LiveDocument(isSourceSyntax(syntax) ? await this.grammars.of(syntax) : syntax, text);
      this.documents.set(id, { live, predictor, unasked: 0 });
      this.readInBackground(id);
    });
  }

  edit(id: string, edits: readonly api.Edit[]): Promise<void> {
    return this.scheduler.run(() => {
      const document = this.documentOf(id);
      const { live, predictor } = document;
      for (const edit of edits) {
        checkOffset(edit.to, live.prose.length);
        checkOffset(edit.from, edit.to);
        live.edit(edit);
      }
      const isTyped = edits.length === 1 && edits[0].text.length <= LONGEST_TYPED;
      if (this.large && this.usage.interactive && isTyped && document.unasked++ < MOST_UNASKED)
        predictor.prepare(live, edits[0].from + edits[0].text.length);
      this.readInBackground(id);
    });
  }

  async learnRepository(id: string, { history, staged }: api.RepositoryState): Promise<void> {
    const document = await this.scheduler.run(() => this.documentOf(id));
    const pause = async () => {
      await this.scheduler.pause();
      if (this.documents.get(id) !== document) throw aborted('The document is closed.');
    };
    // Calls take turns, so the last one has the last word.
    const learned = Promise.resolve(document.learning).then(async () => {
      const repository = document.live.joinRepository();
      if (staged) await repository.readStaged(staged, this.grammars, pause);
      if (history) await repository.readHistory(history, pause);
    });
    document.learning = learned.catch(() => {});
    return learned;
  }

  textOf(id: string): Promise<string> {
    return this.scheduler.run(() => this.documentOf(id).live.prose.text);
  }

  close(id: string): Promise<void> {
    return this.scheduler.run(() => void this.documents.delete(id));
  }

  learn({ text = '', syntax = 'markdown' }: api.DocumentContent): Promise<void> {
    return this.scheduler.run(async () => {
      const { workspace } = this.predictor;
      while (workspace.full && this.learned.length > 0) workspace.remove(this.learned.shift()!);
      const [key, { prose, literals }] = [this.newKey(), share(...(await withoutCode(text, syntax, this.grammars)))];
      this.learned.push(key);
      workspace.add(key, prose);
      workspace.addLiterals(key, literals);
    });
  }

  suggest({ words = 0, ghosts = 0, ...cursor }: api.SuggestRequest, signal?: AbortSignal): Promise<api.Suggestions> {
    return this.answer(cursor, { words, wait: SCORING_MS }, signal, (offer, { predictor, live }) =>
      predictor.suggestionsOf(live, cursor.offset, offer, words, ghosts, cursor.tabSize),
    );
  }

  explain({ words = DEFAULT_TOP, ...cursor }: api.SuggestRequest, signal?: AbortSignal): Promise<api.Explanation> {
    return this.answer(cursor, { words, wait: EXPLAINING_MS }, signal, async (offer, { predictor, live }) =>
      explanationOf(
        offer,
        await predictor.suggestionsOf(live, cursor.offset, offer, words, 1, cursor.tabSize),
        live.prose,
        cursor.offset,
        (model) => this.own.nameOf(model) ?? this.singled.nameOf(model),
      ),
    );
  }

  silenceAt({ document, offset }: api.Cursor): Promise<api.Silence | undefined> {
    return this.scheduler.run(() => {
      const { live, predictor } = this.documentOf(document);
      return offset > live.prose.readTo ? 'reading' : predictor.silenceAt(live, offset);
    });
  }

  lacksModelAt({ document, offset }: api.Cursor): Promise<boolean> {
    return this.scheduler.run(() => {
      const { live, predictor } = this.documentOf(document);
      return offset <= live.prose.readTo && predictor.lacksModelAt(live, offset);
    });
  }

  async predict(
    text: string,
    { top = DEFAULT_TOP, syntax }: api.PredictOptions = {},
    signal?: AbortSignal,
  ): Promise<api.Prediction> {
    const document = this.newKey();
    await this.open(document, { text, syntax });
    try {
      const { words, ghosts } = await this.suggest({ document, offset: text.length, words: top, ghosts: 1 }, signal);
      return { words, ghost: ghosts[0] ?? '' };
    } finally {
      await this.close(document);
    }
  }

  async settled(): Promise<void> {
    await this.choosingModels;
    await this.scheduler.pause();
    await Promise.all(
      [...this.documents.values()].flatMap(({ reading, learning }) => [reading ?? [], learning ?? []].flat()),
    );
    await this.predictor.models.bundled.loaded('all');
  }

  /** No caller's id can be the same. */
  private newKey(): string {
    return `\0${this.nextKey++}`;
  }

  private documentOf(id: string): OpenDocument {
    const document = this.documents.get(id);
    if (!document) throw new Error(`no document is open as ${JSON.stringify(id)}`);
    return document;
  }

  private async predictorOf(file: api.ModelFile): Promise<Predictor> {
    const { models, failures } = await this.singled.load([file]);
    if (failures.length > 0) throw errorOf(failures[0]);
    const predictor = new Predictor(this.loader);
    predictor.useModels(models, true);
    predictor.preferences = { ...this.predictor.preferences, adapt: false };
    return predictor;
  }

  private readInBackground(id: string): void {
    const document = this.documentOf(id);
    const read = async () => {
      do await this.scheduler.pause();
      while (this.documents.get(id) === document && document.live.catchUp());
      document.reading = undefined;
    };
    // A document that could not be read is in no known state, so it is closed, and its next question says so.
    if (this.usage.interactive) document.reading ??= read().catch(() => void this.documents.delete(id));
  }

  /** Reads down to a cursor, waits for the models of its language, and then makes an answer of what is offered there. */
  private async answer<Answer>(
    { document: id, offset }: api.Cursor,
    { words, wait }: { readonly words: number; readonly wait: number },
    signal: AbortSignal | undefined,
    answerOf: (offer: Offer | api.Silence, document: OpenDocument) => Promise<Answer>,
  ): Promise<Answer> {
    const { scheduler, usage } = this;
    const [document, version] = await scheduler.run(() => {
      const open = this.documentOf(id);
      checkOffset(offset, open.live.prose.length);
      return [open, open.live.version] as const;
    });
    const { live, predictor } = document;
    document.unasked = 0;
    const step = <Result>(call: () => Result | Promise<Result>) =>
      scheduler.run(() => {
        signal?.throwIfAborted();
        if (this.documents.get(id) === document && live.version === version) return call();
        throw aborted('The document has changed.');
      });
    const needsAll = () => !usage.interactive && !live.isInCode(offset);
    const readsOn = () => (needsAll() || offset > live.prose.readTo) && live.catchUp();
    // What a keystroke leaves to read takes one step, and need not wait for a turn.
    for (let steps = 0; await step(readsOn); steps++) if (steps > 0) await scheduler.pause();
    if (!usage.interactive) await Promise.all([this.choosingModels, document.learning]);
    const silence = await step(() => predictor.silenceAt(live, offset));
    if (!usage.interactive) await predictor.models.bundled.loaded('all');
    else if (silence === 'loading') await predictor.models.bundled.loaded('ngrams');
    return step(async () => {
      const deadline = usage.interactive ? performance.now() + wait : Infinity;
      return answerOf(await predictor.offerAt(live, offset, { words, deadline }), document);
    });
  }
}

function checkOffset(offset: number, last: number): void {
  if (!Number.isInteger(offset) || offset < 0 || offset > last)
    throw new RangeError(`offset ${offset} is not from 0 to ${last}`);
}
