import { extensionsOf } from '../text/file-types';
import { type SourceLanguage, sourceLanguageOfPath } from '../text/source/languages';
import type { Failure } from './failure';

/** The extensions of each format. Any of them may be followed by `.gz`. */
export const EXTENSIONS = {
  plain: extensionsOf('plain'),
  markdown: extensionsOf('markdown'),
  mdx: extensionsOf('mdx'),
  latex: extensionsOf('latex'),
  rst: extensionsOf('rst'),
  asciidoc: extensionsOf('asciidoc'),
  org: extensionsOf('org'),
  html: ['html', 'htm', 'xhtml'],
  notebook: ['ipynb'],
  mail: ['eml', 'emlx', 'mbox', 'mbx'],
  subtitles: ['srt', 'vtt', 'sbv', 'ass', 'ssa'],
  pdf: ['pdf'],
  zip: ['zip', 'docx', 'docm', 'dotx', 'odt', 'ott', 'epub'],
};

export type Format = keyof typeof EXTENSIONS;

const formats = new Map(
  Object.entries(EXTENSIONS).flatMap(([format, extensions]) => extensions.map((name) => [name, format as Format])),
);

/** Other kinds of file that people keep their writing in, and would miss if nothing were said. */
const UNREAD = new Set(
  `doc rtf wpd wps wri pages abw sxw fodt one xps oxps djvu mobi azw azw3 fb2 chm mht mhtml webarchive enex
  ppt pptx odp msg pst ost olm typ textile wiki mediawiki creole texi texinfo lyx dita fountain fdx
  tar tgz 7z rar bz2 xz`.split(/\s+/),
);

/** A `.gz` with no other extension is plain text, and Apple Mail exports a file that is called just `mbox`. */
function extensionOf(path: string): string {
  const [name, ...extensions] = path.toLowerCase().split(/[\\/]/).pop()!.split('.');
  return extensions.at(-1) === 'gz'
    ? (extensions.at(-2) ?? 'txt')
    : (extensions.at(-1) ?? (name === 'mbox' ? name : ''));
}

/** The format that a file's name promises. */
const formatOfName = (path: string): Format | undefined => formats.get(extensionOf(path));

/** A corpus may be kept in one of these, which is then read as plain text. */
const DATA = ['json', 'jsonl', 'xml'];

/** The programming language that a file's name promises. */
export const sourceLanguageOfName = (path: string): SourceLanguage | undefined =>
  formatOfName(path) || DATA.includes(extensionOf(path)) ? undefined : sourceLanguageOfPath(`a.${extensionOf(path)}`);

/** Whether a file is a document by its name, of a kind that can be read or not. */
export const isDocumentName = (path: string): boolean => !!formatOfName(path) || UNREAD.has(extensionOf(path));

/** What to report of a file in a folder or an archive, if it is of a kind that is not read. */
export function passedOver(path: string): Failure | undefined {
  const kind = extensionOf(path);
  return UNREAD.has(kind) ? { path, cause: `Foreword does not read .${kind} files`, unreadKind: kind } : undefined;
}

const SUBTITLES = /^(?:\xef\xbb\xbf)?\s*(?:WEBVTT\s|\d+\r?\n[\d:]+,\d+ --> )/;
const MAIL_HEADERS = /^(?:From .*\r?\n)?(?:[\w-]+:.*\r?\n(?:[ \t].*\r?\n)*){2}/;
/** A memo starts with "From:" and "To:" as well. */
const MAIL_ONLY_HEADER = /^(?:From \S+ .*\d\d:\d\d|(?:Received|Return-Path|Delivered-To|Message-ID|MIME-Version):)/im;

/** The format of a file, given its first bytes as Latin-1. Names are often missing or wrong, so content comes first. */
export function formatOf(path: string, head: string): Format {
  if (head.startsWith('%PDF-')) return 'pdf';
  if (head.startsWith('PK\x03\x04')) return 'zip';
  if (head.startsWith('\xd0\xcf\x11\xe0')) {
    throw new Error('it is protected by a password, or is in an old Office format (save it as .docx)');
  }
  if (head.startsWith('{\\rtf')) throw new Error('it is Rich Text (save it as .docx or .txt)');
  if (head.startsWith('ustar', 257) && head.includes('\0')) throw new Error('it is a tar archive (unpack it first)');
  const named = formatOfName(path);
  if (named && named !== 'plain') return named;
  if (SUBTITLES.test(head)) return 'subtitles';
  if (MAIL_HEADERS.test(head) && MAIL_ONLY_HEADER.test(head)) return 'mail';
  return !named && /<!doctype html|<html[\s>]/i.test(head) ? 'html' : 'plain';
}
