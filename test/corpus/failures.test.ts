import fc from 'fast-check';
import assert from 'node:assert/strict';
import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { READING_LIMITS } from '../../src/corpus/limits';
import { readProse, readText } from '../../src/corpus/read';
import { epub, fontOf, odt, PARAGRAPHS, pdf, WRITERS, zip } from './fixtures';
import { all, fileWith, learned } from './reading';

const firstHalf = (content) => Buffer.from(content).subarray(0, content.length / 2);
const nested = (depth) => (depth === 0 ? zip({ 'a.txt': 'Text' }) : zip({ 'a.zip': nested(depth - 1) }));

/** Rewrites a field of each entry in a zip's directory. */
function withField(archive, offset, write) {
  for (let at = -1; (at = archive.indexOf('PK\x01\x02', at + 1)) >= 0;) write(archive, at + offset);
  return archive;
}
const declaring = (size, archive) => withField(archive, 24, (bytes, at) => bytes.writeUInt32LE(size, at));
const altered = (archive) => withField(archive, 16, (bytes, at) => (bytes[at] ^= 1));
const encrypted = (archive) => withField(archive, 8, (bytes, at) => (bytes[at] |= 1));

function deflatedSpaces(bytes) {
  const megabyte = deflateRawSync(Buffer.alloc(2 ** 20, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  return Buffer.concat([Buffer.from([0x78, 0x9c]), ...Array(bytes / 2 ** 20 + 1).fill(megabyte)]);
}

const PASSWORD = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<${'ab'.repeat(32)}>/U<${'cd'.repeat(32)}>>>`;
const JAPANESE = `/Subtype/Type0/BaseFont/Mincho/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0
  /BaseFont/Mincho/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>/FontDescriptor<</FontName/Mincho>>>>]`;
const DRM = { 'META-INF/encryption.xml': '<enc:CipherReference URI="book/chapter%201.xhtml"/>' };

const CASES: [string, string, () => string | Buffer, RegExp][] = [
  ['an empty file', 'a.md', () => '', /it is empty/],
  ['binary data', 'a.txt', () => Buffer.from(Array.from({ length: 999 }, (_, at) => (at * at) % 251)), /binary/],
  ['a cut-off .gz', 'a.txt.gz', () => firstHalf(gzipSync(PARAGRAPHS.join())), /cut off/],
  ...['docx', 'odt', 'epub', 'pdf', 'ipynb'].map((extension): (typeof CASES)[0] => [
    `a cut-off .${extension}`,
    `a.${extension}`,
    () => firstHalf(WRITERS[extension](PARAGRAPHS)),
    /cut off or damaged/,
  ]),
  ['an encrypted zip', 'a.zip', () => encrypted(zip({ 'a.txt': 'Text' })), /a\.txt: .* password/],
  ['an encrypted .docx', 'a.docx', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /password/],
  ['an encrypted .odt', 'a.odt', () => odt('', { 'META-INF/manifest.xml': '<manifest:encryption-data/>' }), /password/],
  ['an encrypted PDF', 'a.pdf', () => pdf([['Text']], PASSWORD), /password/],
  ['a book with DRM', 'a.epub', () => epub(['<p>Text</p>'], DRM), /DRM/],
  ['a scanned PDF', 'a.pdf', () => pdf([[]]), /no text/],
  ['a PDF with a predefined CMap', 'a.pdf', () => pdf([['0B0D']], '', JAPANESE), /predefined CMap/],
  ['an Arabic PDF', 'a.pdf', () => pdf([['dcba']], '', fontOf('سلام')), /Arabic script/],
  ['Rich Text', 'a.rtf', () => '{\\rtf1 Text}', /Rich Text/],
  ['a zip of other things', 'a.zip', () => zip({ 'a.png': 'x' }), /no documents/],
  ['a zip that unpacks past the limit', 'a.zip', () => declaring(3e9, zip({ 'a.txt': 'A', 'b.txt': 'B' })), /4096 MB/],
  ['a zip that understates a size', 'a.zip', () => declaring(9, zip({ 'a.txt': 'A'.repeat(9999) })), /damaged/],
  ['a zip whose checksum is wrong', 'a.zip', () => altered(zip({ 'a.txt': 'Text' })), /a\.txt: .* damaged/],
  ['a document past the limit', 'a.odt', () => declaring(READING_LIMITS.documentBytes + 1, odt('')), /128 MB/],
  ['a .docx past the limit', 'a.docx', () => declaring(READING_LIMITS.documentBytes + 1, WRITERS.docx([])), /128 MB/],
  ['a PDF that unpacks past the limit', 'a.pdf', () => pdf([deflatedSpaces(READING_LIMITS.binaryBytes)]), /256 MB/],
  ['archives nested too deeply', 'a.zip', () => nested(READING_LIMITS.archiveDepth), /nested deeper/],
  ['elements nested too deeply', 'a.html', () => '<div>'.repeat(READING_LIMITS.elementDepth + 1), /nested deeper/],
];

describe('files that cannot be read', () => {
  for (const [kind, name, content, cause] of CASES) {
    it(`gives the cause for ${kind}`, () => assert.rejects(learned(name, content()), cause));
  }

  it('gives the cause for a file that has gone', () =>
    assert.rejects(all(readProse({ path: 'gone.txt', bytes: 5, part: 0 })), /no such file/));

  it('gives no raw text of a document', () =>
    assert.rejects(all(readText(fileWith('a.docx', WRITERS.docx(['Text'])))), /not a text file/));

  it('says nothing of an empty note in a zip, and notes a document of another kind', async () => {
    const kinds = [];
    const archive = zip({ 'a.txt': 'One', 'b.md': '', 'c.doc': 'Two' });
    assert.equal(await learned('a.zip', archive, { onFailure: ({ unreadKind }) => kinds.push(unreadKind) }), 'one');
    assert.deepEqual(kinds, ['doc']);
  });

  it('names a bad member of a zip, and reads the rest', async () => {
    const failures = [];
    const archive = zip({ 'a.txt': 'One', 'b.docx': 'not Word', 'c.txt': 'Two' });
    assert.equal(await learned('a.zip', archive, { onFailure: (failure) => failures.push(failure) }), 'one | two');
    assert.equal(failures.length, 1);
    assert.match(`${failures[0].path}: ${failures[0].cause}`, /a\.zip\/b\.docx: it is cut off or damaged/);
  });
});

describe('damaged files', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 8 });
  const damage = (content, list) => {
    const bytes = Buffer.from(content);
    for (const [at, byte] of list) bytes[at % bytes.length] = byte;
    return bytes;
  };
  const readsOrSaysWhy = (name, content) =>
    learned(name, content).then(
      () => true,
      (error) => /^(.*: )?(it|its|unpacked,) /s.test(error.message),
    );
  const holds = (property) => fc.assert(property, { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 25) });

  const files = {
    ...Object.fromEntries(Object.entries(WRITERS).map(([extension, write]) => [extension, write(PARAGRAPHS)])),
    gz: gzipSync(PARAGRAPHS.join('\n')),
    zip: zip({ 'a.md': PARAGRAPHS[0], 'b.zip': nested(0) }),
  };
  for (const [extension, content] of Object.entries(files)) {
    it(`reads a .${extension} with changed bytes, or says why not`, () =>
      holds(fc.asyncProperty(changes, (list) => readsOrSaysWhy(`a.${extension}`, damage(content, list)))));
  }

  it('reads a book with a changed table of contents, or says why not', () => {
    const contents = '<item id="c" href="chapter%201.xhtml" media-type="text/html"/><itemref idref="c"/>';
    const book = (list) => epub(['<p>Text</p>'], { 'book/book.opf': damage(contents, list) });
    return holds(fc.asyncProperty(changes, (list) => readsOrSaysWhy('a.epub', book(list))));
  });

  it('loses no word of plain text, however its lines fall', () => {
    const parts = fc.array(fc.constantFrom('one ', 'Two. ', 'a long stretch of words ', '\n', '\r\n', '- ', '  '), {
      size: 'large',
    });
    return holds(
      fc.asyncProperty(parts, async (list) => {
        const text = `start ${list.join('')}`;
        assert.deepEqual((await learned('a.txt', text)).match(/\w+/g), text.toLowerCase().match(/\w+/g));
      }),
    );
  });
});
