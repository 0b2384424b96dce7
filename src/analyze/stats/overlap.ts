import type { CorpusFile } from '../../corpus/file';

/** Files in parts that do not overlap, so that each is read once, however many sources hold it. */
export interface Partition {
  /** Those that have the same sources share a part. */
  readonly files: readonly CorpusFile[];
  readonly parts: number;
  /** For each source, the parts that make it up. */
  readonly partsOf: readonly (readonly number[])[];
}

export function partitionOf(found: readonly CorpusFile[], sources: number): Partition {
  const parts = new Map<string, number>();
  const partsOf = Array.from({ length: sources }, (): number[] => []);
  const files = found.map((file) => {
    const holders = [file.part, ...(file.laterParts ?? [])];
    const key = holders.join();
    if (!parts.has(key)) {
      for (const source of holders) partsOf[source].push(parts.size);
      parts.set(key, parts.size);
    }
    return { ...file, part: parts.get(key)! };
  });
  return { files, parts: parts.size, partsOf };
}
