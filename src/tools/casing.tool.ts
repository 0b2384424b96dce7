// Writes each pack's casing.json: the pairs of words in which the second does not have its usual case.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { loadModel } from '../disk/model-file';
import { installedPath } from '../install';
import { type Language, LANGUAGES, modelFileOf } from '../languages/packs';
import { exceptionalPairs } from './casing/pairs';
import { HELD_OUT } from './held-out';

const ENDING = '.txt.gz';
/** So that no source outweighs the rest. */
const CHARACTERS_OF_A_SOURCE = 4_000_000;

function* sourcesOf(corpus: string, language: Language): Iterable<string> {
  for (const file of readdirSync(join(corpus, language)).sort()) {
    if (!file.endsWith(ENDING) || HELD_OUT[language]?.includes(file.replace(ENDING, ''))) continue;
    yield gunzipSync(readFileSync(join(corpus, language, file)))
      .toString()
      .slice(0, CHARACTERS_OF_A_SOURCE);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpus: { type: 'string', default: installedPath('..', 'shared', 'corpus') } },
});

async function writePairs(language: Language): Promise<void> {
  const { vocabulary } = await loadModel(installedPath(modelFileOf(language)));
  const pairs = exceptionalPairs(sourcesOf(values.corpus, language), vocabulary);
  writeFileSync(installedPath('models', language, 'casing.json'), `${JSON.stringify(pairs, undefined, 1)}\n`);
}

void Promise.all((positionals.length > 0 ? positionals : LANGUAGES).map(writePairs));
