// Builds the bundled n-gram models and their list of credits: `npm run models [-- LANGUAGE...]`.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findCorpus } from '../disk/find-corpus';
import { writeWhole } from '../disk/write';
import { installedPath } from '../install';
import { LANGUAGES, type Language, modelFileOf } from '../languages/packs';
import { tokenizeCorpus } from '../train/tokenize/tokenized-corpus';
import { estimate } from '../train/estimate/estimate';
import { resolveOptions } from '../train/options/options';
import { pack } from '../train/pack/pack';
import { EVERYTHING } from '../train/tokenize/paragraphs';
import { HELD_OUT } from './held-out';

interface Source {
  readonly file: string;
  readonly title: string;
  readonly origin: string;
  readonly licence: string;
  readonly credit: string;
}

interface Plan {
  readonly maxSize: number;
  readonly vocabulary?: number;
  /** The first pattern that matches a source's file gives its weight; any other source counts in full. */
  readonly weights: readonly (readonly [RegExp, number])[];
}

const PLANS: Record<Language, Plan> = {
  en: {
    maxSize: 15,
    vocabulary: 170_000,
    weights: [
      [/^conversation-(selfdialogue|topicalchat|sgd|casino)/, 0.25],
      [/^speech-whitehouse/, 0.5],
      [/^docs-(mdn|kubernetes|powershell|postgresql|python|opentelemetry|symfony|laravel|entity|eips)/, 0.7],
      [/^sentences/, 0.6],
      [/^encyclopedic/, 0.7],
    ],
  },
  de: { maxSize: 3, weights: [] },
  fi: {
    maxSize: 3,
    vocabulary: 180_000,
    weights: [
      [/^finlex/, 0.3],
      [/^(business-central|powerbi)/, 0.5],
      [/^eduskunta/, 0.7],
    ],
  },
  ru: {
    maxSize: 3,
    weights: [
      [/^(visualstudio|aspnetcore)/, 0.5],
      [/^classics/, 0.6],
    ],
  },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { corpus: { type: 'string', default: installedPath('..', 'shared', 'corpus') } },
});

const sourcesOf = async (language: Language): Promise<Source[]> =>
  JSON.parse(await readFile(join(values.corpus, language, 'sources.json'), 'utf8')) as Source[];

const isHeldOut = (language: Language, { file }: Source): boolean =>
  HELD_OUT[language].includes(file.replace('.txt.gz', ''));

const weightOf = (language: Language, { file }: Source): number =>
  PLANS[language].weights.find(([pattern]) => pattern.test(file))?.[1] ?? 1;

async function build(language: Language): Promise<void> {
  const { maxSize, vocabulary } = PLANS[language];
  const sources = (await sourcesOf(language)).filter((source) => !isHeldOut(language, source));
  const options = resolveOptions({
    maxSize,
    lines: 'items',
    weights: sources.map((source) => weightOf(language, source)),
  });
  const found = await findCorpus(sources.map(({ file }) => join(values.corpus, language, file)));
  const corpus = await tokenizeCorpus(found.files, options);
  const failure = [...found.failures, ...corpus.failures].at(0);
  if (failure) throw new Error(`${failure.path}: ${failure.cause}`);
  const { bytes, ngrams } = pack(
    (await estimate(corpus, EVERYTHING, { ...options, vocabulary }))!,
    maxSize * 1e6,
    0.99,
  );
  corpus.close();
  await writeWhole(installedPath(modelFileOf(language)), [bytes]);
  console.log(
    `${language}.fwm: ${ngrams} n-grams in ${bytes.length} bytes, ${(bytes.length / ngrams).toFixed(2)} each`,
  );
}

async function creditsOf(language: Language): Promise<string> {
  const lines = (await sourcesOf(language)).map((source) => {
    const use = isHeldOut(language, source) ? 'Held out' : `Weight ${weightOf(language, source)}`;
    const line = [source.title, source.credit, source.licence, `From ${source.origin}`, use].map((field) =>
      field.replace(/\.$/, ''),
    );
    return `- ${line.join('. ').replace(/[*_<[]/g, '\\$&')}.\n`;
  });
  return `\n## ${new Intl.DisplayNames('en', { type: 'language' }).of(language)}\n\n${lines.join('')}`;
}

async function main(): Promise<void> {
  const unknown = positionals.find((name) => !(name in PLANS));
  if (unknown) throw new Error(`${unknown} is none of ${LANGUAGES.join(', ')}`);
  for (const language of positionals.length > 0 ? (positionals as Language[]) : LANGUAGES) await build(language);
  const heading =
    '# Sources of the bundled models\n\nEach with its credit, licence, origin and use. `npm run models` writes this list.\n';
  await writeFile(
    installedPath('models', 'SOURCES.md'),
    heading + (await Promise.all(LANGUAGES.map(creditsOf))).join(''),
  );
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
