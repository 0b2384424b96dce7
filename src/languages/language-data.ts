/** A pack's language.json. */
export type LanguageData = object;
