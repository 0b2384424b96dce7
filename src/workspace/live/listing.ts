import { LARGEST_SOURCE } from '../../text/source/comments';
import { sourceLanguageOf } from '../../text/source/languages';
import type { FileSystem } from '../file-system';
import { isWithin, nameOf, namesBelow, parentOf } from '../paths';
import type { Rules } from '../rules';
import { RULE_ENTRIES } from '../scope';
import { type Contents, type Folder, type FoundFile, Walker } from '../walker';

/** A larger file is a log or a dump, and would crowd out the rest. */
export const LARGEST_NOTE = 5e6;
/** Folders and notes. Past this many, the workspace is a whole disk, and what lies deepest is not listed. */
const MOST_ENTRIES = 100_000;
/** What may change a repository's rules, among the many files that git writes. */
const GIT_RULES = /\/(\.git|info|info\/exclude|config|config\.worktree)$/;

/** A file whose prose may be learned from. */
export interface Note {
  readonly path: string;
  readonly language: string;
  readonly modified: number;
  /** The size of a source file, whose comments take far longer to find than to count. It is 0 for any other. */
  readonly sourceBytes: number;
}

export interface ListingOptions {
  readonly roots: readonly string[];
  readonly rules: Rules;
  /** A file's language, if Foreword is on for it. */
  readonly languageOf: (path: string) => string | undefined;
  readonly pause: () => Promise<void>;
  /** Told of each note that is new, changed or gone. */
  readonly changed: (path: string, note: Note | undefined) => void;
}

interface Listed {
  readonly folder: Folder;
  /** The names of its notes and subfolders. */
  readonly entries: Set<string>;
}

const textsOf = ({ scopes }: Folder): string => scopes.map(({ texts }) => texts).join();

/**
 * The workspace's notes. A report of a change only says where to look, since watchers merge and drop events: a folder
 * that is swapped for another comes as one change. Links are not followed, as no watcher sees what is behind them.
 */
export class Listing {
  private readonly folders = new Map<string, Listed>();
  /** The version of each note. */
  private readonly notes = new Map<string, string>();
  private readonly walker: Walker;

  constructor(
    files: FileSystem,
    private readonly options: ListingOptions,
  ) {
    const { roots, rules, languageOf, pause } = options;
    const wants = (file: string) => !!languageOf(file);
    this.walker = new Walker(files, rules, { wants, skips: (folder) => roots.includes(folder), pause });
  }

  /** Looks again at files and folders that were created, changed or deleted, and at all below them. */
  async update(paths: ReadonlySet<string>): Promise<void> {
    const roots = new Set<string>();
    const doubted = new Set<string>();
    const entries = new Map<string, Set<string>>();
    let gitChanged = false;
    for (const path of paths) {
      await this.options.pause();
      for (const root of this.options.roots) if (isWithin(root, path)) roots.add(root);
      // A note that is reported is read again, even if a coarse clock gives it the same version.
      if (this.notes.has(path)) this.notes.set(path, '');
      const folder = this.listedAbove(path);
      if (folder === undefined) continue;
      const [name] = namesBelow(folder, path);
      if (!Object.values(RULE_ENTRIES).includes(name))
        entries.set(folder, (entries.get(folder) ?? new Set()).add(name));
      else if (name !== RULE_ENTRIES.git || GIT_RULES.test(path)) {
        doubted.add(folder);
        gitChanged ||= name === RULE_ENTRIES.git;
      }
    }
    await this.checkRules(doubted);
    if (gitChanged) await this.checkOuterRules();
    for (const root of roots) await this.walk(await this.walker.open(root));
    for (const [path, names] of entries) {
      const listed = this.folders.get(path);
      if (listed) await this.walk(listed.folder, names);
    }
  }

  /** Follows the rules that no watcher reports: those above a workspace folder, and git's own. */
  async checkOuterRules(): Promise<void> {
    const repositories = [...this.folders.keys()].filter((path) => this.startsRepository(path));
    await this.checkRules(new Set([...this.options.roots, ...repositories]));
  }

  private startsRepository(path: string): boolean {
    const repositoryOf = (folder: string) => this.folders.get(folder)?.folder.scopes[0].repository;
    return repositoryOf(path) !== repositoryOf(parentOf(path));
  }

  private listedAbove(path: string): string | undefined {
    const parent = parentOf(path);
    if (parent === path) return undefined;
    return this.folders.has(parent) ? parent : this.listedAbove(parent);
  }

  private async checkRules(paths: ReadonlySet<string>): Promise<void> {
    for (const path of paths) {
      const known = this.folders.get(path)?.folder;
      if (!known) continue;
      const now = this.options.roots.includes(path)
        ? await this.walker.open(path)
        : await this.walker.enter(this.folders.get(parentOf(path))!.folder, nameOf(path));
      if (textsOf(now) !== textsOf(known)) await this.walk(now);
    }
  }

  private async walk(top: Folder, only?: ReadonlySet<string>): Promise<void> {
    for await (const contents of this.walker.walk(top, only)) {
      if (this.isFull && !this.folders.has(contents.folder.path)) return;
      await this.take(contents, contents.folder === top ? only : undefined);
    }
  }

  private get isFull(): boolean {
    return this.folders.size + this.notes.size >= MOST_ENTRIES;
  }

  private async take({ folder, files, subfolders }: Contents, only?: ReadonlySet<string>): Promise<void> {
    const { languageOf, changed, pause } = this.options;
    const entries = this.folders.get(folder.path)?.entries ?? new Set();
    this.folders.set(folder.path, { folder, entries });

    const isSource = (path: string) => !!sourceLanguageOf(languageOf(path)!);
    const fits = ({ path, stat }: FoundFile) => stat.bytes <= (isSource(path) ? LARGEST_SOURCE : LARGEST_NOTE);
    const notes = new Map(files.filter(fits).map((file) => [file.path, file.stat]));
    const kept = new Set(subfolders);
    for (const name of only ?? entries) {
      const path = `${folder.path}/${name}`;
      if (!entries.has(name) || (this.notes.has(path) ? notes.has(path) : kept.has(name))) continue;
      entries.delete(name);
      this.forget(path);
    }
    for (const name of subfolders) entries.add(name);
    for (const [path, { version, modified, bytes }] of notes) {
      if (this.notes.has(path) ? this.notes.get(path) === version : this.isFull) continue;
      entries.add(nameOf(path));
      this.notes.set(path, version);
      changed(path, { path, language: languageOf(path)!, modified, sourceBytes: isSource(path) ? bytes : 0 });
      await pause();
    }
  }

  private forget(path: string): void {
    if (this.notes.delete(path)) this.options.changed(path, undefined);
    for (const name of this.folders.get(path)?.entries ?? []) this.forget(`${path}/${name}`);
    this.folders.delete(path);
  }
}
