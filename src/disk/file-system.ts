import { type Dirent, realpathSync, type Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import type { FileSystem, Stat } from '../workspace/file-system';

/** A path as `workspace/` spells them, from one of this system's, which may be relative. */
export const portablePath = (path: string): string => resolve(path).replaceAll(sep, '/').replace(/\/$/, '');

const kindOf = (entry: Dirent | Stats): Stat['kind'] =>
  entry.isFile() ? 'file' : entry.isDirectory() ? 'folder' : 'other';

/** The top of a disk needs its slash back. */
const native = (path: string): string => (/^([a-z]:)?$/i.test(path) ? `${path}/` : path);

export const DISK: FileSystem = {
  list: async (folder) =>
    (await readdir(native(folder), { withFileTypes: true })).map((entry) => [
      entry.name,
      entry.isSymbolicLink() ? 'link' : kindOf(entry),
    ]),
  async stat(path) {
    const stats = await stat(native(path));
    const { size, mtimeMs, ctimeMs, ino } = stats;
    return { kind: kindOf(stats), bytes: size, modified: mtimeMs, version: `${ino} ${ctimeMs} ${size}` };
  },
  read: (file) => readFile(file),
  // The system's own call fails on some RAM disks and cloud drives of Windows, where Node's older one works.
  realPath: async (path) => portablePath(await realpath(native(path)).catch(() => realpathSync(native(path)))),
  gitHome() {
    const { HOME, XDG_CONFIG_HOME, GIT_CONFIG_GLOBAL, GIT_CONFIG_SYSTEM } = process.env;
    const home = HOME || homedir();
    const folder = join(XDG_CONFIG_HOME || join(home, '.config'), 'git');
    const own = GIT_CONFIG_GLOBAL ? [GIT_CONFIG_GLOBAL] : [join(folder, 'config'), join(home, '.gitconfig')];
    return Promise.resolve({
      home: portablePath(home),
      configFiles: [GIT_CONFIG_SYSTEM || '/etc/gitconfig', ...own].map(portablePath),
      ignoreFile: portablePath(join(folder, 'ignore')),
    });
  },
};
