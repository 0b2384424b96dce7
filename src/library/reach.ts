import { type FileSystem, realPathOf } from '../workspace/file-system';
import { foldPath, isWithin } from '../workspace/paths';

/** Whether two paths lead to the same folder, through any links and, where the disk allows it, in any case. */
export const isSameFolder = async (files: FileSystem, a: string, b: string): Promise<boolean> =>
  a === b || (await realPathOf(files, a)) === (await realPathOf(files, b));

/** Whether a folder holds a source, or the source holds it. In doubt it does, which only confines a model the more. */
export async function overlaps(files: FileSystem, folder: string, source: string): Promise<boolean> {
  const waysTo = async (path: string) => [path, await realPathOf(files, path)].map(foldPath);
  const [folders, sources] = await Promise.all([folder, source].map(waysTo));
  return folders.some((a) => sources.some((b) => isWithin(a, b) || isWithin(b, a)));
}
