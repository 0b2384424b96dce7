import { bestOf, indexIn, scoreOf } from '../ngram/backoff';
import type { Model } from '../ngram/model';
import type { MixtureComponent } from './models/mixture';
import type { Offer } from './offer';
import type { Query } from './rank/query';
import type { Ghost, Silence, Suggestion, Suggestions } from './suggestions';
import type { ProseDocument } from '../text/prose/document';
import { fold, isWord, START } from '../text/tokens';

export interface Successor {
  readonly word: string;
  /** Its probability after this context, or its score in a model that only ranks. */
  readonly value: number;
  /** That times the weights paid. Missing if a longer context has the word, and so decides. */
  readonly score?: number;
}

/** One order's part in a model's prediction. */
export interface Order {
  readonly order: number;
  /** Missing if the model sees too few tokens for this order. */
  readonly context?: readonly string[];
  /** Missing if the model has never seen the context. */
  readonly match?: {
    /** The product of the longer contexts' backoff weights, and this one's own. */
    readonly paid: number;
    readonly backoff: number;
    readonly variety: number;
    readonly successors: readonly Successor[];
  };
}

export interface ModelAccount {
  readonly own: boolean;
  /** A bundled model has none. */
  readonly name?: string;
  readonly weight: number;
  readonly normalized: boolean;
  /** The highest first. */
  readonly orders: readonly Order[];
}

export interface LayerAccount {
  readonly name: 'document' | 'workspace';
  readonly weight: number;
  /** The contexts that the layer has seen, the longest first. */
  readonly contexts: readonly {
    readonly context: readonly string[];
    readonly total: number;
    readonly successors: readonly { readonly word: string; readonly count: number }[];
  }[];
}

export interface ExplainedWord extends Suggestion {
  /** Each model's score, and the order that gave it: 0 if it does not know the word. */
  readonly models: readonly { readonly score: number; readonly order: number }[];
  readonly network?: number;
  /** The large model's probability, if it answered in time and was asked about the word. */
  readonly large?: number;
  readonly document: number;
  readonly workspace: number;
}

export interface Explanation {
  readonly silence?: Silence;
  /** The letters of the word that is being finished. */
  readonly typed: string;
  readonly words: readonly ExplainedWord[];
  readonly ghost: Ghost;
  readonly models: readonly ModelAccount[];
  readonly layers: readonly LayerAccount[];
}

const SUCCESSORS = 10;

/** What is offered at a cursor, and what each model and layer has to say there. */
export function explanationOf(
  offer: Offer | Silence,
  { from, words, ghost }: Suggestions,
  prose: ProseDocument,
  offset: number,
  nameOf: (model: Model) => string | undefined,
): Explanation {
  const typed = prose.source(from, offset);
  if (typeof offer === 'string') {
    const literals = words.map((word) => ({ ...word, models: [], document: 0, workspace: 0 }));
    return { silence: offer, typed, words: literals, ghost, models: [], layers: [] };
  }
  const { query } = offer;
  const shows = (token: string) => isWord(token) && offer.admits(token);
  const layers = (['document', 'workspace'] as const).filter((name) => query.context[name].concordance.size > 0);
  return {
    typed,
    words: words.map((suggestion) => explainWord(query, suggestion)),
    ghost,
    models: query.context.mixture.components.map((component) => ({
      name: nameOf(component.model),
      ...accountOfModel(query, component, shows),
    })),
    layers: layers.map((name) => accountOfLayer(query, name, shows)),
  };
}

function explainWord({ context, large: answer }: Query, suggestion: Suggestion): ExplainedWord {
  const { token, network, document, workspace } = context.candidate(fold(suggestion.word));
  const models = context.mixture.components.map(({ model, levels }) => {
    const id = model.vocabulary.idOf(token);
    const level = levels.find(({ successors }) => indexIn(successors, id) >= 0);
    return { score: 10 ** scoreOf(levels, id), order: level ? level.length + 1 : 0 };
  });
  const large = answer?.scores.tokens.get(token)?.probability;
  return { ...suggestion, models, network, large, document: document.probability, workspace: workspace.probability };
}

function accountOfModel(
  { context, prefix }: Query,
  component: MixtureComponent,
  shows: (token: string) => boolean,
): ModelAccount {
  const { model, levels, own, weight } = component;
  const { vocabulary } = model;
  const seen = model.contextOf(context.history.tokens).map((id) => vocabulary.tokenOf(id));
  const orders = Array.from({ length: model.order }, (_, index): Order => {
    const length = model.order - 1 - index;
    const order = { order: length + 1, context: length <= seen.length ? seen.slice(seen.length - length) : undefined };
    const level = levels.find((other) => other.length === length);
    if (!level) return order;
    const { successors, paid } = level;
    const best = bestOf([{ ...level, paid: 0 }], vocabulary.rangeOf(prefix), SUCCESSORS, (id) =>
      shows(vocabulary.tokenOf(id)),
    );
    const isDecided = (id: number) =>
      levels.some((other) => other.length > length && indexIn(other.successors, id) >= 0);
    const listed = best.map(({ id, score }) => ({
      word: vocabulary.spellingOf(id),
      value: 10 ** score,
      score: isDecided(id) ? undefined : 10 ** (paid + score),
    }));
    const match = {
      paid: 10 ** paid,
      backoff: 10 ** successors.backoff,
      variety: successors.ids.length,
      successors: listed,
    };
    return { ...order, match };
  });
  return { own, weight: weight * context.shares.trained, normalized: model.normalized, orders };
}

function accountOfLayer({ context, prefix }: Query, name: LayerAccount['name'], shows: (token: string) => boolean) {
  const evidence = context[name];
  const { tokens } = context.history;
  const paragraph = tokens.slice(Math.max(0, tokens.lastIndexOf(START)));
  const commonest = evidence.commonest(prefix, SUCCESSORS, (token) => token.startsWith(prefix) && shows(token));
  const words = [...new Set([...evidence.propose(prefix, SUCCESSORS).filter(shows), ...commonest])];
  const contexts = evidence.all.counts.map((total, length) => ({
    context: paragraph.slice(paragraph.length - length),
    total,
    successors: words
      .map((word) => ({ word, count: context.candidate(word)[name].counts[length] }))
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)
      .slice(0, SUCCESSORS),
  }));
  return { name, weight: context.shares[name], contexts: contexts.filter(({ total }) => total > 0).reverse() };
}
