import { type FileSystem, settingsText, statOf } from '../workspace/file-system';
import { nameOf } from '../workspace/paths';
import type { Card } from './card';

export interface WritableFileSystem extends FileSystem {
  createFolder(path: string): Promise<void>;
  write(file: string, bytes: Uint8Array): Promise<void>;
  /** Replaces what is there. */
  rename(from: string, to: string): Promise<void>;
  delete(file: string): Promise<void>;
}

export interface StoredModel {
  readonly path: string;
  readonly card: Card;
}

type Change = (card: Card) => Partial<Card>;

const MODEL = /\.fwm$/;

const randomName = (): string => Math.random().toString(36).slice(2);
const cardFileOf = (model: string): string => model.replace(MODEL, '.json');

/**
 * The writer's own models. Each has two files under a name that is never used again, and there is no index, so windows
 * that train at the same time cannot overwrite each other's work.
 */
export class Library {
  private lastChange: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly files: WritableFileSystem,
    private readonly folder: string,
  ) {}

  /** In order of name. */
  async list(): Promise<StoredModel[]> {
    const paths = (await this.paths()).filter((path) => MODEL.test(path));
    const models = await Promise.all(paths.map(async (path) => ({ path, card: await this.cardOf(path) })));
    return models.sort((a, b) => a.card.name.localeCompare(b.card.name));
  }

  /** Where to write a new model. */
  async newLocation(): Promise<string> {
    await this.files.createFolder(this.folder);
    return `${this.folder}/${Date.now().toString(36)}-${randomName()}.fwm`;
  }

  /** Where to write a model's successor, until `replace` is called. */
  draftOf(model: string): string {
    return `${model}.${randomName()}`;
  }

  /**
   * Changes a card as it is now, which another window may have changed since it was listed. A name that another model
   * has is numbered. Returns the card, or nothing if the model has been deleted.
   */
  amend(model: string, change: Change): Promise<Card | undefined> {
    return this.inTurn(() => this.writeCard(model, change));
  }

  /** The same, after putting a draft in the model's place. A model that was deleted meanwhile stays so. */
  replace(model: string, draft: string, change: Change): Promise<Card | undefined> {
    return this.inTurn(async () => {
      const hasCard = () => statOf(this.files, cardFileOf(model));
      if (await hasCard()) await this.moveDraft(draft, model, model);
      // A deletion takes the card first. So either it is seen here, or it has yet to take the model.
      return (await hasCard()) ? this.writeCard(model, change) : this.remove(model);
    });
  }

  async delete(model: string): Promise<void> {
    await this.inTurn(() => this.remove(model));
  }

  private inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    return (this.lastChange = this.lastChange.then(change, change));
  }

  private async paths(): Promise<string[]> {
    return (await this.files.list(this.folder).catch(() => [])).map(([name]) => `${this.folder}/${name}`);
  }

  /** A model whose card is lost stays listed, but silent, since nothing says where it may speak. */
  private async cardOf(model: string): Promise<Card> {
    const blank = { name: nameOf(model), enabled: false, folders: [], sources: [], options: {} };
    return settingsText(this.files, cardFileOf(model))
      .then((text) => ({ ...blank, ...(JSON.parse(text) as Partial<Card>) }))
      .catch(() => blank);
  }

  private async writeCard(model: string, change: Change): Promise<Card | undefined> {
    const taken = (await this.list()).filter(({ path }) => path !== model).map(({ card }) => card.name);
    const before = await this.cardOf(model);
    const card = { ...before, ...change(before) };
    const { name } = card;
    for (let number = 2; taken.includes(card.name); number++) card.name = `${name} ${number}`;
    const draft = this.draftOf(model);
    await this.files.write(draft, new TextEncoder().encode(JSON.stringify(card, null, 2)));
    await this.moveDraft(draft, cardFileOf(model), model);
    return (await statOf(this.files, model)) ? card : this.remove(model);
  }

  /** The draft may have gone with its model, which is no error. */
  private async moveDraft(draft: string, to: string, model: string): Promise<void> {
    await this.files.rename(draft, to).catch(async (error) => {
      if (await statOf(this.files, model)) throw error;
    });
  }

  /** Takes any drafts too, since they hold the same words. */
  private async remove(model: string): Promise<undefined> {
    const drafts = (await this.paths()).filter((path) => path.startsWith(`${model}.`));
    for (const path of [cardFileOf(model), model, ...drafts]) {
      await this.files.delete(path).catch(async (error) => {
        if (await statOf(this.files, path)) throw error;
      });
    }
  }
}
