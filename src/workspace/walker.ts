import { causeOf, type Failure } from '../corpus/failure';
import { type FileSystem, type EntryKind, realPathOf, type Stat } from './file-system';
import { isWithin, nameOf, parentOf, topOf } from './paths';
import type { Rules } from './rules';
import { admits, type Scope, ScopeReader } from './scope';

/** Entries that are looked at together, since each answer may come over a network. */
const AT_ONCE = 16;

export interface Folder {
  /** As the walk reached it. */
  readonly path: string;
  /** Without links. */
  readonly real: string;
  /** One for each path that leads to it. All must admit an entry. */
  readonly scopes: readonly Scope[];
}

export interface FoundFile {
  readonly path: string;
  readonly real: string;
  readonly stat: Stat;
}

/** What a folder holds that may be learned from. */
export interface Contents {
  readonly folder: Folder;
  readonly files: FoundFile[];
  /** Their names. Each has contents of its own later in the walk. */
  readonly subfolders: string[];
  readonly failures: Failure[];
}

export interface WalkOptions {
  /** Whether a file is of a type that the caller can read. */
  readonly wants: (file: string) => boolean;
  /** Whether a link is followed, if the rules admit what it leads to. */
  readonly followsLinks?: boolean;
  /** Folders that the caller walks by themselves. */
  readonly skips?: (folder: string) => boolean;
  /** Awaited between steps. It may throw to end the walk. */
  readonly pause: () => unknown;
}

type FolderEntry = [name: string, kind: EntryKind];

/** A subfolder that has been admitted, and not yet read. */
interface Branch {
  readonly parent: Folder;
  readonly name: string;
}

export const isEnabled = ({ scopes }: Folder): boolean => scopes.every(({ enabled }) => enabled);

export const allAdmit = ({ scopes }: Folder, name: string, isFolder: boolean): boolean =>
  scopes.every((scope) => admits(scope, name, isFolder));

/** Finds the files that may be learned from, for live learning, training, statistics and evaluation alike. */
export class Walker {
  private readonly scopes: ScopeReader;

  constructor(
    private readonly files: FileSystem,
    rules: Rules,
    private readonly options: WalkOptions,
  ) {
    this.scopes = new ScopeReader(files, rules);
  }

  /** A folder that the user chose. What is in it answers to the rules, but it does not itself. */
  async open(path: string): Promise<Folder> {
    const real = await realPathOf(this.files, path);
    return { path, real, scopes: await Promise.all([...new Set([path, real])].map((way) => this.scopes.chosen(way))) };
  }

  async enter(parent: Folder, name: string, entries?: readonly FolderEntry[]): Promise<Folder> {
    const names = entries && new Set(entries.map(([entry]) => entry));
    const scopes = await Promise.all(parent.scopes.map((scope) => this.scopes.below(scope, name, names)));
    return { path: `${parent.path}/${name}`, real: `${parent.real}/${name}`, scopes };
  }

  /**
   * The contents of a folder, or of only some of its entries, and then of all below, the shallowest first. What links
   * lead to comes last, so that a file that can be reached without one is.
   */
  async *walk(root: Folder, only?: ReadonlySet<string>): AsyncIterable<Contents> {
    const links: Branch[] = [];
    const entered = new Set<string>();
    const targets = new Map<string, Promise<Scope | undefined>>();
    yield* this.walkTree(root, links, entered, only);
    for (const link of this.options.followsLinks ? links : []) {
      await this.options.pause();
      const found = await this.follow(link, root, targets);
      if (found && 'files' in found) yield found;
      else if (found && !entered.has(found.real)) yield* this.walkTree(found, links, entered);
    }
  }

  private async *walkTree(top: Folder, links: Branch[], entered: Set<string>, only?: ReadonlySet<string>) {
    const queue: (Branch | undefined)[] = [undefined];
    for (const branch of queue) {
      await this.options.pause();
      const failures: Failure[] = [];
      const path = branch ? `${branch.parent.path}/${branch.name}` : top.path;
      const all = await this.files.list(path).catch((error) => (failures.push({ path, cause: causeOf(error) }), []));
      const folder = branch ? await this.enter(branch.parent, branch.name, all) : top;
      if (entered.has(folder.real)) continue;
      entered.add(folder.real);

      const contents: Contents = { folder, files: [], subfolders: [], failures };
      const entries = isEnabled(folder) ? all.filter(([name]) => branch ?? only?.has(name) ?? true) : [];
      for (let from = 0; from < entries.length; from += AT_ONCE) {
        await Promise.all(entries.slice(from, from + AT_ONCE).map((entry) => this.visit(entry, contents)));
        await this.options.pause();
      }
      const linkNames = entries.filter(([, kind]) => kind === 'link').map(([name]) => name);
      for (const name of linkNames.sort()) links.push({ parent: folder, name });
      for (const name of contents.subfolders.sort()) queue.push({ parent: folder, name });
      yield contents;
    }
  }

  private async visit([name, kind]: FolderEntry, { folder, files, subfolders, failures }: Contents): Promise<void> {
    const path = `${folder.path}/${name}`;
    if (kind === 'folder' && allAdmit(folder, name, true) && !this.options.skips?.(path)) subfolders.push(name);
    if (kind !== 'file' || !this.options.wants(path) || !allAdmit(folder, name, false)) return;
    try {
      files.push({ path, real: `${folder.real}/${name}`, stat: await this.files.stat(path) });
    } catch (error) {
      failures.push({ path, cause: causeOf(error) });
    }
  }

  /** The folder that a link leads to, or contents that hold the file. */
  private async follow(
    { parent, name }: Branch,
    root: Folder,
    targets: Map<string, Promise<Scope | undefined>>,
  ): Promise<Folder | Contents | undefined> {
    // To git a link is a file, and to the writer it may be a folder.
    if (!allAdmit(parent, name, false)) return undefined;
    const path = `${parent.path}/${name}`;
    const nothing: Contents = { folder: parent, files: [], subfolders: [], failures: [] };
    try {
      const [stat, real] = await Promise.all([this.files.stat(path), this.files.realPath(path)]);
      if (stat.kind === 'file' && this.options.wants(path)) {
        const scope = await this.admitted(parentOf(real), root, targets);
        return scope && admits(scope, nameOf(real), false) ? { ...nothing, files: [{ path, real, stat }] } : undefined;
      }
      // A link to a folder further up is a loop, and would also bring in everything beside the corpus.
      if (stat.kind !== 'folder' || isWithin(parent.real, real) || !allAdmit(parent, name, true)) return undefined;
      const scope = await this.admitted(real, root, targets);
      return scope && { path, real, scopes: [...(await this.enter(parent, name)).scopes, scope] };
    } catch (error) {
      return this.options.wants(path) ? { ...nothing, failures: [{ path, cause: causeOf(error) }] } : undefined;
    }
  }

  /** A real folder's scope, if a walk from the nearest folder that holds both it and the root would read it. */
  private admitted(real: string, root: Folder, known: Map<string, Promise<Scope | undefined>>) {
    const find = async (): Promise<Scope | undefined> => {
      if (isWithin(root.real, real) || real === topOf(real)) return this.scopes.at(real);
      const outer = await this.admitted(parentOf(real), root, known);
      const scope =
        outer && admits(outer, nameOf(real), true) ? await this.scopes.below(outer, nameOf(real)) : undefined;
      return scope?.enabled ? scope : undefined;
    };
    if (!known.has(real)) known.set(real, find());
    return known.get(real)!;
  }
}
