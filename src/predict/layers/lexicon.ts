import { varietyOf } from '../../languages/variety';
import { headOf } from '../../text/letters';
import { fold, invitesCapital, isWord, normalize } from '../../text/tokens';
import { GOLDEN_PRIME } from '../../ngram/hash';

/** One way in which a token is written. */
export interface Form {
  readonly id: number;
  readonly written: string;
  readonly word: number;
  uses: number;
  /** Uses where a capital is not called for, which alone tell how the word is spelled. */
  innerUses: number;
  /** The word's next form. */
  next: Form | undefined;
}

const STEM_LETTERS = 5;
const STEM_SLOTS = 1 << 14;

const initialOf = (token: string) => headOf(token.slice(0, 1));

function stemSlotOf(token: string): number {
  let hash = 0;
  for (let at = Math.min(token.length, STEM_LETTERS) - 1; at >= 0; at--) {
    hash = Math.imul(hash ^ token.charCodeAt(at), GOLDEN_PRIME);
  }
  return (hash >>> 16) & (STEM_SLOTS - 1);
}

/** The tokens of a live layer with their counts and spellings. A token is forgotten with its last use. */
export class Lexicon {
  // By word id. The id of a forgotten word has a count of zero until it is given out again.
  readonly tokens: string[] = [];
  readonly counts: number[] = [];
  /** `headOf` a word, or -1 for any other token. */
  readonly heads: number[] = [];
  readonly firstForms: (Form | undefined)[] = [];
  private readonly stemSlots: number[] = [];
  private readonly invitations: boolean[] = [];

  readonly forms: (Form | undefined)[] = [];
  /** The sum of `varietyOf` its spellings. Those with a capital match none, so names do not count. */
  variety = 0;
  /** Likewise for curly apostrophes against straight ones. */
  curliness = 0;

  private readonly ids = new Map<string, number>();
  private readonly formsByText = new Map<string, Form>();
  /** Ids by the first letter of their word. An id keeps its letter when it is given out again. */
  private readonly initials: { ids: number[]; free: number[] }[] = [];
  private readonly freeFormIds: number[] = [];
  private readonly stemCounts = new Int32Array(STEM_SLOTS);

  get size(): number {
    return this.formsByText.size;
  }

  idOf(token: string): number {
    return this.ids.get(token) ?? -1;
  }

  /** The ids among which are all words that begin with a token's first letter, accented or not. */
  idsNear(token: string): readonly number[] {
    return this.initials[initialOf(token)]?.ids ?? [];
  }

  /** Uses of all words that begin as this one does. */
  stemCountOf(token: string): number {
    return this.stemCounts[stemSlotOf(token)];
  }

  /** The word's spellings, each with its uses inside a sentence. */
  *spellingsOf(word: number): Iterable<[string, number]> {
    for (let form = this.firstForms[word]; form; form = form.next) yield [normalize(form.written), form.innerUses];
  }

  use(written: string): Form {
    const form = this.formsByText.get(written) ?? this.addForm(written);
    this.count(form, 1);
    return form;
  }

  release(form: Form): void {
    this.count(form, -1);
    if (form.uses === 0) this.removeForm(form);
  }

  /** Notes, or takes back, that a form follows a word. */
  countAfter(previous: number, form: Form, change: number): void {
    if (!this.invitations[previous]) form.innerUses += change;
  }

  private count(form: Form, change: number): void {
    form.uses += change;
    this.counts[form.word] += change;
    this.stemCounts[this.stemSlots[form.word]] += change;
  }

  private addForm(slice: string): Form {
    // A slice would keep the whole text that it was cut from alive.
    const written = ` ${slice}`.slice(1);
    const token = fold(written);
    const word = this.ids.get(token) ?? this.addWord(token);
    const id = this.freeFormIds.pop() ?? this.forms.length;
    const form = { id, written, word, uses: 0, innerUses: 0, next: this.firstForms[word] };
    this.formsByText.set(written, form);
    this.curliness += curlinessOf(written);
    this.variety += varietyOf(written)?.variety ?? 0;
    return (this.forms[id] = this.firstForms[word] = form);
  }

  private removeForm(form: Form): void {
    const { id, word, written } = form;
    this.formsByText.delete(written);
    this.curliness -= curlinessOf(written);
    this.variety -= varietyOf(written)?.variety ?? 0;
    this.forms[id] = undefined;
    this.freeFormIds.push(id);
    let previous = this.firstForms[word]!;
    if (previous === form) this.firstForms[word] = form.next;
    else {
      while (previous.next !== form) previous = previous.next!;
      previous.next = form.next;
    }
    if (this.counts[word] === 0) this.removeWord(word);
  }

  private addWord(token: string): number {
    const { ids, free } = (this.initials[initialOf(token)] ??= { ids: [], free: [] });
    const id = free.pop() ?? this.tokens.length;
    if (id === this.tokens.length) ids.push(id);
    this.ids.set(token, id);
    this.tokens[id] = token;
    this.counts[id] = 0;
    this.heads[id] = isWord(token) ? headOf(token) : -1;
    this.firstForms[id] = undefined;
    this.stemSlots[id] = stemSlotOf(token);
    this.invitations[id] = invitesCapital(token);
    return id;
  }

  private removeWord(id: number): void {
    this.ids.delete(this.tokens[id]);
    this.initials[initialOf(this.tokens[id])].free.push(id);
    this.tokens[id] = '';
    this.heads[id] = -1;
  }
}

const curlinessOf = (written: string): number =>
  written.length > 1 ? Number(written.includes('’')) - Number(written.includes("'")) : 0;
