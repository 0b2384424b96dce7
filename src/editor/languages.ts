import type { TextDocument } from 'vscode';
import { syntaxOfLanguage } from '../text/prose/syntax';
import type { Syntax } from '../text/prose/view';
import { setting } from './settings';

interface ProseLanguage {
  readonly name: string;
  readonly extensions: readonly string[];
}

/** By the editor's language id. */
const PROSE_LANGUAGES = new Map<string, ProseLanguage>([
  ['markdown', { name: 'Markdown', extensions: ['md', 'markdown', 'mdown', 'mkd'] }],
  ['plaintext', { name: 'plain text', extensions: ['txt', 'text'] }],
  ['git-commit', { name: 'commit messages', extensions: [] }],
  ['scminput', { name: 'the commit box', extensions: [] }],
  ['mdx', { name: 'MDX', extensions: ['mdx'] }],
  ['quarto', { name: 'Quarto', extensions: ['qmd'] }],
  ['rmd', { name: 'R Markdown', extensions: ['rmd'] }],
  ['latex', { name: 'LaTeX', extensions: ['tex', 'ltx'] }],
]);

/** Parts of the editor that call themselves plain text, but are no place to write in. */
const NOT_DOCUMENTS = ['output', 'debug', 'chatSessionInput'];

export const nameOfLanguage = (language: string): string => PROSE_LANGUAGES.get(language)?.name ?? language;

export function languageOfPath(path: string): string | undefined {
  const extension = /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? '';
  for (const [language, { extensions }] of PROSE_LANGUAGES) if (extensions.includes(extension)) return language;
  return undefined;
}

export function syntaxOf(language: string, path: string): Syntax {
  // The editor takes MDX, Quarto and R Markdown for plain text until an extension teaches it better.
  const untaught = language === 'plaintext' && /\.(mdx|qmd|rmd)$/i.test(path);
  return syntaxOfLanguage(untaught ? languageOfPath(path)! : language);
}

export const isListed = (language: string): boolean => setting('languages').includes(language);

/** Whether a language is one that Foreword serves, or is meant for. */
export const concernsForeword = (language: string): boolean => PROSE_LANGUAGES.has(language) || isListed(language);

/** Whether Foreword is switched on for a document. */
export const isServed = ({ languageId, uri }: TextDocument): boolean =>
  isListed(languageId) && !NOT_DOCUMENTS.includes(uri.scheme) && setting('enabled', uri);
