// Fits models/ranker.json on the held-out sources of a corpus. With --ablate it writes nothing, and instead fits again
// without each group of features.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { writeFile } from 'atomically';
import { installedPath } from '../install';
import { type Language, LANGUAGES } from '../languages/packs';
import { FEATURE_GROUPS, type FeatureGroup } from '../predict/rank/feature-writer';
import { Ranker, type RankerWeights, softmax } from '../predict/rank/ranker';
import { CORPUS_OPTION } from './models/sources';
import { type Example, withheld } from './ranker/examples';
import { fitRanker } from './ranker/fit';
import { scenesFrom } from './ranker/scenes';
import { Stage } from './ranker/stage';
import { judge, type Verdict } from './ranker/verdict';

/** For each held-out source, as `--scenes` is. */
const JUDGED_SCENES = 1;

const { values } = parseArgs({
  options: {
    corpus: CORPUS_OPTION,
    scenes: { type: 'string', default: '6' },
    epochs: { type: 'string', default: '4' },
    ablate: { type: 'boolean' },
  },
});

function verdictOn(examples: readonly Example[], weights: RankerWeights): Verdict {
  const ranker = new Ranker(weights);
  return judge(examples, (description) => ranker.rank(description));
}

async function main(): Promise<void> {
  const stage = new Stage();
  const fitted = await stage.play(scenesFrom(values.corpus, Number(values.scenes), false));
  const scenes = scenesFrom(values.corpus, JUDGED_SCENES, true);
  const byLanguage = new Map<Language, Example[]>();
  for (const language of LANGUAGES) {
    byLanguage.set(language, await stage.play(scenes.filter((scene) => scene.language === language)));
  }
  const judged = [...byLanguage.values()].flat();
  console.log(`${fitted.length} queries to fit on, ${judged.length} to judge by`);
  const kernels = readFileSync(installedPath('dist', 'training.wasm'));
  const verdicts: Record<string, Verdict> = { 'fixed weights': judge(judged, ({ bases }) => softmax([...bases])) };
  const fit = (name: string, shown = (example: Example) => example) => {
    const weights = fitRanker(fitted.map(shown), Number(values.epochs), kernels);
    verdicts[name] = verdictOn(judged.map(shown), weights);
    return weights;
  };
  const weights = fit('all features');
  for (const [language, examples] of byLanguage) verdicts[language] = verdictOn(examples, weights);
  const without = (group: FeatureGroup) => (example: Example) => withheld(example, group);
  if (values.ablate) for (const group of FEATURE_GROUPS.slice(1)) fit(`without ${group}`, without(group));
  else await writeFile(installedPath('models', 'ranker.json'), `${JSON.stringify(weights)}\n`);
  console.table(verdicts);
}

void main();
