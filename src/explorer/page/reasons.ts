// The tables under Try, from which a ranking can be followed by hand.
import type { Explanation, LayerAccount, ModelAccount, Order } from '../../engine/api';
import { START } from '../../text/tokens';
import { counted, percent, precise, whole } from '../../text/figures';
import { element, note, section, tableElement, type Content } from './dom';

const orderName = (order: number) => ['Unigram', 'Bigram', 'Trigram'][order - 1] ?? `${order}-gram`;

function card(order: number, context: readonly string[] | undefined, ...contents: Content[]): HTMLElement {
  const tokens = context?.map((token) => (token === START ? '¶' : token)).join(' ');
  const heading = element(
    'h3',
    {},
    orderName(order),
    ' ',
    tokens ? element('code', { dir: 'auto' }, tokens) : undefined,
  );
  return element('div', { class: 'card' }, heading, ...contents);
}

function orderCard({ order, context, match }: Order, normalized: boolean): HTMLElement {
  if (!match)
    return card(order, context, note(context ? 'Context not seen. Backing off is free.' : 'Too little context.'));
  const { successors, paid, backoff, variety } = match;
  const table = tableElement({
    caption: counted(variety, 'successor'),
    head: ['Word', normalized ? 'P' : 'Own', 'Score'],
    rows: successors.map(({ word, value, score }) => [
      word,
      precise(value),
      score === undefined
        ? element('span', { class: 'quiet', title: 'A higher order decides' }, 'higher')
        : precise(score),
    ]),
  });
  const weights = note(
    `Weight paid × ${precise(paid)}`,
    element('br'),
    order > 1 ? `To back off × ${precise(backoff)}` : 'Nothing is shorter',
  );
  return card(order, context, weights, table);
}

const cards = (contents: Content[]) => element('div', { class: 'cards' }, ...contents);

function modelSection(name: string, { orders, normalized }: ModelAccount): HTMLElement {
  return section(
    name,
    note(
      `A word's score comes from the highest order that has it: its ${normalized ? 'probability' : 'own score'} there, times the backoff weights paid to get there.`,
    ),
    cards(orders.map((order) => orderCard(order, normalized))),
  );
}

function layerSection({ name, weight, contexts }: LayerAccount): HTMLElement {
  const contextCards = contexts.map(({ context, total, successors }) => {
    const rows = successors.map(({ word, count }) => [word, whole(count), precise(count / total)]);
    return card(
      context.length + 1,
      context,
      tableElement({ caption: `${whole(total)} in all`, head: ['Word', 'Count', 'Share'], rows }),
    );
  });
  return section(`The ${name}, weight ${percent(weight)}`, cards(contextCards));
}

const COLUMN_NAMES = { network: 'Network', large: 'Large model', document: 'Document', workspace: 'Workspace' };

function summary({ words, layers }: Explanation, names: readonly string[]): HTMLElement {
  const scorers = (['network', 'large'] as const).filter((name) => words.some((word) => word[name] !== undefined));
  const columns = [...scorers, ...layers.map(({ name }) => name)];
  return element(
    'section',
    {},
    tableElement({
      caption: 'What each source gives these words',
      head: ['Word', ...names, ...columns.map((name) => COLUMN_NAMES[name]), 'Final'],
      rows: words.map((word) => [
        word.word,
        ...word.models.map(({ score, order }) =>
          order > 0 ? `${precise(score)} (${orderName(order).toLowerCase()})` : 'unknown',
        ),
        ...columns.map((name) => (word[name] === undefined ? 'unknown' : precise(word[name]))),
        percent(word.probability),
      ]),
    }),
    columns.length > 0 &&
      note(
        "The sources are mixed by their weights, the network sharing the bundled model's. The ranker then corrects the mixture for how recent a word is, its case and the like.",
        scorers.includes('large') && ' A second ranker weighs that against the large model.',
      ),
  );
}

/** `picked` names the model, if one speaks alone. */
export function reasons(explanation: Explanation, picked?: string): HTMLElement[] {
  const { models, layers, words } = explanation;
  const names = models.map(({ name }) => picked ?? name ?? 'Bundled model');
  return [
    ...(words.length > 0 && !explanation.silence ? [summary(explanation, names)] : []),
    ...models.map((model, at) => modelSection(picked ?? `${names[at]}, weight ${percent(model.weight)}`, model)),
    ...layers.map(layerSection),
  ];
}
