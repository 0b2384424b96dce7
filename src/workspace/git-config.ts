import picomatch from 'picomatch';
import { type FileSystem, settingsText } from './file-system';
import { isAbsolute, parentOf, resolvePath } from './paths';

/** As in git, which stops a file that includes itself this way. */
const DEEPEST_INCLUDE = 10;

const SECTION_OR_ENTRY =
  /^[ \t]*(?:\[([\w.-]+)(?:\s+"((?:\\.|[^"\\\n])*)")?\][ \t]*)?(?:([a-z][\w-]*)[ \t]*(?:=((?:\\[^]|[^\\\n])*))?)?/gim;

interface ConfigEntry {
  /** The section and the key, in lower case. */
  readonly name: string;
  readonly subsection: string | undefined;
  readonly value: string;
}

function unquoted(value: string): string {
  const [uncommented] = /^(?:\\[^]|"(?:\\[^]|[^"\\])*"|[^#;])*/.exec(value)!;
  return uncommented.trim().replace(/\\\n|\\(.)|"/g, '$1');
}

function* entriesIn(text: string): Iterable<ConfigEntry> {
  let section = '';
  let subsection: string | undefined;
  for (const [, header, label, key, value = 'true'] of text.replaceAll('\r\n', '\n').matchAll(SECTION_OR_ENTRY)) {
    if (header) [section, subsection] = [header, label];
    if (key) yield { name: `${section}.${key}`.toLowerCase(), subsection, value: unquoted(value) };
  }
}

/** What git's config files say for one repository, with the files that they include. */
export class GitConfig {
  private readonly values = new Map<string, string>();

  constructor(
    private readonly files: FileSystem,
    private readonly gitFolder: string,
    private readonly home: string | undefined,
  ) {}

  /** Overrules what was read before. */
  async read(file: string, depth = 0): Promise<void> {
    for (const { name, subsection, value } of entriesIn(await settingsText(this.files, file))) {
      const includes = name === 'include.path' || (name === 'includeif.path' && this.holds(subsection, file));
      if (includes && depth < DEEPEST_INCLUDE) await this.read(this.resolve(parentOf(file), value), depth + 1);
      else if (subsection === undefined) this.values.set(name, value);
    }
  }

  flag(name: string): boolean {
    return /^(true|yes|on|1)$/i.test(this.values.get(name) ?? '');
  }

  path(name: string, folder: string): string | undefined {
    const value = this.values.get(name);
    return value === undefined ? undefined : this.resolve(folder, value);
  }

  private resolve(folder: string, written: string): string {
    const isInHome = written.startsWith('~/') && this.home !== undefined;
    return isInHome ? resolvePath(this.home, written.slice(2)) : resolvePath(folder, written);
  }

  /** Only a condition on where the repository lies is understood. */
  private holds(condition: string | undefined, file: string): boolean {
    const [, nocase, written] = /^gitdir(\/i)?:(.+)/.exec(condition ?? '') ?? [];
    if (!written) return false;
    const glob = written.replace(/\/$/, '/**');
    const whole = isAbsolute(glob) || /^[.~]\//.test(glob) ? this.resolve(parentOf(file), glob) : `**/${glob}`;
    return picomatch.isMatch(this.gitFolder, whole, { dot: true, nocase: !!nocase, windows: false });
  }
}
