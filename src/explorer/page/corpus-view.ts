import { TRAINING_OPTIONS } from '../../train/options/options';
import type { Connection } from './connection';
import { numberField } from './controls';
import { corpusReport } from './corpus-report';
import { row } from './dom';
import type { Paths } from './paths';
import { taskView } from './task-view';

export function corpusView(host: Connection, corpus: Paths): HTMLElement {
  const sample = numberField({
    ...TRAINING_OPTIONS.sample,
    description: 'the percentage of paragraphs to count, chosen at random',
  });
  const seed = numberField(TRAINING_OPTIONS.seed);
  return taskView(host, {
    task: 'stats',
    verb: 'Analyze',
    fields: [
      corpus.field('Corpus', 'Each file or folder is shown beside the others.', true),
      row(sample.element, seed.element),
    ],
    request() {
      if (corpus.list.length === 0) throw new Error('Add some files or a folder first.');
      return { corpus: corpus.list, sample: sample.value(), seed: seed.value() };
    },
    async run(request) {
      const stats = await host.call('stats', request);
      return stats && corpusReport(stats);
    },
  });
}
