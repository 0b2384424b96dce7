import weights from '../../models/ranker.json';
import { DEFAULT_LANGUAGE, type Language, packOf } from '../languages/packs';
import { withProbabilities } from '../ngram/interpolated';
import type { Model } from '../ngram/model';
import type { LiveDocument } from './document';
import { DocumentState } from './document-state';
import { filterFor } from './filter/filter';
import { alternativesOf, ghostOf, noGhost, THRESHOLDS } from './ghost/ghost';
import { roomAt, takesColumnTab } from './ghost/room';
import type { Spot } from './layers/counted-view';
import type { BlendedModel } from './models/blend';
import { BundledModels, type BundleLoader } from './models/bundled';
import { knowsLanguageOf } from './models/coverage';
import { Offer } from './offer';
import { ask, BREADTH } from './rank/query';
import { Ranker } from './rank/ranker';
import { rank, rankByBackoff } from './rank/ranking';
import { corrections } from './slips';
import {
  DEFAULT_PREFERENCES,
  type Ghost,
  type Preferences,
  type Silence,
  type Suggestions,
  textOfGhost,
} from './suggestions';
import { WorkspaceLayer } from './workspace';

/** The longest list that the usual breadth can fill, and what a longer one needs beyond its length. */
const LONGEST_USUAL_LIST = 10;
const SPARE_BREADTH = 12;

/** A cursor in prose, and the language there. */
interface ProseCursor {
  readonly spot: Spot;
  readonly language: Language | undefined;
  readonly lastWords: readonly string[];
}

export interface OfferOptions {
  /** How long a list is wanted. */
  readonly words?: number;
  /** When, by `performance.now()`, a scorer is no longer waited for. */
  readonly deadline?: number;
}

/** From a cursor to ranked words and ghost text. A document must not be edited while it is being asked about. */
export class Predictor {
  readonly workspace = new WorkspaceLayer();
  readonly bundled: BundledModels;
  private readonly states = new WeakMap<LiveDocument, DocumentState>();
  /** Replaced whole at any change, so that documents can tell. */
  private choices = {
    preferences: DEFAULT_PREFERENCES,
    filter: filterFor(DEFAULT_PREFERENCES),
    own: [] as readonly Model[],
    alone: false,
  };

  constructor(
    loader: BundleLoader,
    private readonly ranker = new Ranker(weights),
  ) {
    this.bundled = new BundledModels(loader);
  }

  get preferences(): Preferences {
    return this.choices.preferences;
  }

  set preferences(preferences: Preferences) {
    this.choices = { ...this.choices, preferences, filter: filterFor(preferences) };
  }

  /** Blends the writer's own models with the bundled one, or uses them alone. */
  useModels(own: readonly Model[], alone: boolean): void {
    this.choices = { ...this.choices, own, alone: alone && own.length > 0 };
  }

  /** Why nothing can be offered at a cursor, if so. The model that it needs starts to load. */
  silenceAt(document: LiveDocument, offset: number): Silence | undefined {
    const cursor = this.locate(document, offset);
    return typeof cursor === 'string' ? cursor : undefined;
  }

  async offerAt(
    document: LiveDocument,
    offset: number,
    { words = 0, deadline }: OfferOptions = {},
  ): Promise<Offer | Silence> {
    const cursor = this.locate(document, offset);
    if (typeof cursor === 'string') return cursor;
    const { spot, language, lastWords } = cursor;
    const { preferences, filter, own, alone } = this.choices;
    const bundled = this.bundledFor(language);
    const members: BlendedModel[] = bundled?.model ? [{ model: bundled.model, own: false }] : [];
    // A model that is used alone is all that the writer asked for, so it speaks in any text.
    const speaking = own.filter((model) => alone || language || knowsLanguageOf(model, lastWords));
    const isMixed = preferences.adapt || members.length + speaking.length > 1;
    for (const model of speaking) members.push({ model: isMixed ? withProbabilities(model) : model, own: true });

    const state = this.stateOf(document);
    const context = state.contextAt(document.prose, spot.from, document.historyAt(spot), {
      members,
      scorer: preferences.adapt ? bundled?.scorer : undefined,
      live: preferences.adapt ? { document: document.concordance, workspace: this.workspace.concordance } : undefined,
    });
    const breadth = words > LONGEST_USUAL_LIST ? words + SPARE_BREADTH : BREADTH;
    const last = state.lastOffer;
    if (last?.offer.spot === spot && last.offer.query.context === context && last.breadth === breadth)
      return last.offer;

    const query = await ask(context, spot.typed, breadth, deadline);
    const offer = new Offer(document, spot, query, await corrections(query), {
      rank: preferences.adapt ? (asked) => rank(asked, this.ranker) : rankByBackoff,
      filter,
      language,
    });
    state.lastOffer = { breadth, offer };
    return offer;
  }

  /** The ghost text for an offer. Asked again at the same cursor, it gives what it gave. */
  async ghostAt(document: LiveDocument, offset: number, offer: Offer): Promise<Ghost> {
    const { prose, version } = document;
    const state = this.stateOf(document);
    const { hold, lastGhost } = state;
    if (lastGhost?.version === version && lastGhost.offset === offset && lastGhost.ghost.words.length > 0)
      return lastGhost.ghost;
    let ghost = hold.remainder(prose, offset);
    const room = roomAt(prose, offset, offer.spot);
    if (room === 'none') ghost = noGhost({ reason: 'no room' });
    if (!ghost) {
      const { first, rest } = THRESHOLDS[this.preferences.eagerness];
      ghost = await ghostOf(offer, room, { first: first + hold.caution, rest });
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
  ): Promise<Suggestions> {
    if (typeof offer === 'string') return { from: offset, to: offset, words: [], ghosts: [], silence: offer };
    const shown = ghosts > 0 ? textOfGhost(await this.ghostAt(document, offset, offer)) : '';
    const alternatives = shown && ghosts > 1 ? alternativesOf(offer, shown, ghosts - 1) : [];
    const { from, to } = offer.spot;
    return { from, to, words: words > 0 ? offer.list(words) : [], ghosts: shown ? [shown, ...alternatives] : [] };
  }

  private stateOf(document: LiveDocument): DocumentState {
    let state = this.states.get(document);
    if (!state) this.states.set(document, (state = new DocumentState()));
    state.follow(this.choices);
    return state;
  }

  private bundledFor(language: Language | undefined) {
    return language && !this.choices.alone ? this.bundled.of(language, this.preferences.adapt) : undefined;
  }

  private locate(document: LiveDocument, offset: number): ProseCursor | Silence {
    const spot = document.focus(offset);
    if (!spot) return 'reading';
    const place = document.prose.placeAt(offset);
    if (place !== 'prose') return place;
    const state = this.stateOf(document);
    const { words, told } = state.languageAt(document.historyAt(spot), spot.typed);
    if (told !== 'other') state.language = told ?? state.language;
    const language =
      told === 'other' ? undefined : (state.language ?? packOf(this.preferences.language)?.id ?? DEFAULT_LANGUAGE);
    return this.bundledFor(language)?.loading ? 'loading' : { spot, language, lastWords: words };
  }
}
