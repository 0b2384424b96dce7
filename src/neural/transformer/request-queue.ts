import type { ScoreRequest, Scores } from '../scorer';
import type { WordModel } from './word-model';

/** Answers requests in turn, between passes lets newer ones overtake them, and reads behind when there are none. */
export class RequestQueue {
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private document: number | undefined;

  constructor(
    private readonly model: WordModel,
    private readonly nextTurn: () => Promise<void>,
  ) {}

  /** Gives nothing if it is overtaken, which one without a deadline never is. What it had read is kept. */
  run(task: 'score' | 'prepare', document: number, request: ScoreRequest): Promise<Scores | undefined> {
    this.waiting++;
    const scores = this.queue.then(() => this.answer(task, document, request)).finally(() => this.waiting--);
    this.queue = scores.then(() => this.readBehind());
    return scores;
  }

  private async answer(task: 'score' | 'prepare', document: number, request: ScoreRequest) {
    if (document !== this.document) this.model.reader.forget();
    this.document = document;
    const work = this.model[task](request);
    while (request.deadline === Infinity || this.waiting === 1) {
      const step = work.next();
      if (step.done) return step.value;
      await this.nextTurn();
    }
    return undefined;
  }

  private async readBehind(): Promise<void> {
    do await this.nextTurn();
    while (this.waiting === 0 && this.model.reader.readBehind());
  }
}
