import type { FilterData, Pattern } from '../../languages/filter-data';
import { type Language, packOf, PACKS } from '../../languages/packs';
import { TokenPattern } from './pattern';
import { WordSet } from './word-set';

export interface Gender {
  readonly stated: readonly TokenPattern[];
  /** With what states it. */
  readonly cues: readonly TokenPattern[];
}

/** A pack's filter.json, ready to match. */
export class FilterRules {
  readonly offensive: WordSet;
  readonly ordinary: WordSet;
  readonly sensitive: readonly TokenPattern[];
  readonly phrases: readonly TokenPattern[];
  readonly harmless: readonly TokenPattern[];
  readonly genders: readonly Gender[];
  readonly ungendered: WordSet;
  private readonly sets = new Map<string, WordSet>();

  constructor(private readonly data: FilterData) {
    const compile = (patterns: readonly Pattern[]) =>
      patterns.map((pattern) => new TokenPattern(pattern, (entries) => this.setOf(entries)));
    this.offensive = new WordSet(data.offensive);
    this.ordinary = new WordSet(data.ordinary);
    this.sensitive = compile(Object.values(data.sensitive).flat());
    this.phrases = compile(Object.values(data.phrases).flat());
    this.harmless = compile(data.harmless);
    this.genders = Object.values(data.genders).map(({ stated, cues }) => ({
      stated: compile(stated),
      cues: compile([...stated, ...cues]),
    }));
    this.ungendered = this.setOf(data.ungendered.join(' '));
  }

  /** The words of some entries, which may name this pack's classes. */
  setOf(entries: string): WordSet {
    let set = this.sets.get(entries);
    if (!set) {
      const ofClass = entries[0] === '@' ? this.data.classes[entries.slice(1)] : undefined;
      if (!ofClass && /^@\S+$/.test(entries)) throw new Error(`there is no class ${entries}`);
      this.sets.set(entries, (set = new WordSet(ofClass ?? [entries], (name) => this.setOf(`@${name}`))));
    }
    return set;
  }
}

const compiled = new Map<Language, FilterRules>();

export function rulesOf(language: Language): FilterRules {
  let rules = compiled.get(language);
  try {
    if (!rules) compiled.set(language, (rules = new FilterRules(packOf(language)!.filter)));
  } catch (cause) {
    throw new Error(`models/${language}/filter.json: ${(cause as Error).message}`, { cause });
  }
  return rules;
}

/** Text in no known language may be a few odd words of any, so there every pack's rules hold. */
export const rulesFor = (language: Language | undefined): FilterRules[] =>
  language ? [rulesOf(language)] : PACKS.map(({ id }) => rulesOf(id));
