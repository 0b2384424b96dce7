import { axisX, dot, line, ruleX, ruleY, text, type PlotOptions } from '@observablehq/plot';
import type { Evaluation } from '../../analyze/evaluate/evaluate';
import type { Accuracy } from '../../analyze/evaluate/measure';
import { percent, size } from '../../text/figures';
import { shortNames } from '../short-names';
import { accuracyTable, costTable, evaluationNotes, pruningTable, spotTable, type AccuracyScope } from '../tables';
import { chart, figure, tableBehind } from './chart';
import { following, labelled, segments, setOptions } from './controls';
import { element, grid, note, row, section, tableElement } from './dom';

/** Told apart by shape as well as colour. */
const SERIES = [
  { key: 'top1', name: 'Top-1', glyph: '●', symbol: 'circle' },
  { key: 'top3', name: 'Top-3', glyph: '■', symbol: 'square' },
  { key: 'top5', name: 'Top-5', glyph: '▲', symbol: 'triangle' },
] as const;

const ROW_HEIGHT = 36;
const ACCURACY_AXIS = { tickFormat: '%', ticks: 4, grid: true, zero: true, nice: true, label: null };

const legend = () =>
  row(
    ...SERIES.map(({ key, name, glyph }) =>
      element('span', {}, element('span', { class: key, 'aria-hidden': 'true' }, `${glyph} `), name),
    ),
  );

/** Each series' style, and its share for each of some accuracies. */
const seriesOf = (accuracies: readonly Accuracy[]) =>
  SERIES.map(({ key, symbol }) => ({
    shares: accuracies.map((accuracy) => accuracy[key]),
    stroke: `var(--${key})`,
    dots: { symbol, r: 3, fill: `var(--${key})`, title: ({ value }: { value: number }) => percent(value) },
  }));

function comparisonFigure({ results }: Evaluation, scope: AccuracyScope): HTMLElement {
  const y = (_: unknown, at: number) => at;
  const best = results.reduce((a, b) => (b[scope].top3.value > a[scope].top3.value ? b : a));
  const names = shortNames(results.map(({ name }) => name));
  const options = (width: number): PlotOptions => ({
    ...{ height: ROW_HEIGHT * results.length + 40, marginLeft: 12, x: ACCURACY_AXIS },
    y: { type: 'point', axis: null, grid: true },
    marks: [
      // Each name stands above its row, so the axis has the whole width, however narrow that is.
      text(names, { y, frameAnchor: 'left', dy: -13, lineWidth: (width - 32) / 12, textOverflow: 'ellipsis' }),
      seriesOf(results.map((result) => result[scope])).map(({ shares, stroke, dots }) => [
        ruleY(shares, { y, x1: 'low', x2: 'high', stroke }),
        dot(shares, { y, x: 'value', ...dots }),
      ]),
    ],
  });
  return figure(
    'Accuracy by model',
    chart(`${best.name} has the best top-3 accuracy, ${percent(best[scope].top3.value)}`, options),
  );
}

function pruningFigure(evaluation: Evaluation, scope: AccuracyScope): HTMLElement {
  const { pruning } = evaluation;
  const x = pruning.map(({ bytes }) => bytes);
  const table = pruningTable(evaluation, scope);
  const ends = [pruning[0], pruning.at(-1)!].map((step) => `${percent(step[scope].top3.value)} at ${size(step.bytes)}`);
  const options = (): PlotOptions => ({
    ...{ height: 270, marginRight: 30, y: ACCURACY_AXIS },
    x: { type: 'log', inset: 12 },
    marks: [
      axisX([x.at(-1)!, Math.sqrt(x[0] * x.at(-1)!), x[0]], { text: size, label: null }),
      seriesOf(pruning.map((step) => step[scope])).map(({ shares, stroke, dots }) => [
        line(shares, { x, y: 'value', stroke }),
        ruleX(shares, { x, y1: 'low', y2: 'high', stroke }),
        dot(shares, { x, y: 'value', ...dots }),
      ]),
    ],
  });
  return figure(
    `Accuracy against size: ${table.caption}`,
    chart(`Top-3 accuracy goes from ${ends.join(' to ')}`, options),
    tableBehind(table),
  );
}

function spotCheck(evaluation: Evaluation): HTMLElement {
  const { results, spots } = evaluation;
  if (spots.length === 0) return section('Spot check', note('The text has no sentence of more than 20 words.'));
  const model = element('select');
  setOptions(
    model,
    results.map(({ name }, at) => [name, String(at)]),
  );
  const sentences = following([{ element: model }], () => {
    const table = spotTable(evaluation, results[model.selectedIndex]);
    const rows = table.rows.map(([context, word, guesses, place]) => {
      const marked = element(Number(place) ? 'mark' : 'b', {}, word);
      return [context, marked, guesses, place];
    });
    return [tableElement({ ...table, rows })];
  });
  return section('Spot check', row(labelled('Model', model)), sentences);
}

export function accuracyReport(evaluation: Evaluation): HTMLElement {
  const scope = segments<AccuracyScope>('Words that count', [
    ['All words', 'all'],
    ["After a sentence's first", 'midSentence'],
    ['Without stop words', 'content'],
  ]);
  const accuracy = following([scope], () => [
    grid(
      comparisonFigure(evaluation, scope.value()),
      evaluation.pruning.length > 1 && pruningFigure(evaluation, scope.value()),
    ),
    tableElement(accuracyTable(evaluation, scope.value())),
  ]);
  return element(
    'div',
    { class: 'report' },
    section(
      'Comparison',
      ...evaluationNotes(evaluation).map((line) => note(line)),
      row(scope.element, legend()),
      accuracy,
    ),
    element(
      'section',
      {},
      tableElement(costTable(evaluation)),
      note(
        'Keys are saved by taking a word from a list of five. Perplexity is for each word that a model knows, ',
        'and only where its scores are probabilities, so it compares fairly only between models with the same vocabulary.',
      ),
    ),
    spotCheck(evaluation),
  );
}
