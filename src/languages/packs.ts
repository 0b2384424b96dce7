import type { FilterData } from './filter-data';
import type { LanguageData } from './language-data';
import { readPacks } from './pack-files';
import type { PrivateData } from './private-data';

/** A pack's id, which is its language's ISO 639 code and the name of its folder in models/. */
export type Language = string;

/** All that Foreword knows of one language, apart from the weights of its models. */
export interface Pack {
  readonly id: Language;
  readonly hasNetwork: boolean;
  readonly language: LanguageData;
  readonly filter: FilterData;
  readonly private: PrivateData;
}

export const PACKS = readPacks() as unknown as readonly Pack[];
export const LANGUAGES: readonly Language[] = PACKS.map(({ id }) => id);

export const DEFAULT_LANGUAGE: Language = 'en';

export const packOf = (language: Language | undefined): Pack | undefined => PACKS.find(({ id }) => id === language);

/** Paths from the root of the installation. */
export const modelFileOf = (language: Language): string => `models/${language}/model.fwm`;
export const networkFileOf = (language: Language): string => `models/${language}/network.fwn`;
