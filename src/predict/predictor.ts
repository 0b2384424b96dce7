import weights from '../../models/ranker.json';
import type { Model } from '../ngram/model';
import { fold, normalize, START } from '../text/tokens';
import type { LiveDocument } from './document';
import { DocumentState } from './document-state';
import { filterFor } from './filter/filter';
import { followingAt } from './following';
import { alternativesOf, ghostCandidates } from './ghost/candidates';
import { chooseGhost, LARGE_PRICES, noGhost, PRICES } from './ghost/gain';
import { roomAt, takesColumnTab } from './ghost/room';
import type { LanguageChoice } from './language/choice';
import type { Spot } from './layers/counted-view';
import type { BundleLoader } from './models/bundled';
import { ModelSelector, type Selection } from './models/selection';
import { Offer } from './offer';
import { ask, BREADTH, type Query } from './rank/query';
import { fittedLargeRanker } from './rank/large-ranking';
import { Ranker, type SlotRanker } from './rank/ranker';
import { rank, rankByBackoff } from './rank/ranking';
import { withRightContext } from './rank/right-context';
import { withTopic } from './rank/topic';
import { corrections } from './slips/corrections';
import { withoutSlips } from './slips/own-slips';
import {
  DEFAULT_PREFERENCES,
  type Ghost,
  type Preferences,
  type Silence,
  type Suggestions,
  textOfGhost,
} from './suggestions';
import { VerbatimOffer } from './verbatim/verbatim-offer';
import { WorkspaceLayer } from './workspace';

/** The longest list that the usual breadth can fill, and what a longer one needs beyond its length. */
const LONGEST_USUAL_LIST = 10;
const SPARE_BREADTH = 12;
/** With fewer words, a model may be set aside only until the next. */
const WORDS_TO_BE_PLAIN = 3;

/** A cursor in prose, and the language there. */
interface ProseCursor {
  readonly spot: Spot;
  readonly choice: LanguageChoice;
}

export interface OfferOptions {
  /** How long a list is wanted. */
  readonly words?: number;
  /** When, by `performance.now()`, a scorer is no longer waited for. */
  readonly deadline?: number;
}

const NO_GHOST: Ghost = { words: [] };

const listOf = (offer: Offer, count: number) => ({
  from: offer.spot.from,
  to: offer.spot.to,
  inFront: offer.following.inFront,
  words: count > 0 ? offer.list(count) : [],
});

/** From a cursor to ranked words and ghost text. A document must not be edited while it is being asked about. */
export class Predictor {
  readonly workspace = new WorkspaceLayer();
  readonly models: ModelSelector;
  private readonly states = new WeakMap<LiveDocument, DocumentState>();
  /** Replaced whole at any change of preferences or models, so that documents can tell. */
  private choices = { preferences: DEFAULT_PREFERENCES, filter: filterFor(DEFAULT_PREFERENCES) };

  constructor(
    loader: BundleLoader,
    private readonly ranker: SlotRanker = new Ranker(weights),
    private readonly largeRanker = fittedLargeRanker(),
  ) {
    this.models = new ModelSelector(loader);
  }

  get preferences(): Preferences {
    return this.choices.preferences;
  }

  set preferences(preferences: Preferences) {
    this.choices = { preferences, filter: filterFor(preferences) };
  }

  /** Blends the writer's own models with the bundled one, or uses them alone. */
  useModels(models: readonly Model[], alone: boolean): void {
    this.models.own = { models, alone };
    this.choices = { ...this.choices };
  }

  /** Why nothing can be offered at a cursor, if so. The model that it needs starts to load. */
  silenceAt(document: LiveDocument, offset: number): Silence | undefined {
    const cursor = this.locate(document, offset);
    return typeof cursor === 'string' ? cursor : undefined;
  }

  /** Whether the prose at a cursor is plainly in a language that no model knows. */
  lacksModelAt(document: LiveDocument, offset: number): boolean {
    const cursor = this.locate(document, offset);
    if (typeof cursor === 'string') return false;
    const { language, members } = this.modelsFor(cursor.choice);
    return !language && members.length === 0 && cursor.choice.words.length >= WORDS_TO_BE_PLAIN;
  }

  /** Sets the large model to work on a cursor that is about to be asked about. */
  prepare(document: LiveDocument, offset: number): void {
    const cursor = this.locate(document, offset);
    if (typeof cursor === 'string') return;
    const models = this.modelsFor(cursor.choice);
    if (!models.large) return;
    const { from, typed } = cursor.spot;
    const preface = this.prefaceOf(document, models);
    const { score, ...context } = this.stateOf(document).largeScoringAt(document.prose, from, models.large, preface);
    void score({ ...context, typed: normalize(typed), candidates: [], proposes: true, deadline: 0 });
  }

  async offerAt(
    document: LiveDocument,
    offset: number,
    { words = 0, deadline }: OfferOptions = {},
  ): Promise<Offer | Silence> {
    const cursor = this.locate(document, offset);
    if (typeof cursor === 'string') return cursor;
    const { spot, choice } = cursor;
    const { preferences, filter } = this.choices;
    const models = this.modelsFor(choice);
    const { language } = models;

    const state = this.stateOf(document);
    const context = state.contextAt(document.prose, spot.from, document.historyAt(spot), {
      live: preferences.adapt ? { document: document.concordance, workspace: this.workspace.concordance } : undefined,
      topic: preferences.adapt ? document.topicAt(offset) : undefined,
      preface: this.prefaceOf(document, models),
      ...models,
    });
    const breadth = words > LONGEST_USUAL_LIST ? words + SPARE_BREADTH : BREADTH;
    const last = state.lastOffer;
    if (last?.offer.spot === spot && last.offer.query.context === context && last.breadth === breadth)
      return last.offer;

    const query = await ask(context, spot.typed, breadth, deadline);
    const following = followingAt(document, offset, spot, context);
    const ranked = (asked: Query) => {
      const fromLeft = withTopic(asked, rank(asked, this.ranker, this.largeRanker));
      const both = asked.ahead ? fromLeft : withRightContext(asked, fromLeft, following);
      return withoutSlips(asked, both, language, preferences.allowedWords);
    };
    const offer = new Offer(document, spot, query, following, await corrections(query, language), {
      rank: preferences.adapt ? ranked : rankByBackoff,
      filter,
      language,
    });
    state.lastOffer = { breadth, offer };
    return offer;
  }

