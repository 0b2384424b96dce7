import type { FileSystem } from './file-system';
import type { Rules } from './rules';
import { allAdmit, type Folder, isEnabled, Walker } from './walker';

/**
 * Which of some files below a folder may be learned from, by their paths from it. They need not exist any more.
 * Undefined if Foreword is off in the folder itself.
 */
export async function admittedIn(
  files: FileSystem,
  rules: Rules,
  root: string,
  paths: readonly string[],
): Promise<string[] | undefined> {
  const walker = new Walker(files, rules, { wants: () => true, pause: () => {} });
  const top = await walker.open(root);
  const folders = new Map<string, Folder>();
  async function isAdmitted(path: string): Promise<boolean> {
    const names = path.split('/');
    let folder = top;
    for (const name of names.slice(0, -1)) {
      if (!allAdmit(folder, name, true)) return false;
      folder = folders.get(`${folder.path}/${name}`) ?? (await walker.enter(folder, name));
      folders.set(folder.path, folder);
      if (!isEnabled(folder)) return false;
    }
    return allAdmit(folder, names.at(-1)!, false);
  }
  if (!isEnabled(top)) return undefined;
  const admitted: string[] = [];
  for (const path of paths) if (await isAdmitted(path)) admitted.push(path);
  return admitted;
}
