import { shareablePieces, shareableProse, withoutPrivatePlaces } from '../text/private/shareable';
import { proseOf, proseOfLines } from '../text/prose/prose';
import { causeOf, type Failure } from './failure';
import type { CorpusFile } from './file';
import { formatOf, isDocumentName, passedOver, sourceLanguageOfName, type Format } from './formats';
import { isLeftOut } from './left-out';
import { READING_LIMITS } from './limits';
import { markdownCells } from './notebook';
import { plainProse, type Lines } from './plain';
import { opened, sourceOf, wholeOf, type Source } from './source';
import { decoded, inPieces, wholeTextOf, tidied } from './text';
import type { Members } from './zip';

export interface ReadOptions {
  /** Defaults to 'auto'. */
  readonly lines?: Lines;
  /** Told of each member of an archive that cannot be read. Without it, the first is thrown once the rest are read. */
  readonly onFailure?: (failure: Failure) => void;
}

/** The shareable prose of a file, in pieces that end where a paragraph does. The message of an error is the cause. */
export async function* readProse(file: CorpusFile, options: ReadOptions = {}): AsyncIterable<string> {
  const failures: Failure[] = [];
  const { lines = 'auto', onFailure = (failure) => failures.push(failure) } = options;
  yield* withCause(proseIn(sourceOf(file), { lines, onFailure }));
  if (failures.length > 0) throw new Error(`${failures[0].path.slice(file.path.length + 1)}: ${failures[0].cause}`);
}

/** The text of a text file, gzipped or not, decoded but otherwise untouched, in pieces that end at line ends. */
export const readText = (file: CorpusFile): AsyncIterable<string> =>
  withCause(
    opened(sourceOf(file), ({ path, chunks }, head) => {
      if (['pdf', 'zip'].includes(formatOf(path, head))) throw new Error('it is not a text file');
      return inPieces(decoded(chunks));
    }),
  );

async function* withCause(pieces: AsyncIterable<string>): AsyncIterable<string> {
  try {
    yield* pieces;
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}

const proseIn = (source: Source, options: Required<ReadOptions>): AsyncIterable<string> =>
  opened(source, async function* (content, head) {
    if (!head) throw new Error('it is empty');
    const format = formatOf(content.path, head);
    const language = sourceLanguageOfName(content.path);
    if (language) yield* (await import('./comments')).commentProse(content, language);
    else if (format === 'plain') yield* plainProse(content, options.lines);
    else if (format === 'mail') yield* (await import('./mail/mail')).mailProse(content, options.lines);
    else if (format !== 'zip') yield* await documentProse(content, format);
    else yield* (await import('./zip')).unzipped(content, (members) => zipProse(content, members, options));
  });

// The readers of other formats bring large libraries, so each is loaded when a file needs it.
async function documentProse(
  source: Source,
  format: Exclude<Format, 'plain' | 'mail' | 'zip'>,
): Promise<AsyncIterable<string>> {
  if (format === 'pdf') {
    const bytes = await wholeOf(source, READING_LIMITS.binaryBytes);
    return paragraphProse(source, [await (await import('./pdf')).pdfParagraphs(bytes)]);
  }
  const text = tidied(await wholeTextOf(source));
  if (format === 'html') return paragraphProse(source, [(await import('./html')).htmlParagraphs(text)]);
  if (format === 'subtitles') return paragraphProse(source, [(await import('./subtitles')).spokenParagraphs(text)]);
  if (format !== 'notebook') return inPieces([shareableProse(text, format, source.path)]);
  // A block that is left open ends with its cell, but a heading's section goes on.
  const cells = markdownCells(text).map(tidied);
  const view = cells.map((cell) => proseOf(cell, 'markdown')).join('\n\n');
  return inPieces([withoutPrivatePlaces(cells.join('\n\n'), view, 'markdown', source.path)]);
}

async function* paragraphProse(
  { path }: Source,
  texts: AsyncIterable<string> | Iterable<string>,
): AsyncIterable<string> {
  for await (const piece of shareablePieces(inPieces(texts), path)) yield proseOfLines(piece);
}

/** Word, OpenDocument and EPUB files are zip archives too, and are known by their parts. */
async function* zipProse(zip: Source, members: Members, options: Required<ReadOptions>): AsyncIterable<string> {
  if (members.has('[Content_Types].xml')) {
    yield* paragraphProse(zip, (await import('./word/docx')).docxParagraphs(members));
  } else if (members.has('META-INF/container.xml')) {
    yield* paragraphProse(zip, (await import('./epub')).epubChapters(members));
  } else if (members.has('mimetype')) {
    yield* paragraphProse(zip, (await import('./odt')).odtParagraphs(members));
  } else {
    const named = [...members].filter(([name]) => isDocumentName(name) && !isLeftOut(name));
    if (named.length === 0) throw new Error('it holds no documents');
    const unread = named.flatMap(([name]) => passedOver(`${zip.path}/${name}`) ?? []);
    for (const failure of unread) options.onFailure(failure);
    // Opening a member counts its size, so an archive past the limit is refused before any of it is unpacked.
    const documents = named.filter(([name]) => !passedOver(name)).map(([, open]) => open());
    for (const document of documents.filter(({ bytes }) => bytes !== 0)) {
      try {
        yield* proseIn(document, options);
      } catch (error) {
        if (zip.unpacked.exceeded) throw error;
        options.onFailure({ path: document.path, cause: causeOf(error) });
      }
    }
  }
}
