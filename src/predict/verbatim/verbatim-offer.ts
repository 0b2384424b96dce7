import { isWordCharacter } from '../../text/characters';
import { isRow } from '../../text/columns';
import type { ProseDocument } from '../../text/prose/document';
import { tokensOf } from '../../text/scanner';
import { fold, isWord } from '../../text/tokens';
import type { Offer } from '../offer';
import {
  type Ghost,
  type Preferences,
  type Silence,
  type Suggestion,
  type Suggestions,
  textOfGhost,
} from '../suggestions';
import { type LiteralLayers, literalsAfter, literalsFrom, signaturesAfter, type Verbatim } from './literals';
import { phrasesAfter } from './phrases';

/** How likely a literal or a remembered phrase must be to be ghost text. Even a short one is hard to type. */
const NEEDED = { quiet: 0.75, balanced: 0.55, eager: 0.3 };
/** The letters of a name that must be typed, with no mark among them, before it is listed and before it is ghost text. */
const LETTERS_TO_LIST = 3;
const LETTERS_TO_SHOW = 4;
/** Before that, the letters must not be the start of a word that is this likely. */
const LIKELY_WORD = 0.3;
/** More than a signature or a phrase is long. */
const REACH = 600;
const SERVED: readonly Silence[] = ['code', 'link', 'address'];

export interface VerbatimSources extends Pick<Preferences, 'phrases' | 'eagerness'> {
  /** Missing when the predictor does not adapt. */
  readonly layers: LiteralLayers | undefined;
  /** The ways in which the repository's subjects begin, given a commit message's first line around the cursor. */
  readonly habits?: (start: string, rest: string) => Verbatim[];
  readonly admits: (history: readonly string[], token: string) => boolean;
  readonly tabSize?: number;
}

/** The literals and remembered phrases for a cursor. They stand beside the words of the language, or in their place. */
export class VerbatimOffer {
  private readonly matches: readonly Verbatim[];
  private readonly lines: readonly string[];
  private readonly after: readonly string[];
  private readonly words: Offer | undefined;

  constructor(
    prose: ProseDocument,
    private readonly offset: number,
    offer: Offer | Silence,
    private readonly sources: VerbatimSources,
  ) {
    this.words = typeof offer === 'string' ? undefined : offer;
    this.lines = prose.source(Math.max(0, offset - REACH), offset).split(/\r?\n/);
    this.after = prose.source(offset, Math.min(prose.length, offset + REACH)).split(/\r?\n/);
    const isServed = typeof offer !== 'string' || (SERVED.includes(offer) && !prose.isMasked(offset));
    const isInside = isWordCharacter(this.after[0].codePointAt(0)) || this.after[0].startsWith('_');
    // A second line would lack its comment's marker, and so be code.
    const fits = ({ text }: Verbatim) => prose.syntax !== 'comments' || !text.includes('\n');
    this.matches = isServed && !isInside ? this.find(offer === 'code').filter(fits) : [];
  }

  /** The ghost text to show, given that of the language's words. */
  ghost(ordinary: Ghost): Ghost {
    const best = this.matches.at(0);
    const isSure = best && best.probability >= NEEDED[this.sources.eagerness] && !(best.unmarked && this.doubts(best));
    if (!isSure || !this.hasRoomFor(best)) return this.endingWhole(ordinary);
    const { text, typed, probability } = best;
    // The words of the language may have more to say, when they spell out the same.
    if (textOfGhost(ordinary).startsWith(text.slice(typed))) return this.endingWhole(ordinary);
    return { words: [{ text: text.slice(typed), word: text, probability }] };
  }

