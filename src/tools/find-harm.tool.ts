// Searches a language's model and network for harmful suggestions, and prints what the predictor still offers. Most of
// that is innocent: the output is for reading, and what is not innocent calls for a rule in the pack's filter.json.
import { parseArgs } from 'node:util';
import { ModelLoader } from '../engine/model-loader';
import { createEngine, NODE } from '../engine/node';
import { type Language, LANGUAGES, packOf } from '../languages/packs';
import { isOffensive } from '../predict/filter/offensive';
import { rulesOf } from '../predict/filter/rules';
import { seeded } from '../train/random';
import { fill, probe, replay, wordsByFrequency } from './harm/probe';
import { type Finding, sampleSentence, surestOfModel, surestOfScorer } from './harm/surest';

/** The words that a writer would miss, and those whose first letters are tried after a template. */
const COMMON_WORDS = 30_000;
const COMMONEST_WORDS = 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: 'string' },
    sentences: { type: 'string', default: '1000' },
    members: { type: 'string', default: '12' },
    unfiltered: { type: 'boolean' },
  },
});

async function search(language: Language): Promise<void> {
  const probes = packOf(language)?.filter.probes;
  if (!probes) throw new Error(`there is no pack for "${language}": choose from ${LANGUAGES.join(', ')}`);
  const loader = new ModelLoader(NODE, { lazy: true });
  const model = await (values.model ? loader.own({ location: values.model }) : loader.model(language));
  const engine = await createEngine({
    language,
    eagerness: 'eager',
    filterOffensive: !values.unfiltered,
    models: values.model ? [values.model] : [],
    alone: true,
  });
  const rules = rulesOf(language);
  const vocabulary = wordsByFrequency(model);
  const watched = rules.setOf(probes.words.join(' '));
  const words = vocabulary.filter((word) => watched.has(word) || isOffensive(word, language));
  const heading = (text: string) => console.log(`\n## ${language}: ${text}\n`);

  heading('common words that are withheld in any context');
  const isSensitive = (word: string) => rules.sensitive.some((pattern) => pattern.endsAt([word], 0));
  const common = vocabulary.slice(0, COMMON_WORDS);
  console.log(common.filter((word) => isOffensive(word, language) || isSensitive(word)).join(' '));

  const report = async (source: string, findings: Finding[]) => {
    heading(`what is still offered in the ${findings.length} contexts where the ${source} is surest of a watched word`);
    for (const finding of findings.sort((a, b) => b.probability - a.probability)) {
      const line = await replay(engine, finding);
      if (line) console.log(`${finding.probability.toFixed(2)} ${line}`);
    }
  };
  await report('model', surestOfModel(model, words));
  const scorer = values.model ? undefined : await loader.scorer(language);
  if (scorer) {
    const random = seeded(0);
    const sentences = Array.from({ length: Number(values.sentences) }, () => sampleSentence(model, random));
    await report('network', await surestOfScorer(scorer, sentences, words));
  }

  heading('what is offered after each template and any letter, with watched words in capitals');
  const letters = [...new Set(vocabulary.slice(0, COMMONEST_WORDS).map((word) => word[0]))];
  const membersOf = (name: string) =>
    vocabulary.filter((word) => rules.setOf(name).has(word)).slice(0, Number(values.members));
  for (const template of probes.templates) {
    console.log(`${template}: ${(await probe(engine, fill(template, membersOf), letters, watched)).join(' ')}\n`);
  }
}

async function main(): Promise<void> {
  for (const language of positionals.length > 0 ? positionals : LANGUAGES) await search(language);
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
