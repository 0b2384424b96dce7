import { findCorpus } from '../corpus/find';

/** The files of a corpus, less some that are to be left out. */
export async function filesOf(paths: readonly string[], leftOut: readonly string[] = []) {
  const { files, failures } = await findCorpus(paths);
  const unwanted = new Set(leftOut);
  return { files: files.filter(({ path }) => !unwanted.has(path)), failures };
}
