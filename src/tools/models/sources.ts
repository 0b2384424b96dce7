import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { installedPath } from '../../install';
import type { Language } from '../../languages/packs';
import { recipeOf } from './recipe';

/** The `--corpus` option of each tool: a folder for each language, with a sources.json and the files that it lists. */
export const CORPUS_OPTION = { type: 'string', default: installedPath('..', 'shared', 'corpus') } as const;

/** The name of the source that a pack keeps itself, in letters.txt. */
export const LETTERS = 'letters';

const EXTENSION = '.txt.gz';

/** A text with a paragraph on each line and a blank line between documents. */
export interface Source {
  readonly name: string;
  readonly path: string;
  readonly heldOut: boolean;
  readonly title: string;
  readonly origin: string;
  readonly licence: string;
  readonly credit: string;
}

/** The sources of a language's corpus, and then the pack's letters. */
export function sourcesOf(corpus: string, language: Language): Source[] {
  const { heldOut } = recipeOf(language);
  const listed = JSON.parse(readFileSync(join(corpus, language, 'sources.json'), 'utf8')) as (Source & {
    file: string;
  })[];
  const sources = listed.map(({ file, ...source }) => {
    const name = file.slice(0, -EXTENSION.length);
    return { ...source, name, path: join(corpus, language, file), heldOut: heldOut.includes(name) };
  });
  const letters: Source = {
    name: LETTERS,
    path: installedPath('models', language, 'letters.txt'),
    heldOut: false,
    title: 'Everyday correspondence, model-written',
    origin: `models/${language}/letters.txt`,
    licence: 'CC BY-SA 4.0',
    credit: 'The Foreword project',
  };
  return existsSync(letters.path) ? [...sources, letters] : sources;
}

export function textOf({ path }: Source): string {
  const bytes = readFileSync(path);
  return (path.endsWith(EXTENSION) ? gunzipSync(bytes) : bytes).toString();
}
