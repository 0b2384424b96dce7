import type { Engine } from '../engine/api';
import { syntaxOf } from '../text/file-types';

const DOCUMENT = 'typed';
const LISTED = 5;

/** What `serve` keeps between requests: the document that is being typed. */
export class ServeSession {
  private syntax = syntaxOf('markdown');
  private length = 0;
  private saved = false;

  private constructor(private readonly engine: Engine) {}

  /** A request to type may come before any to open. */
  static async start(engine: Engine): Promise<ServeSession> {
    await engine.open(DOCUMENT);
    return new ServeSession(engine);
  }

  async answer(request: unknown): Promise<object> {
    const { open, type, save } = Object(request) as Record<string, unknown>;
    if (typeof type === 'string') return this.type(type);
    if (typeof open === 'string') await this.open(open);
    else if (save === true) this.saved = true;
    else throw new Error('expected {"open": language}, {"type": text} or {"save": true}');
    return {};
  }

  private async type(text: string): Promise<object> {
    const { engine } = this;
    const end = this.length;
    this.length += text.length;
    await engine.edit(DOCUMENT, [{ from: end, to: end, text }]);
    const { words, ghosts } = await engine.suggest({
      document: DOCUMENT,
      offset: this.length,
      words: LISTED,
      ghosts: 1,
    });
    return { words: words.map(({ word }) => word), ghost: ghosts[0] ?? '' };
  }

  /** As in the editor, a document joins the workspace layer when the writer leaves it. */
  private async open(languageId: string): Promise<void> {
    if (this.saved) await this.engine.learn({ text: await this.engine.textOf(DOCUMENT), syntax: this.syntax });
    [this.syntax, this.length, this.saved] = [syntaxOf(languageId), 0, false];
    await this.engine.open(DOCUMENT, { syntax: this.syntax });
  }
}
