import type { Syntax } from './view';

const SYNTAXES = new Map<string, Syntax>([
  ['markdown', 'markdown'],
  ['quarto', 'markdown'],
  ['rmd', 'markdown'],
  ['mdx', 'mdx'],
  ['latex', 'latex'],
  ['git-commit', 'commit'],
  ['scminput', 'commit'],
]);

/** How to read a language, by the editor's id for it. Any other is read as plain text. */
export const syntaxOfLanguage = (languageId: string): Syntax => SYNTAXES.get(languageId) ?? 'plain';
