import type { TextDocument } from 'vscode';
import { fileTypeOf } from '../text/file-types';
import { setting } from './settings';

/** Parts of the editor that call themselves plain text, but are no place to write in. */
const NOT_DOCUMENTS = ['output', 'debug', 'chatSessionInput'];

export const nameOfLanguage = (language: string): string => fileTypeOf(language)?.name ?? language;

export const isListed = (language: string): boolean => setting('languages').includes(language);

/** Whether a language is one that Foreword serves, or is meant for. */
export const concernsForeword = (language: string): boolean => !!fileTypeOf(language) || isListed(language);

/** Whether Foreword is switched on for a document. */
export const isServed = ({ languageId, uri }: TextDocument): boolean =>
  isListed(languageId) && !NOT_DOCUMENTS.includes(uri.scheme) && setting('enabled', uri);
