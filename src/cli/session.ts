import type { Engine, StagedFile } from '../engine/api';
import { syntaxOf } from '../text/file-types';

const DOCUMENT = 'typed';
const LISTED = 5;

const isText = (value: unknown) => typeof value === 'string';

function isStagedFile(value: unknown): value is StagedFile {
  const { path, before = '', after = '' } = Object(value) as Record<string, unknown>;
  return [path, before, after].every(isText);
}

const isListOf = <Item>(value: unknown, isItem: (item: unknown) => item is Item): value is Item[] | undefined =>
  value === undefined || (Array.isArray(value) && value.every(isItem));

/** What `serve` keeps between requests: the document that is being typed. */
export class ServeSession {
  private syntax = syntaxOf('markdown');
  private cursor = 0;
  private saved = false;

  private constructor(private readonly engine: Engine) {}

  /** A request to type may come before any to open. */
  static async start(engine: Engine): Promise<ServeSession> {
    await engine.open(DOCUMENT);
    return new ServeSession(engine);
  }

  async answer(request: unknown): Promise<object> {
    const { open, after = '', history, staged, type, save } = Object(request) as Record<string, unknown>;
    if (typeof type === 'string') return this.type(type);
    if (typeof after !== 'string') throw new Error('expected "after" to be text');
    if (!isListOf(history, isText)) throw new Error('expected "history" to be a list of messages');
    if (!isListOf(staged, isStagedFile))
      throw new Error('expected "staged" to be a list of {"path", "before", "after"}');
    if (typeof open === 'string') {
      await this.open(open, after);
      if (history ?? staged) await this.engine.learnRepository(DOCUMENT, { history, staged });
    } else if (save === true) this.saved = true;
    else throw new Error('expected {"open": language}, {"type": text} or {"save": true}');
    return {};
  }

  private async type(text: string): Promise<object> {
    const { engine } = this;
    const at = this.cursor;
    this.cursor += text.length;
    await engine.edit(DOCUMENT, [{ from: at, to: at, text }]);
    const { words, ghosts } = await engine.suggest({
      document: DOCUMENT,
      offset: this.cursor,
      words: LISTED,
      ghosts: 1,
    });
    return { words: words.map(({ word }) => word), ghost: ghosts[0] ?? '' };
  }

  /** As in the editor, a document joins the workspace layer when the writer leaves it. */
  private async open(languageId: string, after: string): Promise<void> {
    if (this.saved) await this.engine.learn({ text: await this.engine.textOf(DOCUMENT), syntax: this.syntax });
    [this.syntax, this.cursor, this.saved] = [syntaxOf(languageId), 0, false];
    await this.engine.open(DOCUMENT, { text: after, syntax: this.syntax });
  }
}
