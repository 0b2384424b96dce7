import { isWordCharacter } from '../text/characters';
import { ProseDocument } from '../text/prose/document';
import type { Edit, Syntax } from '../text/prose/view';
import { SourceDocument } from '../text/source/document';
import type { SourceGrammar } from '../text/source/grammars';
import { RepositoryContext } from './commit/repository';
import { type Concordance, NO_TEXT } from './layers/concordance';
import { CountedView, type Spot } from './layers/counted-view';
import { type History, historyAt } from './layers/history';
import { topicAround } from './topic/around';
import { doubtingPlainLetters, namesAsLiterals, together } from './topic/names';
import type { Topic } from './topic/topic';
import type { Counts } from './verbatim/literals';

/** A query reads this many slices itself before it leaves the rest to the background. */
const SLICES_IN_A_QUERY = 8;
/** Counting takes four times as long as reading, so while this much is unread, the way to the cursor is read first. */
const LONG_BACKLOG = 100_000;

/** An open document: its text, which of it is prose, and the counts of that prose. */
export class LiveDocument {
  readonly prose: ProseDocument;
  /** Rises with each edit. */
  version = 0;
  /**
   * Where the text begins that the last edits were made in front of. Only they can tell `t` typed in front of `here`
   * from a cursor that was put inside `there`.
   */
  nextWordStart: number | undefined;
  /** Of a commit message whose repository is known. */
  repository: RepositoryContext | undefined;
  private readonly counted: CountedView;
  private focused: { offset: number; spot: Spot } | undefined;
  private remembered: { version: number; gap: number; history: History } | undefined;
  private around: { key: string; topic: Topic } | undefined;

  constructor(syntax: Syntax | SourceGrammar, text = '') {
    this.prose = typeof syntax === 'string' ? new ProseDocument(syntax) : new SourceDocument(syntax);
    this.counted = new CountedView(text.length);
    if (text) this.prose.edit({ from: 0, to: 0, text });
  }

  get concordance(): Concordance {
    return this.counted.concordance;
  }

  /** The text whose words the filter takes for the writer's own. A repository's messages are other people's. */
  get precedents(): Concordance {
    return this.counted.preamble.size > 0 ? NO_TEXT : this.concordance;
  }

  joinRepository(): RepositoryContext {
    return (this.repository ??= new RepositoryContext(this.counted.preamble));
  }

  /** The code that the text at a cursor is about, if it is a comment or a commit message. */
  topicAt(offset: number): Topic | undefined {
    if (!(this.prose instanceof SourceDocument)) return this.repository?.topic;
    const { lines } = this.prose;
    const { index } = lines.find(offset);
    const key = [index, lines.namesVersion, lines.readingOf(index)?.tagged].join();
    if (this.around?.key !== key) this.around = { key, topic: topicAround(lines, index) };
    return this.around.topic;
  }

  /** Those of its prose, and the names in the code that it is about. */
  literalsAt(offset: number): Counts {
    const { prose } = this;
    const topic = this.isInCode(offset) ? undefined : this.topicAt(offset);
    const further = prose instanceof SourceDocument ? prose.lines.names : undefined;
    const inCode = prose.placeAt(offset) === 'code';
    const past = this.repository && doubtingPlainLetters(this.repository.literals, inCode);
    return together(prose.literals, topic && namesAsLiterals(topic, further, inCode), past);
  }

  edit(edit: Edit): void {
    const before = [...this.prose.source(Math.max(0, edit.from - 2), edit.from)].at(-1);
    const inFront = this.nextWordStart === edit.to || !isWordCharacter(before?.codePointAt(0));
    this.nextWordStart = inFront ? edit.from + edit.text.length : undefined;
    this.prose.edit(edit);
    this.version++;
    this.counted.cursor = edit.from + edit.text.length;
    this.focused = undefined;
  }

  /** Reads and counts for a few milliseconds at most, and returns whether work may remain. */
  catchUp(): boolean {
    const change = this.prose.read();
    if (change) this.counted.edit(change, this.prose.backlog > LONG_BACKLOG);
    else if (!this.counted.catchUp() && this.prose.backlog === 0) return false;
    this.focused = undefined;
    return true;
  }

  /** Whether a cursor is known to be outside a source file's comments, where the text below cannot change the answer. */
  isInCode(offset: number): boolean {
    const { prose } = this;
    return prose instanceof SourceDocument && offset <= prose.readTo && prose.lines.placeAt(offset) === 'code';
  }

  /** What stands at the cursor, or undefined while the text above it has not been read. */
  focus(offset: number): Spot | undefined {
    if (this.focused?.offset === offset) return this.focused.spot;
    this.counted.cursor = offset;
    for (let slices = 0; slices < SLICES_IN_A_QUERY && this.prose.backlog > 0 && this.catchUp(); slices++);
    if (offset > this.prose.readTo) return undefined;
    this.focused = { offset, spot: this.counted.focus() };
    return this.focused.spot;
  }

  /** The same object for as long as only the word under the cursor changes. */
  historyAt({ gap }: Spot): History {
    const { version } = this.concordance;
    if (this.remembered?.version !== version || this.remembered.gap !== gap) {
      this.remembered = { version, gap, history: historyAt(this.concordance, gap) };
    }
    return this.remembered.history;
  }
}
