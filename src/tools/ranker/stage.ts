import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installedBundle } from '../../disk/bundle';
import type { Model } from '../../ngram/model';
import type { Network } from '../../neural/lstm/network';
import { Predictor } from '../../predict/predictor';
import type { Bundle } from '../../predict/shelf';
import { type Language, LANGUAGES } from '../../languages/packs';
import { shareableProse } from '../../text/private/shareable';
import { loadModel } from '../../disk/model-file';
import { seeded } from '../../train/random';
import { train } from '../../train/train';
import { type Example, exampleOf, queriesIn } from './examples';
import type { Scene } from './scenes';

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
  private readonly networks = new Map<Language, Promise<Network | undefined>>();

  constructor() {
    for (const language of LANGUAGES) {
      this.models.set(language, installedBundle.model(language));
      this.networks.set(language, installedBundle.network(language));
    }
  }

  async play(scenes: readonly Scene[]): Promise<Example[]> {
    const examples: Example[] = [];
    const random = seeded(scenes.length);
    for (const scene of scenes) {
      const predictor = await this.predictorFor(scene);
      for (const passage of scene.typed) {
        for (const { query, token } of queriesIn(predictor, passage, random)) {
          if (query.hypotheses.length === 0) continue;
          examples.push(exampleOf(query, token));
        }
      }
    }
    return examples;
  }

  private async predictorFor({ language, bundled, trained, workspace }: Scene): Promise<Predictor> {
    const bundle: Bundle = {
      model: (asked) => (bundled === 'nothing' ? Promise.reject(new Error('left out')) : this.models.get(asked)!),
      network: async (asked) => (bundled === 'model and network' ? this.networks.get(asked) : undefined),
      failed: () => {},
    };
    // Queries are only described here, never ranked, so the weights being replaced need not fit today's features.
    const predictor = new Predictor(bundle);
    if (trained.length > 0) predictor.useModels([await modelOf(trained)], bundled === 'nothing');
    workspace.forEach((text, index) => predictor.workspace.add(String(index), shareableProse(text, 'markdown')));
    await Promise.allSettled([predictor.prepare(), predictor.prepare(language)]);
    await predictor.settled();
    return predictor;
  }
}
