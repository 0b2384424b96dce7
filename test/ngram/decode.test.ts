import assert from 'node:assert/strict';
import { deflateSync } from 'node:zlib';
import { buf as crc32 } from 'crc-32';
import fc from 'fast-check';
import { ZLIB } from '../../src/disk/zlib';
import { decodeModel, openModel } from '../../src/ngram/decode';
import { HEADER, ModelError } from '../../src/ngram/format';
import { decodeNumbers, encodeNumbers } from '../../src/ngram/numbers';
import { PackedModel } from '../../src/ngram/packed';
import { PORTABLE_CODEC } from '../../src/ngram/portable-codec';
import { packSections, SectionReader } from '../../src/ngram/sections';
import { loadModel } from '../../src/disk/model-file';
import { fileOf, folderOf } from '../folders';
import { babble, modelFrom, trained, wordsAfter } from '../train/corpora';

function sectionsOf(file: Uint8Array): Uint8Array[] {
  const sections = [];
  for (const reader = new SectionReader(file, ZLIB); !reader.done;) sections.push(reader.next());
  return sections;
}

/** A file with a valid header around any content. */
function sealed(...content: Uint8Array[]): Buffer {
  const file = Buffer.concat([packSections([], ZLIB), ...content]);
  file.writeUInt32LE(file.length, HEADER.length);
  file.writeInt32LE(crc32(file.subarray(HEADER.end)), HEADER.checksum);
  return file;
}

const word = (number: number) => new Uint8Array(Uint32Array.of(number).buffer);

const contentsOf = (model: PackedModel) =>
  [...model.contexts].map(([context, successors]) =>
    [
      context.join(),
      successors.backoff,
      ...Array.from(successors.ids, (id, index) => [id, successors.scoreAt(index)]),
    ].join(' '),
  );