  /** The ghost text for an offer. Asked again at the same cursor, it gives what it gave. */
  private async ghostAt(document: LiveDocument, offset: number, offer: Offer, tabSize?: number): Promise<Ghost> {
    const { prose, version } = document;
    const state = this.stateOf(document);
    const { hold, lastGhost } = state;
    if (lastGhost?.version === version && lastGhost.offset === offset && lastGhost.ghost.words.length > 0)
      return lastGhost.ghost;
    let ghost = hold.remainder(prose, offset);
    const room = roomAt(prose, offset, offer, tabSize);
    if (room === 'none') ghost = noGhost({ reason: 'no room' });
    if (!ghost) {
      const prices = (offer.query.large ? LARGE_PRICES : PRICES)[this.preferences.eagerness];
      ghost = chooseGhost(await ghostCandidates(offer, room), hold.cautious(prices));
      if (this.doubts(document, offer, ghost)) ghost = noGhost({ reason: 'language in doubt' });
      if (ghost.words.length > 0) hold.show(prose, offset, ghost);
    }
    if (takesColumnTab(prose, offset, textOfGhost(ghost))) ghost = noGhost({ reason: 'no room' });
    state.lastGhost = { version, offset, ghost };
    return ghost;
  }

  /** At most so many words for the list and so many ghost texts, from what was offered at a cursor. */
  async suggestionsOf(
    document: LiveDocument,
    offset: number,
    offer: Offer | Silence,
    words: number,
    ghosts: number,
    tabSize?: number,
  ): Promise<Suggestions> {
    const verbatim = this.verbatimAt(document, offset, offer, tabSize);
    const ordinary =
      typeof offer === 'string' || ghosts === 0 ? NO_GHOST : await this.ghostAt(document, offset, offer, tabSize);
    const ghost = ghosts > 0 ? verbatim.ghost(ordinary) : NO_GHOST;
    const shown = textOfGhost(ghost);
    const alternatives =
      typeof offer !== 'string' && ghost === ordinary && shown && ghosts > 1
        ? alternativesOf(offer, shown, ghosts - 1)
        : [];
    const list = verbatim.list(
      typeof offer === 'string'
        ? { from: offset, to: offset, inFront: false, words: [], silence: offer }
        : listOf(offer, words),
      words,
    );
    return { ghost, ghosts: shown ? [shown, ...alternatives] : [], ...list };
  }

  private verbatimAt(document: LiveDocument, offset: number, offer: Offer | Silence, tabSize?: number): VerbatimOffer {
    const { preferences, filter } = this.choices;
    const language = typeof offer === 'string' ? undefined : offer.language;
    return new VerbatimOffer(document.prose, offset, offer, {
      phrases: preferences.phrases,
      eagerness: preferences.eagerness,
      tabSize,
      layers: preferences.adapt
        ? { document: document.literalsAt(offset), workspace: this.workspace.literals }
        : undefined,
      habits: (start, rest) =>
        (preferences.adapt && document.repository?.habits.after(start, rest, document.topicAt(offset))) || [],
      admits: (history, token) => filter([START, ...history], language, document.precedents).admits(token),
    });
  }

  private stateOf(document: LiveDocument): DocumentState {
    let state = this.states.get(document);
    if (!state) this.states.set(document, (state = new DocumentState()));
    state.follow(this.choices);
    return state;
  }

  private locate(document: LiveDocument, offset: number): ProseCursor | Silence {
    if (document.isInCode(offset)) return 'code';
    const spot = document.focus(offset);
    if (!spot) return 'reading';
    const place = document.prose.placeAt(offset);
    if (place !== 'prose') return place;
    const choice = this.choiceAt(document, spot);
    return this.models.isLoading(choice, this.preferences.adapt) ? 'loading' : { spot, choice };
  }

  private choiceAt(document: LiveDocument, spot: Spot): LanguageChoice {
    return this.stateOf(document).language.choose(document.historyAt(spot), spot.typed, {
      document: document.concordance,
      workspace: this.workspace.concordance,
      preferred: this.preferences.language,
    });
  }

  private modelsFor(choice: LanguageChoice): Selection {
    return this.models.select(choice, this.preferences.adapt);
  }

  /** The top of a page says little of what is to come, so the large model first reads what was written last elsewhere. */
  private prefaceOf({ prose, repository }: LiveDocument, { large, language }: Selection): string {
    if (!large || prose.syntax === 'comments') return '';
    const passage = repository?.passage ?? this.workspace.passage;
    return passage.language === language ? passage.text : '';
  }

  /** Whether some of the ghost text may be in another language than the text. */
  private doubts(document: LiveDocument, { spot, query: { context } }: Offer, { words }: Ghost): boolean {
    const model = context.mixture.bundled;
    const choice = this.choiceAt(document, spot);
    return !!model && words.some(({ word }) => choice.doubts(model, spot.typed, context.candidate(fold(word))));
  }
}
