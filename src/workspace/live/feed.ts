import { decodeText } from '../../corpus/decode';
import { causeOf } from '../../corpus/failure';
import { languageOf, syntaxOf } from '../../text/file-types';
import { share, type Shared } from '../../text/private/share';
import { withoutCode } from '../../text/source/comments';
import { languageLookup } from './associations';
import { Intake } from './intake';
import type { LearnerHost, LearnerSettings } from './host';
import { LARGEST_NOTE, Listing, type Note } from './listing';

const NOTHING: Shared = { prose: '', literals: [] };

/** Changes come in bursts, which are let pass before anything is read. */
const SETTLE_MS = 200;

/** Follows the workspace's files and unsaved edits into the layer, under one set of settings, until it is disposed. */
export class Feed {
  private readonly abort = new AbortController();
  private readonly listing: Listing;
  private readonly intake: Intake;
  private unlisted = new Set<string>();
  private listed: Promise<unknown> = Promise.resolve();
  private filling: Promise<void> | undefined;
  private outdated = false;
  private readonly pause = () => this.host.pause().then(() => this.abort.signal.throwIfAborted());

  constructor(
    private readonly host: LearnerHost,
    private readonly settings: LearnerSettings,
  ) {
    const { signal } = this.abort;
    this.intake = new Intake(host.layer, (note) => this.sharedOf(note), host.pause, signal);
    this.listing = new Listing(host.files, {
      roots: settings.folders,
      rules: settings.rules,
      languageOf: languageLookup(settings.languages, settings.associations),
      pause: this.pause,
      changed: (path, note) => this.follow(path, note),
    });
    for (const folder of settings.folders) this.changed(folder);
  }

  /** Paths that are reported while the listing is busy are looked at together. */
  changed(path: string): void {
    if (this.unlisted.size === 0) {
      this.enqueue(() => {
        const paths = this.unlisted;
        this.unlisted = new Set();
        return this.listing.update(paths);
      });
    }
    this.unlisted.add(path);
  }

  edited(path: string): void {
    if (this.intake.touch(path)) this.refill();
  }

  /** Resolves when the document's own copy has left the layer. */
  focus(path: string): Promise<void> {
    this.checkRules();
    this.refill();
    return this.intake.focus(path);
  }

  checkRules(): void {
    this.enqueue(() => this.listing.checkOuterRules());
  }

  async settled(): Promise<void> {
    for (let listed; listed !== this.listed || this.filling; await this.filling) await (listed = this.listed);
  }

  dispose(): void {
    this.abort.abort();
    this.host.layer.clear();
  }

  /** The listing takes one change at a time. */
  private enqueue(change: () => Promise<void>): void {
    this.listed = this.listed.then(change).catch((error) => this.report(error));
  }

  private follow(path: string, note: Note | undefined): void {
    if (!note) void this.intake.delete(path);
    if (!note || this.intake.set(note)) this.refill();
  }

  private refill(): void {
    this.outdated = true;
    this.filling ??= this.fill()
      .catch((error) => this.report(error))
      .finally(() => (this.filling = undefined));
  }

  private async fill(): Promise<void> {
    while (this.outdated && !this.abort.signal.aborted) {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      await this.listed;
      this.outdated = false;
      await this.intake.fill(() => this.outdated);
    }
  }

  private async sharedOf({ path, language }: Note): Promise<Shared> {
    try {
      const open = await this.host.openDocument(path, LARGEST_NOTE);
      if (open && !this.settings.languages.includes(languageOf(open.language, path))) return NOTHING;
      const text = open?.text ?? (await decodeText(await this.host.files.read(path)));
      const syntax = syntaxOf(open?.language ?? language, path);
      return share(...(await withoutCode(text, syntax, this.host.grammars, this.pause)), path);
    } catch (error) {
      if (!this.abort.signal.aborted) this.host.log('debug', `Did not learn from ${path}: ${causeOf(error)}`);
      return NOTHING;
    }
  }

  private report(error: unknown): void {
    if (!this.abort.signal.aborted) this.host.log('error', `Learning from the workspace failed: ${causeOf(error)}`);
  }
}
