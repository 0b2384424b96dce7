import { isUtf8 } from 'node:buffer';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { damaged } from './failure';
import { STANDARD_INPUT } from './file';
import { READING_LIMITS, tooLarge } from './limits';
import { depthInside, wholeOf, type Source } from './source';
import { decoded, wholeTextOf } from './text';

/** The files of an archive by name, in the order of their names. None is unpacked until it is read. */
export type Members = ReadonlyMap<string, () => Source>;

export const PROTECTED = 'it is protected by a password';

const UTF8_FLAG = 0x800;

// Names are never used to write files, so one that leads out of the archive is no reason to refuse it.
const OPTIONS = { autoClose: false, decodeStrings: false };

/** Hands the members of an archive to `read`, and closes it afterwards. */
export async function* unzipped<T>(source: Source, read: (members: Members) => AsyncIterable<T>): AsyncIterable<T> {
  const depth = depthInside(source);
  const onDisk = source.depth === 0 && source.bytes !== undefined && source.path !== STANDARD_INPUT;
  const opening = onDisk
    ? yauzl.openPromise(source.path, OPTIONS)
    : yauzl.fromBufferPromise(await wholeOf(source, READING_LIMITS.binaryBytes), OPTIONS);
  const zip = await opening.catch(refuse);
  try {
    source.unpacked.add(0, zip.entryCount);
    const members = new Map<string, () => Source>();
    for (const [name, entry] of await entriesOf(zip).catch(refuse)) {
      const bytes = entry.uncompressedSize;
      members.set(name, () => {
        source.unpacked.add(bytes);
        return { ...source, path: `${source.path}/${name}`, chunks: chunksOf(zip, entry), bytes, depth };
      });
    }
    yield* read(members);
  } finally {
    zip.close();
  }
}

function refuse(error: unknown): never {
  throw damaged('a zip archive or document', error);
}

async function entriesOf(zip: ZipFile): Promise<[string, Entry][]> {
  const entries: [string, Entry][] = [];
  for await (const entry of zip.eachEntry()) {
    // Many programs write names in UTF-8 without saying so, and those of macOS take accents apart.
    const flags = entry.generalPurposeBitFlag | (isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0);
    const name = yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize();
    if (!name.endsWith('/')) entries.push([name, entry]);
  }
  return entries.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The library fails a member that unpacks to more than the size that it declares, but leaves its checksum to us. */
async function* chunksOf(zip: ZipFile, entry: Entry): AsyncIterable<Buffer> {
  if (entry.isEncrypted()) throw new Error(PROTECTED);
  if (!entry.canDecodeFileData()) throw new Error('it is compressed by a method other than Deflate');
  try {
    let checksum = 0;
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error('the checksum is wrong');
  } catch (cause) {
    throw new Error('its compressed data is damaged', { cause });
  }
}

function openPart(members: Members, name: string): Source {
  const member = members.get(name.normalize());
  if (!member) throw new Error(`it is damaged: its part ${name} is missing`);
  return member();
}

/** The text of a part that a document must have. */
export const partOf = (members: Members, name: string): Promise<string> => wholeTextOf(openPart(members, name));

/** The same, as it is unpacked. */
export function piecesOfPart(members: Members, name: string): AsyncIterable<string> {
  const { chunks, bytes } = openPart(members, name);
  if (bytes! > READING_LIMITS.documentBytes) throw tooLarge('unpacked, its text', READING_LIMITS.documentBytes);
  return decoded(chunks);
}
