import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ModelLoader } from '../../engine/model-loader';
import { NODE } from '../../engine/node';
import type { Model } from '../../ngram/model';
import type { LargeScorer, Scorer } from '../../neural/scorer';
import { Predictor } from '../../predict/predictor';
import type { BundleLoader } from '../../predict/models/bundled';
import type { Query } from '../../predict/rank/query';
import { type SlotRanker, softmax } from '../../predict/rank/ranker';
import { type Language, LANGUAGES } from '../../languages/packs';
import { shareableProse } from '../../text/private/shareable';
import { loadModel } from '../../disk/model-file';
import { seeded } from '../../train/random';
import { train } from '../../train/train';
import { type Example, exampleOf, queriesIn } from './examples';
import type { Scene } from './scenes';

/** Only the queries are wanted here, and the weights that are being replaced may not fit today's features. */
const UNWEIGHTED: SlotRanker = { rank: ({ bases }) => softmax([...bases]) };

async function modelOf(documents: readonly string[]): Promise<Model> {
  const folder = await mkdtemp(join(tmpdir(), 'foreword-scene-'));
  try {
    const [corpus, out] = [join(folder, 'corpus.md'), join(folder, 'own.fwm')];
    await writeFile(corpus, documents.join('\n\n'));
    await train({ corpus: [corpus], out });
    return await loadModel(out);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Plays scenes through the real predictor, so that the ranker is fitted on exactly what it will see. */
export class Stage {
  private readonly models = new Map<Language, Promise<Model>>();
  private readonly scorers = new Map<Language, Promise<Scorer | undefined>>();

  constructor(private readonly large?: LargeScorer) {
    const loader = new ModelLoader(NODE);
    for (const language of LANGUAGES) {
      this.models.set(language, loader.model(language));
      this.scorers.set(language, loader.scorer(language));
    }
  }

  async play(
    scenes: readonly Scene[],
    exampleFrom: (query: Query, token: string) => Example | undefined = exampleOf,
  ): Promise<Example[]> {
    const examples: Example[] = [];
    const random = seeded(scenes.length);
    for (const scene of scenes) {
      const predictor = await this.predictorFor(scene);
      for (const passage of scene.typed) {
        for await (const { query, token } of queriesIn(predictor, passage, random)) {
          const example = query.hypotheses.length > 0 && exampleFrom(query, token);
          if (example) examples.push(example);
        }
      }
    }
    return examples;
  }

  private async predictorFor({ language, bundled, trained, workspace }: Scene): Promise<Predictor> {
    const bundle: BundleLoader = {
      model: (asked) => (bundled === 'nothing' ? Promise.reject(new Error('left out')) : this.models.get(asked)!),
      scorer: async (asked) => (bundled === 'model and network' ? this.scorers.get(asked) : undefined),
      failed: () => {},
    };
    const predictor = new Predictor(bundle, UNWEIGHTED, UNWEIGHTED);
    predictor.models.large = this.large;
    if (trained.length > 0) predictor.useModels([await modelOf(trained)], bundled === 'nothing');
    workspace.toReversed().forEach((text, at) => predictor.workspace.add(String(at), shareableProse(text, 'markdown')));
    predictor.preferences = { ...predictor.preferences, language };
    for (const spoken of LANGUAGES) predictor.models.bundled.of(spoken, true);
    await predictor.models.bundled.loaded('all');
    return predictor;
  }
}
