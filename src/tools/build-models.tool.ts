// Builds the bundled n-gram models and their list of credits: `npm run models [-- LANGUAGE...]`.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { writeWhole } from '../disk/write';
import { installedPath } from '../install';
import { LANGUAGES, modelFileOf } from '../languages/packs';
import { credits } from './models/credits';
import { buildNgrams } from './models/ngrams';
import { recipeOf } from './models/recipe';
import { CORPUS_OPTION } from './models/sources';
import { trainingTextsOf } from './models/training-text';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { corpus: CORPUS_OPTION } });

async function main(): Promise<void> {
  const unknown = positionals.find((name) => !LANGUAGES.includes(name));
  if (unknown) throw new Error(`${unknown} is none of ${LANGUAGES.join(', ')}`);
  for (const language of positionals.length > 0 ? positionals : LANGUAGES) {
    const texts = await trainingTextsOf(values.corpus, language);
    const { bytes, ngrams } = await buildNgrams(texts, recipeOf(language).ngrams);
    await writeWhole(installedPath(modelFileOf(language)), [bytes]);
    console.log(`${modelFileOf(language)}: ${ngrams} n-grams in ${bytes.length} bytes`);
  }
  await writeFile(installedPath('models', 'SOURCES.md'), credits(values.corpus));
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
