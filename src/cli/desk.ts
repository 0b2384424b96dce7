import { LiveDocument } from '../predict/document';
import type { Predictor } from '../predict/predictor';
import { shareableProse } from '../text/private/shareable';
import { syntaxOf } from '../text/file-types';
import { offerAtEnd } from './predictor';

const LISTED = 5;

/** What `serve` keeps between requests: the open document, and the saved ones in the workspace layer. */
export class Desk {
  private syntax = syntaxOf('markdown');
  private document = new LiveDocument(this.syntax);
  private saved = false;
  private oldest = 0;
  private filed = 0;

  constructor(private readonly predictor: Predictor) {}

  async answer(request: unknown): Promise<object> {
    const { open, type, save } = Object(request) as Record<string, unknown>;
    if (typeof type === 'string') return this.type(type);
    if (typeof open === 'string') this.open(open);
    else if (save === true) this.saved = true;
    else throw new Error('expected {"open": language}, {"type": text} or {"save": true}');
    return {};
  }

  private async type(text: string): Promise<object> {
    const end = this.document.prose.length;
    this.document.edit({ from: end, to: end, text });
    const { words, ghost } = await offerAtEnd(this.predictor, this.document, LISTED);
    return { words: words.map(({ word }) => word), ghost };
  }

  /** As in the editor, a document joins the workspace layer when the writer leaves it. */
  private open(languageId: string): void {
    const { workspace } = this.predictor;
    const { prose } = this.document;
    if (this.saved) {
      while (workspace.full) workspace.remove(String(this.oldest++));
      workspace.add(String(this.filed++), shareableProse(prose.source(0, prose.length), this.syntax));
    }
    this.syntax = syntaxOf(languageId);
    this.document = new LiveDocument(this.syntax);
    this.saved = false;
  }
}
