import type { Cursor, DocumentContent, Engine, ModelFile } from '../engine/api';

/** The most of the text before a cursor that is put up for editing. */
const PHRASE_LENGTH = 200;

let drafts = 0;

/** A private copy of a document, in which the phrase before the cursor can be rewritten. */
export class Draft {
  /** As it stands in the document. */
  readonly phrase: string;
  private readonly id = `draft ${drafts++}`;
  private readonly start: number;
  private copy: { readonly engine: Engine; readonly model: string | undefined; phrase: string } | undefined;

  constructor(
    private readonly content: DocumentContent = {},
    cursor = 0,
  ) {
    const near = (content.text ?? '').slice(Math.max(0, cursor - PHRASE_LENGTH), cursor);
    const line = near.slice(near.lastIndexOf('\n') + 1);
    this.phrase = line.length < PHRASE_LENGTH ? line : line.slice(line.indexOf(' ') + 1);
    this.start = cursor - this.phrase.length;
  }

  /** Brings the engine's copy in line with a phrase. It edits only from the first difference on, as typing does. */
  async rewrite(engine: Engine, phrase: string, model?: ModelFile): Promise<Cursor> {
    if (this.copy?.engine !== engine || this.copy.model !== JSON.stringify(model)) {
      await engine.open(this.id, { ...this.content, model });
      this.copy = { engine, model: JSON.stringify(model), phrase: this.phrase };
    }
    const { id, start, copy } = this;
    let same = 0;
    while (same < phrase.length && phrase[same] === copy.phrase[same]) same++;
    const edit = { from: start + same, to: start + copy.phrase.length, text: phrase.slice(same) };
    copy.phrase = phrase;
    await engine.edit(id, [edit]);
    return { document: id, offset: start + phrase.length };
  }

  close(): void {
    // An engine that has stopped has closed it already.
    this.copy?.engine.close(this.id).catch(() => {});
    this.copy = undefined;
  }
}
