import type { ExplainedWord, Explanation } from '../../engine/api';
import { percent } from '../../text/figures';
import type { Offered } from '../protocol';
import { beforeNextWord } from '../spacing';
import type { Connection } from './connection';
import { button, checkbox, labelled, segments, setOptions } from './controls';
import { element, fill, note, row } from './dom';
import { ghostAccount } from './ghost-account';
import { reasons } from './reasons';

function headingOf({ silence, typed, words, ghost }: Explanation): string {
  if (silence && words.length === 0) return `Nothing is suggested here, since this is not prose (${silence}).`;
  if (words.length === 0)
    return ghost.words.length > 0 ? `“${typed}” is whole, so the list is empty.` : 'No word fits here.';
  return typed ? `Words for “${typed}”` : 'Next words';
}

const cut = ({ explanation, obstacle }: Offered, count: number): Offered => ({
  explanation: { ...explanation, words: explanation.words.slice(0, count) },
  obstacle,
});

export function tryView(host: Connection): HTMLElement {
  const phrase = element('textarea', { rows: 4, dir: 'auto', spellcheck: 'false', placeholder: 'Thanks for the' });
  const model = element('select');
  const count = segments(
    'Words to show',
    [3, 5, 10].map((top) => [`Top ${top}`, top] as const),
    1,
  );
  const finishing = checkbox('Finish the last word', false);
  const place = element('div', { class: 'row', hidden: true });
  const placeNote = note();
  let documentName = '';
  const heading = element('h2', { id: 'words' }, 'Loading the model…');
  const list = element('ol', { class: 'words', 'aria-labelledby': 'words' });
  const ghost = element('div');
  const announcement = element('p', { class: 'unseen', role: 'status' });
  const below = element('div', { class: 'report' });
  /** What the editor offered, which stands for as long as its phrase does. */
  let original: { readonly phrase: string; readonly offered: Offered } | undefined;
  let [busy, stale] = [false, false];

  function wordButton(
    { word, probability, origin, corrects }: ExplainedWord,
    longest: number,
    before: string,
  ): HTMLElement {
    const bar = element('span', { class: 'bar' });
    bar.style.width = `${(100 * probability) / longest}%`;
    const append = () => {
      phrase.value = `${before}${word} `;
      void ask();
    };
    const spoken = `${word}, ${percent(probability)}, ${corrects ? 'a correction' : `from the ${origin}`}`;
    const made = button(undefined, append, { 'aria-label': spoken });
    const source = element('span', { class: 'quiet' }, corrects ? 'correction' : origin === 'model' ? '' : origin);
    fill(made, bar, element('span', { dir: 'auto' }, word), source, element('span', {}, percent(probability)));
    return element('li', {}, made);
  }

  function show({ explanation, obstacle }: Offered, asked: string): void {
    const { words, typed } = explanation;
    const before = asked.slice(0, asked.length - typed.length);
    const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
    fill(heading, headingOf(explanation));
    fill(
      list,
      ...words.map((word) => wordButton(word, Math.max(...words.map(({ probability }) => probability)), before)),
    );
    if (focused >= 0) (list.querySelector('button') ?? phrase).focus();
    fill(announcement, `${heading.textContent} ${words.map(({ word }) => word).join(', ')}`);
    fill(ghost, ...ghostAccount(explanation, obstacle));
    fill(below, ...reasons(explanation, model.value ? model.selectedOptions[0].text : undefined));
  }

  /** One question is out at a time, and the last one is always answered. */
  async function ask(): Promise<void> {
    stale = busy;
    if (busy) return;
    busy = true;
    const asked = finishing.value() ? phrase.value : beforeNextWord(phrase.value);
    try {
      const question = {
        phrase: asked,
        model: model.value || undefined,
        count: count.value(),
        inDocument: !place.hidden,
      };
      const unchanged = question.inDocument && !question.model && asked === original?.phrase;
      const offered = unchanged
        ? cut(original!.offered, question.count)
        : { explanation: await host.call('explain', question) };
      if (!stale) show(offered, asked);
      if (question.inDocument && !stale)
        fill(
          placeNote,
          unchanged ? `What Foreword offered in ${documentName}.` : `At the cursor in a copy of ${documentName}.`,
        );
    } catch (error) {
      for (const part of [list, ghost, below]) fill(part);
      for (const part of [heading, announcement]) fill(part, (error as Error).message);
    }
    busy = false;
    if (stale) await ask();
  }

  function leaveDocument(): void {
    place.hidden = true;
    phrase.focus();
    void ask();
  }

  host.on('choices', ({ models }) => {
    setOptions(model, [['Foreword, as you type with it', ''], ...models.map(({ id, name }) => [name, id] as const)]);
    void ask();
  });
  host.on('cursor', (cursor) => {
    [phrase.value, model.value, finishing.input.checked, place.hidden] = [cursor.phrase, '', true, false];
    [original, documentName] = [cursor, cursor.document];
    fill(place, placeNote, button('Leave the document', leaveDocument));
    // The tab is shown by the same notice.
    setTimeout(() => phrase.focus());
    void ask();
  });

  const inputs = element(
    'div',
    { class: 'stack' },
    labelled('Phrase', phrase),
    place,
    row(labelled('Model', model), count.element, finishing.element),
  );
  inputs.addEventListener('input', () => void ask());
  return element(
    'div',
    {},
    element('div', { class: 'grid try' }, inputs, element('div', {}, heading, list, ghost, announcement)),
    below,
  );
}
