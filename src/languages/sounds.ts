import { type Language, packOf } from './packs';
import { wordsIn } from './words';

/** How a language can be spelled by ear. */
export interface Sounds {
  /** For each spelling, the others that can sound the same. */
  readonly alike: ReadonlyMap<string, readonly string[]>;
  readonly longest: number;
  readonly vowels: ReadonlySet<number>;
}

const known = new Map<Language | undefined, Sounds>();

function read(language: Language | undefined): Sounds {
  const { sounds = [], vowels = '' } = packOf(language)?.language ?? {};
  const alike = new Map<string, string[]>();
  for (const group of sounds.map((spellings) => wordsIn(spellings))) {
    for (const spelling of group)
      alike.set(
        spelling,
        [...new Set([...(alike.get(spelling) ?? []), ...group])].filter((one) => one !== spelling),
      );
  }
  return {
    alike,
    longest: Math.max(0, ...[...alike.keys()].map(({ length }) => length)),
    vowels: new Set([...vowels].map((vowel) => vowel.charCodeAt(0))),
  };
}

export function soundsOf(language: Language | undefined): Sounds {
  let sounds = known.get(language);
  if (!sounds) known.set(language, (sounds = read(language)));
  return sounds;
}
