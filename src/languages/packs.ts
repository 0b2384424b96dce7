import languages from '../../models/languages.json';
import type { FilterData } from './filter-data';
import type { LanguageData } from './language-data';
import { readPacks } from './pack-files';
import type { PrivateData } from './private-data';

/** A pack's id, which is its language's ISO 639 code and the name of its folder in models/. */
export type Language = string;

/** A pack's casing.json: for a spelling that is not its word's usual one, the words after which it is, with spaces between. */
export type CasingData = Readonly<Record<string, string>>;

/** All that Foreword knows of one language, apart from the weights of its models. */
export interface Pack {
  readonly id: Language;
  readonly hasNetwork: boolean;
  readonly language: LanguageData;
  readonly casing?: CasingData;
  readonly filter: FilterData;
  readonly private: PrivateData;
}

export const PACKS = readPacks() as unknown as readonly Pack[];
export const LANGUAGES: readonly Language[] = PACKS.map(({ id }) => id);
/** What a text is taken for when nothing says otherwise. */
export const DEFAULT_LANGUAGE: Language = languages.default;

export const packOf = (language: Language | undefined): Pack | undefined => PACKS.find(({ id }) => id === language);

/** Paths from the root of the installation. */
export const modelFileOf = (language: Language): string => `models/${language}/model.fwm`;
export const networkFileOf = (language: Language): string => `models/${language}/network.fwn`;
