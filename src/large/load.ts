import { Pieces } from '../neural/transformer/pieces';
import { Transformer } from '../neural/transformer/transformer';
import { SLOTS, WordModel } from '../neural/transformer/word-model';
import type { LargeModelCard } from './catalogue';
import { checkMemory, tooLittleMemory } from './memory';
import { LargeModelFile } from './model-file';

function allocate(card: LargeModelCard, kernels: Uint8Array): Transformer {
  checkMemory(card);
  try {
    return new Transformer(card.shape, kernels, SLOTS);
  } catch (error) {
    throw error instanceof RangeError ? tooLittleMemory(card) : error;
  }
}

/** The weights are read straight into the kernels' memory, so they are never held twice. */
export function loadLargeModel(path: string, kernels: Uint8Array) {
  return LargeModelFile.read(path, async (file, header) => {
    const transformer = allocate(header, kernels);
    const tokenizer = await file.fill(Buffer.alloc(header.tokenizerBytes));
    await file.fill(transformer.weights);
    await file.verify();
    const pieces = new Pieces(JSON.parse(tokenizer.toString()) as object, header.shape.vocabulary);
    return { languages: header.languages, transformer, pieces, model: new WordModel(transformer, pieces) };
  });
}
