import { BREAK, MARKUP } from '../prose/view';
import { armouredBlocksIn, commentsIn, recoveryPhrasesIn } from './blocks';
import { type Label, labelsIn } from './labels';
import { Line } from './lines';
import type { PrivatePlace, Range } from './range';
import { LabelledSections } from './sections';
import { aroundLabel, labelsValue, sentenceAround } from './sentences';
import { placesInMarkedTables, tableFrom } from './tables';
import { namesSecrets } from './titles';

/** Tells whether offsets, which must come in order, lie in any of some ranges, which are in order too. */
function cursorOver(ranges: readonly Range[]): (offset: number) => boolean {
  let at = 0;
  return (offset) => {
    while (at < ranges.length && ranges[at].to <= offset) at++;
    return at < ranges.length && ranges[at].from <= offset;
  };
}

function* byLine(source: string, labels: readonly Label[]): Iterable<[Line, Label[]]> {
  for (let at = 0; at < labels.length;) {
    const [line, first] = [Line.at(source, labels[at].from), at];
    while (at < labels.length && labels[at].from < line.to) at++;
    yield [line, labels.slice(first, at)];
  }
}

/** The places of the labels that are not in a `settled` one. */
function labelledPlaces(source: string, view: string, settled: readonly Range[], path: string): PrivatePlace[] {
  const isSettled = cursorOver(settled.toSorted((a, b) => a.from - b.from));
  const cells: PrivatePlace[] = [];
  const sections = new LabelledSections(view);
  if (namesSecrets(path)) sections.addDocument(Line.at(source, 0));
  const sentences: PrivatePlace[] = [];
  let tableEnd = 0;
  for (const [line, found] of byLine(source, labelsIn(source))) {
    // A label in a block of code or a link's target says nothing of the prose around it. One in a note's title does.
    const isSeen = ({ from }: Label) => (view[from] !== BREAK && view[from] !== MARKUP) || /^title:/.test(line.written);
    const labels = found.filter((label) => isSeen(label) && !isSettled(label.from));
    if (labels.length === 0) continue;
    const table = line.from >= tableEnd ? tableFrom(source, line) : undefined;
    for (const cell of table?.places ?? []) cells.push(cell);
    tableEnd = table?.to ?? tableEnd;
    const isRow = line.from < tableEnd;
    if (!isRow) sections.addTitled(line);
    let sentence: Range | undefined;
    for (const label of labels) {
      if (!label.sure && !labelsValue(source, line, label)) continue;
      // A second label in a sentence may be the secret itself.
      if (sentence && label.to < sentence.to - 1 && sentence.to >= line.to) sentences.push(label);
      else sentences.push(...aroundLabel(source, (sentence = sentenceAround(source, line, label)), label));
    }
    if (!sentence || isRow || !labels.some(({ sure }) => sure)) continue;
    const last = sentence.to <= line.to ? line : Line.at(source, sentence.to);
    sections.addAroundSentence(line, last, last.to - sentence.to <= 2);
  }
  return [...cells, ...sentences, ...sections.places];
}

/** The places of a text that stay in their own document, in no order. They may overlap. */
export function privatePlaces(source: string, view: string, isMarkdown: boolean, path: string): PrivatePlace[] {
  const settled = [...placesInMarkedTables(source), ...armouredBlocksIn(source)];
  return [
    ...settled,
    ...labelledPlaces(source, view, settled, path),
    ...commentsIn(source, view, isMarkdown),
    ...recoveryPhrasesIn(source),
  ];
}
