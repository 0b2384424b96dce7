import { SEVERAL_DOCUMENTS } from '../../text/private/identifiers';
import { type Block, BlockReader, overwrite } from '../memory/spill';
import { StringTable } from './string-table';

/** The words of a piece that belong to identifiers: where each is among the piece's ids, and its identifier's key. */
export interface IdentifierWords {
  readonly indexes: number[];
  readonly keys: string[];
}

/** Remembers where a corpus has identifiers, until it is known which of them are in several files. */
export class IdentifierUses {
  private readonly keys = new StringTable();
  private readonly uses = new Map<Block, { indexes: Int32Array; keys: Int32Array }>();

  add(block: Block, { indexes, keys }: IdentifierWords): void {
    if (keys.length === 0) return;
    const ids = Int32Array.from(keys, (key) => this.keys.intern(key));
    this.uses.set(block, { indexes: Int32Array.from(indexes), keys: ids });
  }

  /** Puts `standIn` in place of the words of each identifier that too few of the files have. */
  withhold(files: readonly (readonly Block[])[], standIn: () => number): void {
    const counts = new Int32Array(this.keys.size);
    const lastFile = new Int32Array(this.keys.size).fill(-1);
    files.forEach((blocks, file) => {
      for (const block of blocks) {
        for (const key of this.uses.get(block)?.keys ?? []) {
          if (lastFile[key] !== file) counts[key]++;
          lastFile[key] = file;
        }
      }
    });
    const reader = new BlockReader();
    for (const [block, { indexes, keys }] of this.uses) {
      const withheld = indexes.filter((_, use) => counts[keys[use]] < SEVERAL_DOCUMENTS);
      if (withheld.length === 0) continue;
      const [ids, id] = [reader.integers(block), standIn()];
      for (const index of withheld) ids[index] = id;
      overwrite(block, ids);
    }
  }
}
