import { extensionsOf } from '../text/file-types';

/** The extensions of each format. Any of them may be followed by `.gz`. */
export const EXTENSIONS = {
  plain: extensionsOf('plain'),
  markdown: extensionsOf('markdown'),
  mdx: extensionsOf('mdx'),
  latex: extensionsOf('latex'),
  html: ['html', 'htm', 'xhtml'],
  notebook: ['ipynb'],
  pdf: ['pdf'],
  zip: ['zip', 'docx', 'odt', 'epub'],
};

export type Format = keyof typeof EXTENSIONS;

const formats = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, extensions]) => extensions.map((name) => [name, format as Format])),
);

/** The format that a file's name promises. A `.gz` with no other extension is plain text. */
export function formatOfName(path: string): Format | undefined {
  const [, ...extensions] = path.toLowerCase().split(/[\\/]/).pop()!.split('.');
  if (extensions.at(-1) === 'gz') extensions.pop();
  else if (extensions.length === 0) return undefined;
  return formats.get(extensions.at(-1) ?? 'txt');
}

/** The format of a file, given its first bytes as Latin-1. Names are often missing or wrong, so content comes first. */
export function formatOf(path: string, head: string): Format {
  if (head.startsWith('%PDF-')) return 'pdf';
  if (head.startsWith('PK\x03\x04')) return 'zip';
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    throw new Error('it is protected by a password, or is in an old Office format (save it as .docx)');
  }
  if (head.startsWith('{\\rtf')) throw new Error('it is Rich Text (save it as .docx or .txt)');
  if (head.startsWith('ustar', 257) && head.includes('\0')) throw new Error('it is a tar archive (unpack it first)');
  return formatOfName(path) ?? (/<!doctype html|<html[\s>]/i.test(head) ? 'html' : 'plain');
}
