import { EVALUATION_OPTIONS } from '../../analyze/requests';
import { RECIPE_NAMES, TRAINING_OPTIONS } from '../../train/options/options';
import { accuracyReport } from './accuracy-report';
import type { Connection } from './connection';
import { checkbox, labelled, numberField } from './controls';
import { element, row } from './dom';
import { Paths } from './paths';
import { taskView } from './task-view';

export function accuracyView(host: Connection, corpus: Paths): HTMLElement {
  const separate = new Paths(host, 'separate text');
  const separateField = separate.field('Separate text', 'It is left out of the corpus.');
  const openDocument = new Option('The open document', 'document');
  const test = element(
    'select',
    {},
    new Option('A holdout of the corpus', 'holdout'),
    new Option('A separate text', 'separate'),
    openDocument,
  );
  const recipes = RECIPE_NAMES.map((name) => checkbox(name, true));
  const bundled = checkbox('bundled model and whole predictor', true);
  const specs = {
    ...EVALUATION_OPTIONS,
    sample: TRAINING_OPTIONS.sample,
    seed: TRAINING_OPTIONS.seed,
    keep: TRAINING_OPTIONS.keep,
  };
  const numbers = new Map(Object.entries(specs).map(([name, spec]) => [name, numberField(spec)]));

  function showFieldsOfTest(): void {
    separateField.hidden = test.value !== 'separate';
    numbers.get('holdout')!.element.querySelector('input')!.disabled = test.value !== 'holdout';
  }
  test.addEventListener('change', showFieldsOfTest);
  host.on('choices', ({ document }) => {
    openDocument.text = `The open document${document ? `: ${document}` : ''}`;
    showFieldsOfTest();
  });

  return taskView(host, {
    task: 'evaluate',
    verb: 'Evaluate',
    fields: [
      corpus.field('Corpus to train on', 'With none, the models in use are tested.', true),
      element(
        'fieldset',
        {},
        element('legend', {}, 'Compare'),
        row(...[...recipes, bundled].map((box) => box.element)),
      ),
      row(labelled('Test on', test), ...[...numbers.values()].map((field) => field.element)),
      separateField,
    ],
    request() {
      if (test.value === 'holdout' && corpus.list.length === 0)
        throw new Error('Add a corpus to hold text out of, or test on another text.');
      if (test.value === 'separate' && separate.list.length === 0) throw new Error('Add a text to test on first.');
      return {
        ...Object.fromEntries([...numbers].map(([name, field]) => [name, field.value()])),
        corpus: corpus.list,
        test: test.value === 'separate' ? separate.list : undefined,
        recipes: RECIPE_NAMES.filter((_, at) => recipes[at].value()),
        bundled: bundled.value(),
        onOpenDocument: test.value === 'document',
      };
    },
    async run({ onOpenDocument, ...request }) {
      const evaluation = await host.call('evaluate', request, onOpenDocument);
      return evaluation && accuracyReport(evaluation);
    },
  });
}
