// Fits models/ranker.json on the held-out sources of a corpus. With --ablate it writes nothing, and instead fits again
// without each group of features.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { writeFile } from 'atomically';
import { installedPath } from '../install';
import { FEATURE_GROUPS, type FeatureGroup } from '../predict/rank/feature-writer';
import { Ranker, softmax } from '../predict/rank/ranker';
import { type Example, withheld } from './ranker/examples';
import { fitRanker } from './ranker/fit';
import { scenesFrom } from './ranker/scenes';
import { Stage } from './ranker/stage';
import { judge, type Verdict } from './ranker/verdict';

const JUDGED_SCENES = 24;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scenes: { type: 'string', default: '180' },
    epochs: { type: 'string', default: '4' },
    ablate: { type: 'boolean' },
  },
});

async function main(corpus: string): Promise<void> {
  const stage = new Stage();
  const fitted = await stage.play(scenesFrom(corpus, Number(values.scenes), false));
  const judged = await stage.play(scenesFrom(corpus, JUDGED_SCENES, true));
  console.log(`${fitted.length} queries to fit on, ${judged.length} to judge by`);
  const kernels = readFileSync(installedPath('dist', 'training.wasm'));
  const verdicts: Record<string, Verdict> = { 'fixed weights': judge(judged, ({ bases }) => softmax([...bases])) };
  const fit = (name: string, shown = (example: Example) => example) => {
    const weights = fitRanker(fitted.map(shown), Number(values.epochs), kernels);
    const ranker = new Ranker(weights);
    verdicts[name] = judge(judged.map(shown), (description) => ranker.rank(description));
    return weights;
  };
  const weights = fit('all features');
  const without = (group: FeatureGroup) => (example: Example) => withheld(example, group);
  if (values.ablate) for (const group of FEATURE_GROUPS.slice(1)) fit(`without ${group}`, without(group));
  else await writeFile(installedPath('models', 'ranker.json'), `${JSON.stringify(weights)}\n`);
  console.table(verdicts);
}

void main(positionals[0] ?? installedPath('..', 'shared', 'corpus'));
