import weights from '../../models/ranker.json';
import type { Model } from '../ngram/model';
import type { Language } from '../languages/packs';
import type { LiveDocument } from './document';
import { filterFor } from './filter';
import { alternativesOf, ghostOf, THRESHOLDS } from './ghost/ghost';
import { Hold } from './ghost/hold';
import { roomAt, takesColumnTab } from './ghost/room';
import type { BlendedModel } from './models/blend';
import { Offer } from './offer';
import { ask, BREADTH, type Query } from './rank/query';
import { Ranker } from './rank/ranker';
import { rank, rankByBackoff } from './rank/ranking';
import { DocumentState } from './document-state';
import { type Bundle, Shelf } from './shelf';
import { DEFAULT_PREFERENCES, type Preferences, type Silence, type WordList } from './suggestions';
import { WorkspaceLayer } from './workspace';

/** In a language that no bundled model knows, a model of the writer's speaks if it knows this share of the last words. */
const LEAST_KNOWN = 0.6;

interface Session {
  readonly reader: DocumentState;
  last?: { breadth: number; offer: Offer; preferences: Preferences };
}

/** The one predictor behind the editor, the command line and the explorer. */
export class Predictor {
  readonly workspace = new WorkspaceLayer();
  private readonly shelf: Shelf;
  private readonly sessions = new WeakMap<LiveDocument, Session>();
  /** Started afresh when the preferences or models change, since held ghost text may no longer be wanted. */
  private holds = new WeakMap<LiveDocument, Hold>();
  private chosen = DEFAULT_PREFERENCES;
  private filter = filterFor(DEFAULT_PREFERENCES);
  private own: readonly Model[] = [];
  private alone = false;
  private lastLanguage: Language = 'en';

  constructor(
    bundle: Bundle,
    private readonly ranker = new Ranker(weights),
  ) {
    this.shelf = new Shelf(bundle);
  }

  get preferences(): Preferences {
    return this.chosen;
  }

  set preferences(preferences: Preferences) {
    this.chosen = preferences;
    this.filter = filterFor(preferences);
    this.holds = new WeakMap();
  }

  /** Blends the writer's own models with the bundled one, or uses them alone. */
  useModels(own: readonly Model[], alone: boolean): void {
    this.own = own;
    this.alone = alone && own.length > 0;
    this.holds = new WeakMap();
  }

  /** Starts to load a language's model, and resolves when suggestions are ready. */
  async prepare(language = this.lastLanguage): Promise<void> {
    if (!this.alone) await this.shelf.take(language).ready;
  }

  /** Resolves when nothing is loading. */
  settled(): Promise<void> {
    return this.shelf.settled();
  }

  silenceAt(document: LiveDocument, offset: number): Silence | undefined {
    const query = this.explain(document, offset);
    return typeof query === 'string' ? query : undefined;
  }

  list(document: LiveDocument, offset: number, count: number): WordList {
    const offer = this.offerAt(document, offset, count > BREADTH - 8 ? count + 12 : BREADTH);
    if (typeof offer === 'string') return { from: offset, to: offset, words: [] };
    return { from: offer.spot.from, to: offer.spot.to, words: offer.list(count) };
  }

  /** Texts to insert at the cursor: the one to show, then alternatives. Empty when none is probably right. */
  ghosts(document: LiveDocument, offset: number, count = 1): string[] {
    const { prose } = document;
    const hold = this.holds.get(document) ?? new Hold();
    this.holds.set(document, hold);
    const offer = this.offerAt(document, offset, BREADTH);
    const room = typeof offer === 'string' ? 'none' : roomAt(prose, offset, offer.spot);
    let ghost = hold.remainder(prose, offset);
    if (typeof offer === 'string' || room === 'none') return [];
    if (ghost === undefined) {
      const { first, rest } = THRESHOLDS[this.chosen.eagerness];
      ghost = ghostOf(offer, room, { first: first + hold.caution, rest });
      if (ghost === '') return [];
      hold.show(prose, offset, ghost);
    }
    if (takesColumnTab(prose, offset, ghost)) return [];
    return count > 1 ? [ghost, ...alternativesOf(offer, ghost, count - 1)] : [ghost];
  }

  /** The candidates at a cursor with what each layer says of them, or why there are none. */
  explain(document: LiveDocument, offset: number): Query | Silence {
    const offer = this.offerAt(document, offset, BREADTH);
    return typeof offer === 'string' ? offer : offer.query;
  }

  private sessionOf(document: LiveDocument): Session {
    let session = this.sessions.get(document);
    if (!session) this.sessions.set(document, (session = { reader: new DocumentState() }));
    return session;
  }

  private offerAt(document: LiveDocument, offset: number, breadth: number): Offer | Silence {
    const spot = document.focus(offset);
    if (!spot) return 'reading';
    const place = document.prose.placeAt(offset);
    if (place !== 'prose') return place;

    const history = document.historyAt(spot);
    const session = this.sessionOf(document);
    const { words, told } = session.reader.languageAt(history, spot.typed);
    const language = told === 'other' ? undefined : (this.lastLanguage = told ?? this.lastLanguage);
    const bundled = language && !this.alone ? this.shelf.take(language) : undefined;
    if (bundled?.loading) return 'loading';

    const members: BlendedModel[] = bundled?.model ? [{ model: bundled.model, own: false }] : [];
    for (const model of this.own) if (language || knows(model, words)) members.push({ model, own: true });
    const preferences = this.chosen;
    const context = session.reader.contextAt(history, {
      members,
      network: preferences.adapt ? bundled?.network : undefined,
      live: preferences.adapt ? { document: document.concordance, workspace: this.workspace.concordance } : undefined,
    });
    const { last } = session;
    const unchanged = last?.offer.spot === spot && last.offer.query.context === context;
    if (unchanged && last.breadth === breadth && last.preferences === preferences) return last.offer;

    const offer = new Offer(document, spot, ask(context, spot.typed, breadth), {
      rank: preferences.adapt ? (query) => rank(query, this.ranker) : rankByBackoff,
      filter: this.filter,
      language,
    });
    session.last = { breadth, offer, preferences };
    return offer;
  }
}

function knows({ vocabulary }: Model, words: readonly string[]): boolean {
  return words.filter((word) => vocabulary.idOf(word) >= 0).length >= LEAST_KNOWN * words.length;
}