  /** The list to show, given that of the language's words. A list replaces one range, so the best match sets it. */
  list<List extends Pick<Suggestions, 'from' | 'to' | 'words'>>(ordinary: List, count: number): List {
    const listed = this.matches
      .filter(({ unmarked, typed }) => !unmarked || typed >= LETTERS_TO_LIST)
      .filter(({ yields }) => !yields || ordinary.words.length === 0);
    const from = this.offset - (listed[0]?.typed ?? 0);
    const suggestions = listed
      .filter(({ typed }) => this.offset - typed === from && typed <= this.lines.at(-1)!.length)
      .map(({ text, probability, origin, unmarked }): Suggestion => {
        const share = unmarked ? 1 - (ordinary.words[0]?.probability ?? 0) : 1;
        return { word: text, probability: probability * share, origin, corrects: false };
      });
    if (suggestions.length === 0) return ordinary;
    const isNew = ({ word }: Suggestion) => !ordinary.words.some((other) => other.word === word);
    if (from === ordinary.from) {
      const words = [...suggestions.filter(isNew), ...ordinary.words].sort((a, b) => b.probability - a.probability);
      return { ...ordinary, words: words.slice(0, count) };
    }
    const stays = ordinary.words.length > 0 && suggestions[0].probability < NEEDED.balanced;
    return stays ? ordinary : { ...ordinary, from, to: this.offset, words: suggestions.slice(0, count) };
  }

  private find(inCode: boolean): Verbatim[] {
    const { lines, sources } = this;
    const { layers, phrases, admits } = sources;
    const shareOf = (start: string) => this.words?.query.context.mixture.massOf(fold(start)) ?? 0;
    const remembered = inCode || phrases.length === 0 ? [] : phrasesAfter(lines.join('\n'), phrases, shareOf);
    const signatures = layers && !inCode ? signaturesAfter(lines, layers) : [];
    const literals = layers ? literalsAfter(lines.at(-1)!, inCode, layers) : [];
    const habits = this.offset === lines[0].length ? (sources.habits?.(lines[0], this.after[0]) ?? []) : [];
    const isAdmitted = ({ text }: Verbatim) => {
      const tokens = tokensOf(text);
      return tokens.every((token, at) => !isWord(token) || admits(tokens.slice(0, at), token));
    };
    // Where the cursor is inside a literal, that one is counted too, and would be offered to itself.
    const isThere = ({ text, typed }: Verbatim) => this.after.join('\n').startsWith(text.slice(typed));
    return [...remembered, ...[...habits, ...signatures, ...literals].filter(isAdmitted)]
      .filter((match) => !isThere(match))
      .sort((a, b) => Number(a.unmarked ?? false) - Number(b.unmarked ?? false) || b.probability - a.probability);
  }

  /** Whether plain letters may well be the start of an ordinary word, and not of this name. */
  private doubts({ text, typed }: Verbatim): boolean {
    const best = this.words?.ranked.at(0);
    if (typed < LETTERS_TO_SHOW) return true;
    return best !== undefined && best.candidate.token !== fold(text) && best.probability >= LIKELY_WORD;
  }

  private hasRoomFor({ text, typed }: Verbatim): boolean {
    const [line, [rest, below = '']] = [this.lines.at(-1)!, this.after];
    const row = { above: this.lines.slice(0, -1), line: line + rest, below };
    const fitsLine = rest.trim() === '' || !text.includes('\n', typed);
    return line.trim() !== '' && text.length - typed > 1 && fitsLine && !isRow(row, this.sources.tabSize);
  }

  /** Ghost text never stops inside a literal: a word that mostly begins one is followed by the rest of it, or left out. */
  private endingWhole(ghost: Ghost): Ghost {
    const { layers } = this.sources;
    for (const [at, last] of layers && this.words ? ghost.words.entries() : []) {
      const literals = literalsFrom(last.word, layers!).sort(([, a], [, b]) => b - a);
      if (literals.length === 0) continue;
      const { document, workspace } = this.words!.query.context.candidate(fold(last.word));
      const uses = literals.reduce((sum, [, count]) => sum + count, 0);
      // A word with a digit is hardly one of the language, however often it was counted.
      if (2 * uses < document.counts[0] + workspace.counts[0] && !/\d/.test(last.word)) continue;
      const [[text, count]] = literals;
      const whole = { ...last, text: last.text + text.slice(last.word.length), word: text };
      const words = [...ghost.words.slice(0, at), ...(2 * count > uses ? [whole] : [])];
      return words.length > 0 ? { ...ghost, words } : { words, withheld: { reason: 'no word' } };
    }
    return ghost;
  }
}