describe('reading a model file', () => {
  let file: Buffer;
  before(
    async () => (file = (await trained('Red kites circle. We saw red kites, and the iPhone 𝒜𝒷 𝒜𝒸 saw them.')).bytes),
  );

  function refuses(bytes: Uint8Array, fault: string): void {
    for (const codec of [PORTABLE_CODEC, ZLIB]) assert.throws(() => decodeModel(bytes, codec), { fault });
  }

  it('opens a file of the first release', () => {
    const model = modelFrom(Buffer.from(FIRST_RELEASE, 'base64'));
    assert.deepEqual(
      [wordsAfter(model, 'Red kites'), wordsAfter(model, 'over'), model.ngrams],
      [['circle'], ['McCall'], 31],
    );
  });

  it('says that a foreign file is not a model', () => {
    for (const text of ['', 'Dear reader, this is a letter.']) refuses(Buffer.from(text), 'foreign');
  });

  it('says that a file is cut off, wherever it ends', () => {
    for (let length = 1; length < file.length; length++) refuses(file.subarray(0, length), 'cut off');
  });

  it('says that a file is damaged, whichever byte changed', () => {
    for (let at = HEADER.checksum; at < file.length; at++) refuses(file.with(at, file[at] ^ 4), 'damaged');
  });

  it('says that a file is from a newer version', () => refuses(file.with(HEADER.version, 2), 'newer'));

  it('refuses a section past the limit before inflating it', () => refuses(sealed(word(2e9)), 'too large'));

  it('refuses a block that inflates to more than it says', () => {
    const bomb = deflateSync(Buffer.alloc(1e6)).subarray(2, -4);
    refuses(sealed(word(100), word(bomb.length), bomb), 'damaged');
  });

  it('names the file in each error', async () => {
    const cases = {
      'the model is cut off': fileOf(file.subarray(0, 99)),
      'not a Foreword model': fileOf('Hello'),
      'no such file': `${folderOf()}-gone`,
    };
    for (const [cause, path] of Object.entries(cases)) {
      await assert.rejects(loadModel(path), (error: Error) => error.message.startsWith(`${path}: ${cause}`));
    }
  });

  it('refuses a forged file, or else looks up safely in it', () => {
    const sections = sectionsOf(file);
    const edit = fc.tuple(
      fc.nat(sections.length - 1),
      fc.nat(60),
      fc.nat(1),
      fc.array(fc.oneof(fc.nat(4), fc.nat(255)), { maxLength: 1 }),
    );
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
      const forged = [...sections];
      for (const [index, at, removed, added] of edits) {
        forged[index] = Uint8Array.from(
          [...forged[index]].toSpliced(at % (forged[index].length || 1), removed, ...added),
        );
      }
      let model;
      try {
        model = modelFrom(packSections(forged, ZLIB));
      } catch (error) {
        return void assert.ok(error instanceof ModelError, error as Error);
      }
      for (const { ids, backoff } of model.contexts.values()) {
        assert.ok(Number.isFinite(backoff));
        for (const id of Array.from(ids))
          assert.ok(model.vocabulary.spellingOf(id).length > 0 && id < model.vocabulary.size);
      }
      assert.ok(wordsAfter(model, 'red kites', 3).length <= 3);
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it('gives the same model page by page as all at once, also on another thread', async () => {
    const { bytes } = await trained(babble(25_000), { order: 3, tokenized: true });
    const opened = openModel(bytes, PORTABLE_CODEC);
    assert.ok(opened.layers[2].deflated.filter(Boolean).length > 1);
    assert.deepEqual(
      contentsOf(new PackedModel(opened)),
      contentsOf(new PackedModel(structuredClone(decodeModel(bytes, ZLIB)))),
    );
  });

  it('reads back numbers of every size', () => {
    const numbers = Uint32Array.of(0, 127, 128, 383, 384, 32_639, 32_640, 2 ** 24 - 1);
    const read = new Uint32Array(numbers.length);
    decodeNumbers(new SectionReader(packSections(encodeNumbers(numbers), ZLIB), PORTABLE_CODEC), read);
    assert.deepEqual(read, numbers);
  });
});

/** "Red kites circle over McCall.", as version 1 of the format has it. Every later release must read these bytes. */
const FIRST_RELEASE = `
iUZXTQ0KGgoBAAAAZgMAAGB+ANpnAAAAVQAAAC3KMQqAMBBE0btMHUub3MNKLERHCNFN2I2IineXoOX/vBtJZyp866CcQiY8otCojfCEgyTdxjVcnOGL
7nQwSqFMNPhlXK2eGHKuoB++sE6ipEN+8bwJAAAACAAAAGNgYGRkAAEALAAAACwAAADT47LRL7bjAqLSvGw7ruTMouScVK7szJLUYq7c5OTEnByu/LLU
Iq6i1BQuAAkAAAAHAAAAYwADZgYGAAcAAAAJAAAA8012TszJ4QIACQAAAAcAAABjAIP/DAwADAAAAA4AAABjYDh2aLbCrP22rfH7AQgAAAAIAAAAY2A4
dogBCAAIAAAABwAAAGMAAkYgBgAIAAAABwAAAGMAAk4gBgABAAAAAwAAAOMEAAAAAAABAAAAAwAAAGMEAAkAAAAEAAAAY4ABAAAAAAAJAAAACAAAAGNi
YmBkAgEACAAAAAoAAABjYDh26Fl0zT4ADAAAAA0AAABjYDh2aLbCrH0MQAAACAAAAAcAAABjAAJOIAYACAAAAAcAAABjAAJ2IAYACQAAAAcAAABjZABC
EAAAAAAAAAcAAAAEAAAAY4QAAAcAAAAJAAAAY+RgZ2FgYwUAAAAAAAcAAAAEAAAAY4QAAAgAAAAKAAAAY2A4dsiN/eZeAAwAAAANAAAAY2A4dmi2wqx9
DEAAAAgAAAAHAAAAYwACdiAGAAgAAAAHAAAAYwACNiAGAAcAAAAFAAAAY2AEAwAAAAAABgAAAAQAAABjBAMABgAAAAQAAABjAAMAAAAAAAYAAAAEAAAA
YwQDAAgAAAAKAAAAY2A4dqj4kvdeAAwAAAANAAAAY2A4dmi2wqx9DEAAAAgAAAAHAAAAYwACNiAGAAgAAAAHAAAAYwACViAGAAYAAAAIAAAAY2RkZGBk
BAAAAAAABQAAAAQAAABjBAEABQAAAAQAAABjAAEAAAAAAAUAAAAEAAAAYwQBAAgAAAAKAAAAY2A4dmj+n6N7AAwAAAANAAAAY2A4dmi2wqx9DEAAAAgA
AAAHAAAAYwACViAGAAgAAAAHAAAAYwACFiAGAAUAAAAHAAAAY2RkZGAEAAAAAAAEAAAABAAAAGMEAgAEAAAABAAAAGMAAgAAAAAABAAAAAQAAABjBAIA`;
