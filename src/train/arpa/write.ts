import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { START } from '../../text/tokens';
import type { Ngrams } from '../estimate/ngrams';
import type { RecipeName } from '../options/options';
import { RECIPES } from '../options/recipes';
import { LOG_ZERO } from '../pack/quantize';

const DECIMALS = 7;

const CHUNK_LENGTH = 1 << 20;

const logOf = (factor: number): number => (factor > 0 ? Number(Math.log10(factor).toFixed(DECIMALS)) : LOG_ZERO);

/** Throws for a recipe whose scores can pass 1, since the format has no place for them. */
export function checkFitsArpa(recipe: RecipeName): void {
  const { interpolates, normalized } = RECIPES[recipe].smoothing;
  if (interpolates && !normalized) {
    throw new Error(
      `ARPA holds probabilities, which the ${recipe} recipe does not give; write *.fwm, or use another recipe`,
    );
  }
}

export const gzipped = (chunks: readonly Uint8Array[]): Promise<Uint8Array> =>
  buffer(Readable.from(chunks).pipe(createGzip()));

/** The text of an ARPA file. */
export function writeArpa(tokens: readonly string[], layers: readonly Ngrams[]): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  let text = `\\data\\\n${layers.map(({ ids }, depth) => `ngram ${depth + 1}=${ids.length}\n`).join('')}`;
  function flush(): void {
    chunks.push(new TextEncoder().encode(text));
    text = '';
  }
  function list(wanted: number, depth: number, context: number, prefix: string): void {
    const { starts, ids, scores } = layers[depth];
    const above = layers.at(depth + 1);
    for (let at = starts[context]; at < starts[context + 1]; at++) {
      const ngram = prefix + tokens[ids[at]];
      if (depth < wanted) list(wanted, depth + 1, at, `${ngram} `);
      else {
        // As in KenLM's files, the start of a sentence is certain.
        const score = ngram === START ? 0 : logOf(scores[at]);
        text += above ? `${score}\t${ngram}\t${logOf(above.backoffs[at])}\n` : `${score}\t${ngram}\n`;
        if (text.length > CHUNK_LENGTH) flush();
      }
    }
  }
  layers.forEach((_, depth) => {
    text += `\n\\${depth + 1}-grams:\n`;
    list(depth, 0, 0, '');
  });
  text += '\n\\end\\\n';
  flush();
  return chunks;
}
