import type { TextDocument } from 'vscode';
import { fileTypeOf, languageOf } from '../text/file-types';
import { COMMENTED_LANGUAGES, sourceLanguageOf } from '../text/source/languages';
import { setting, suggestsInComments, withComments } from './settings';

/** Parts of the editor that call themselves plain text, but are no place to write in. */
const NOT_DOCUMENTS = ['output', 'debug', 'chatSessionInput'];

export const nameOfLanguage = (language: string): string => fileTypeOf(language)?.name ?? language;

export const languageOfDocument = ({ languageId, uri }: TextDocument): string => languageOf(languageId, uri.path);

export const isProgramming = (language: string): boolean => !!sourceLanguageOf(language);

/** Whether Foreword is on for a language, by its name or as one of all the programming languages. */
export const isListed = (language: string): boolean =>
  setting('languages').includes(language) || (COMMENTED_LANGUAGES.includes(language) && suggestsInComments(language));

export const listedLanguages = (): string[] => [
  ...new Set([...setting('languages'), ...withComments(COMMENTED_LANGUAGES)]),
];

/** Whether a language is one that Foreword serves, or is meant for. */
export const concernsForeword = (language: string): boolean => !!fileTypeOf(language) || isListed(language);

/** Whether Foreword is switched on for a document. */
export const isServed = (document: TextDocument): boolean =>
  isListed(languageOfDocument(document)) &&
  !NOT_DOCUMENTS.includes(document.uri.scheme) &&
  setting('enabled', document.uri);
