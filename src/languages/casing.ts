import { type Language, packOf } from './packs';

const indexes = new Map<Language | undefined, ReadonlyMap<string, string>>();

function indexOf(language: Language | undefined): ReadonlyMap<string, string> {
  let index = indexes.get(language);
  if (!index) {
    const entries = Object.entries(packOf(language)?.casing ?? {}).flatMap(([spelling, predecessors]) =>
      predecessors.split(' ').map((previous) => [`${previous} ${spelling.toLowerCase()}`, spelling] as const),
    );
    indexes.set(language, (index = new Map(entries)));
  }
  return index;
}

/** How a token is spelled after a word as that is written, if the pack knows the pair as an exception to its usual case. */
export const spellingAfter = (language: Language | undefined, previous: string, token: string): string | undefined =>
  indexOf(language).get(`${previous} ${token}`);
