import type { Syntax } from './prose/view';
import { sourceLanguageOf, sourceLanguageOfPath, type SourceSyntax } from './source/languages';

export interface FileType {
  /** The editor's id for it. */
  readonly id: string;
  readonly name: string;
  readonly syntax: Syntax;
  readonly extensions: readonly string[];
}

/** The kinds of text that Foreword is meant for, whether they are typed, learned from or trained on. */
export const FILE_TYPES: readonly FileType[] = [
  { id: 'markdown', name: 'Markdown', syntax: 'markdown', extensions: ['md', 'markdown', 'mdown', 'mkd'] },
  { id: 'plaintext', name: 'plain text', syntax: 'plain', extensions: ['txt', 'text'] },
  { id: 'git-commit', name: 'commit messages', syntax: 'commit', extensions: [] },
  { id: 'scminput', name: 'the commit box', syntax: 'commit', extensions: [] },
  { id: 'mdx', name: 'MDX', syntax: 'mdx', extensions: ['mdx'] },
  { id: 'quarto', name: 'Quarto', syntax: 'markdown', extensions: ['qmd'] },
  { id: 'rmd', name: 'R Markdown', syntax: 'markdown', extensions: ['rmd'] },
  { id: 'latex', name: 'LaTeX', syntax: 'latex', extensions: ['tex', 'ltx'] },
  { id: 'restructuredtext', name: 'reStructuredText', syntax: 'rst', extensions: ['rst'] },
  { id: 'asciidoc', name: 'AsciiDoc', syntax: 'asciidoc', extensions: ['adoc', 'asciidoc'] },
  { id: 'org', name: 'Org', syntax: 'org', extensions: ['org'] },
];

export const fileTypeOf = (languageId: string): FileType | undefined => FILE_TYPES.find(({ id }) => id === languageId);

export const extensionsOf = (syntax: Syntax): string[] =>
  FILE_TYPES.flatMap((type) => (type.syntax === syntax ? type.extensions : []));

/** The editor takes a file for plain text until an extension teaches it the language. This knows it all the same. */
export function languageOf(languageId: string, path = ''): string {
  return (languageId === 'plaintext' && sourceLanguageOfPath(path)?.id) || languageId;
}

/** How to read a document, by the editor's id for its language. One that is in no table is read as plain text. */
export function syntaxOf(languageId: string, path = ''): Syntax | SourceSyntax {
  const source = sourceLanguageOf(languageOf(languageId, path));
  if (source) return `source:${source.id}`;
  // The editor takes these for plain text until an extension teaches it better.
  const untaught =
    languageId === 'plaintext' ? /\.(mdx|qmd|rmd|rst|adoc|asciidoc|org)$/i.exec(path)?.[1].toLowerCase() : undefined;
  const type = untaught ? FILE_TYPES.find(({ extensions }) => extensions.includes(untaught)) : fileTypeOf(languageId);
  return type?.syntax ?? 'plain';
}
