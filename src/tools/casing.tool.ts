// Writes each pack's casing.json: the pairs of words in which the second does not have its usual case.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadModel } from '../disk/model-file';
import { installedPath } from '../install';
import { type Language, LANGUAGES, modelFileOf } from '../languages/packs';
import { exceptionalPairs } from './casing/pairs';
import { CORPUS_OPTION, sourcesOf, textOf } from './models/sources';

/** So that no source outweighs the rest. */
const CHARACTERS_OF_A_SOURCE = 4_000_000;

function* textsOf(corpus: string, language: Language): Iterable<string> {
  for (const source of sourcesOf(corpus, language)) {
    if (!source.heldOut) yield textOf(source).slice(0, CHARACTERS_OF_A_SOURCE);
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpus: CORPUS_OPTION },
});

async function writePairs(language: Language): Promise<void> {
  const { vocabulary } = await loadModel(installedPath(modelFileOf(language)));
  const pairs = exceptionalPairs(textsOf(values.corpus, language), vocabulary);
  writeFileSync(installedPath('models', language, 'casing.json'), `${JSON.stringify(pairs, undefined, 1)}\n`);
}

void Promise.all((positionals.length > 0 ? positionals : LANGUAGES).map(writePairs));
