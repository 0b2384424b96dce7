import { barX, line, rect, ruleX, ruleY, text } from '@observablehq/plot';
import type { Frequencies } from '../../analyze/stats/frequencies';
import type { Phrase } from '../../analyze/stats/phrases';
import type { Stats } from '../../analyze/stats/stats';
import { counted, percent, whole } from '../../text/figures';
import { frequencyTable, PHRASE_NAMES, phraseTable, sizeTable, sourceRowsOf, statsNotes } from '../tables';
import { chart, figure, tableBehind } from './chart';
import { cloud } from './cloud';
import { checkbox, following, segments } from './controls';
import { element, grid, note, row, section, tableElement } from './dom';

const BAR_HEIGHT = 20;
/** Where a bar starts on a logarithmic axis, so that one word has a height. */
const BAR_FOOT = 0.6;
const CURVE = { height: 240, marginTop: 32, marginLeft: 48, marginBottom: 36 };

/** A logarithmic axis, marked at each power of ten. */
function countAxis(label: string, most: number, least = 1) {
  const end = Math.max(10, most);
  const ticks = Array.from({ length: Math.floor(Math.log10(end)) + 1 }, (_, power) => 10 ** power);
  const tickFormat = (count: number) => count.toLocaleString('en', { notation: 'compact' });
  return { type: 'log' as const, label, domain: [least, end], ticks, tickFormat };
}

function bars(name: string, phrases: readonly Phrase[]): HTMLElement {
  if (phrases.length === 0) return figure(name, note('None.'));
  const y = (_: Phrase, rank: number) => rank;
  const options = (width: number) => ({
    ...{ height: BAR_HEIGHT * phrases.length, margin: 0, marginRight: 56, axis: null },
    y: { type: 'band' as const, padding: 0.12 },
    marks: [
      barX(phrases, { x: 'count', y, className: 'bar', title: ({ text }: Phrase) => text }),
      text(phrases, {
        y,
        text: 'text',
        frameAnchor: 'left',
        dx: 6,
        lineWidth: (width - 66) / 12.5,
        textOverflow: 'ellipsis',
      }),
      text(phrases, { y, text: ({ count }: Phrase) => whole(count), frameAnchor: 'right', dx: 56, className: 'quiet' }),
    ],
  });
  return figure(name, chart(`${name}: “${phrases[0].text}” is first, ${counted(phrases[0].count, 'time')}`, options));
}

function commonest(stats: Stats): HTMLElement {
  const length = segments(
    'Length',
    PHRASE_NAMES.map((name, at) => [name[0].toUpperCase() + name.slice(1), at + 1] as const),
  );
  const stopWords = checkbox('Without stop words', false);
  const list = () => (stopWords.value() ? 'withoutStopWords' : 'all');
  const charts = following([length, stopWords], () => [
    element(
      'div',
      { class: 'grid phrases' },
      ...sourceRowsOf(stats).map(
        ({ name, commonest }) => commonest && bars(name, commonest[list()][length.value() - 1]),
      ),
    ),
    tableBehind(phraseTable(stats, list(), length.value())),
  ]);
  const wordCloud = following([stopWords], () => {
    const words = stats.cloud[list()];
    const table = {
      caption: 'The words of the cloud',
      head: ['Word', 'Count'],
      rows: words.map(({ text, count }) => [text, whole(count)]),
    };
    return [figure('Word cloud', cloud(words), tableBehind(table))];
  });
  return section('Commonest words and phrases', row(length.element, stopWords.element), charts, wordCloud);
}

function spectrumFigure({ spectrum, once }: Frequencies): HTMLElement {
  const caption = 'Frequency of frequencies';
  return figure(
    caption,
    chart(`${percent(once.ofWords)} of the distinct words are seen once`, () => ({
      ...CURVE,
      x: countAxis('Times seen', (spectrum.at(-1)?.to ?? 0) + 1),
      y: { ...countAxis('Distinct words', Math.max(...spectrum.map(({ words }) => words)), BAR_FOOT), grid: true },
      marks: [
        rect(
          spectrum.filter(({ words }) => words > 0),
          {
            x1: 'from',
            x2: ({ to }: { to: number }) => to + 1,
            y1: BAR_FOOT,
            y2: 'words',
            insetRight: 1,
            fill: 'var(--accent)',
          },
        ),
      ],
    })),
    tableBehind({
      caption,
      head: ['Times seen', 'Distinct words'],
      rows: spectrum.map(({ from, to, words }) => [
        from === to ? whole(from) : `${whole(from)}–${whole(to)}`,
        whole(words),
      ]),
    }),
  );
}

function coverageFigure({ coverage, cover50, cover90 }: Frequencies): HTMLElement {
  const caption = 'Coverage';
  const marks = [
    [cover50, 0.5],
    [cover90, 0.9],
  ];
  const label = ([words, share]: number[]) => `${100 * share}%: ${counted(words, 'word')}`;
  return figure(
    caption,
    chart(`The commonest words that cover the text. ${marks.map(label).join('; ')}`, () => ({
      ...CURVE,
      x: countAxis('Commonest words', coverage.at(-1)?.words ?? 0),
      y: { label: 'Share of the text', domain: [0, 1], tickFormat: '%', ticks: 5, grid: true },
      marks: [
        line(coverage, { x: 'words', y: 'share', stroke: 'var(--accent)', strokeWidth: 2 }),
        ruleX(marks, { x: '0', y1: 0, y2: '1', strokeDasharray: '2 3' }),
        ruleY(marks, { x1: 1, x2: '0', y: '1', strokeDasharray: '2 3' }),
        text(marks, { y: '1', text: label, frameAnchor: 'left', dx: 6, dy: -8 }),
      ],
    })),
    tableBehind({
      caption,
      head: ['Commonest words', 'Share of the text'],
      rows: coverage.map(({ words, share }) => [whole(words), percent(share)]),
    }),
  );
}

export function corpusReport(stats: Stats): HTMLElement {
  const { frequencies } = stats.total;
  return element(
    'div',
    { class: 'report' },
    element('section', {}, ...statsNotes(stats).map((line) => note(line)), tableElement(sizeTable(stats))),
    commonest(stats),
    section(
      'Vocabulary',
      tableElement(frequencyTable(stats)),
      note(
        `Percentages are shares of the distinct words. Those seen once make up ${percent(frequencies.once.ofText)} of the text, `,
        `and those seen at least once in 100,000 words make up ${percent(frequencies.common.ofText)}.`,
      ),
      grid(spectrumFigure(frequencies), coverageFigure(frequencies)),
    ),
  );
}
