import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { type IGrammar, type IOnigLib, type IRawGrammar, Registry } from 'vscode-textmate';
import { languageIdOf, sourceLanguageOf, type SourceSyntax } from './languages';

/** Where the build puts the grammars, from the root of the installation. */
export const GRAMMARS_FOLDER = 'dist/grammars';

/** All that it takes to read one programming language. */
export interface SourceGrammar {
  readonly id: string;
  /** Missing if none is bundled. */
  readonly tokenizer: IGrammar | undefined;
}

/** The bundled grammar of PHP knows only what lies between its tags. The rest of a file is HTML. */
const PHP_PAGE = {
  scopeName: 'text.html.php',
  patterns: [{ include: 'text.html.basic' }],
  injections: {
    'L:text.html.php - meta.embedded.php': {
      patterns: [
        { name: 'meta.embedded.php', begin: '<\\?(?i:php|=)', end: '\\?>', patterns: [{ include: 'source.php' }] },
      ],
    },
  },
} as unknown as IRawGrammar;

/** Loads a language's TextMate grammar, and the engine for its regular expressions, when they are first needed. */
export class SourceGrammars {
  private readonly loaded = new Map<SourceSyntax, Promise<SourceGrammar>>();
  private expressions: Promise<IOnigLib> | undefined;

  constructor(private readonly readInstalled: (path: string) => Promise<Uint8Array>) {}

  of(syntax: SourceSyntax): Promise<SourceGrammar> {
    if (!this.loaded.has(syntax)) this.loaded.set(syntax, this.load(languageIdOf(syntax)));
    return this.loaded.get(syntax)!;
  }

  private async load(id: string): Promise<SourceGrammar> {
    const names = sourceLanguageOf(id)?.grammars ?? [];
    if (names.length === 0) return { id, tokenizer: undefined };
    const files = await Promise.all(names.map((name) => this.read(`${name}.json`)));
    const grammars = files.map((bytes) => JSON.parse(new TextDecoder().decode(bytes)) as IRawGrammar);
    if (id === 'php') grammars.unshift(PHP_PAGE);
    // No other grammar is found, so the SQL or HTML in a string stays a string.
    const registry = new Registry({
      onigLib: (this.expressions ??= this.loadExpressions()),
      loadGrammar: (scope) => Promise.resolve(grammars.find(({ scopeName }) => scopeName === scope)),
    });
    return { id, tokenizer: (await registry.loadGrammar(grammars[0].scopeName))! };
  }

  private async loadExpressions(): Promise<IOnigLib> {
    await loadWASM(await this.read('onig.wasm'));
    return { createOnigScanner, createOnigString };
  }

  private read(name: string): Promise<Uint8Array> {
    const path = `${GRAMMARS_FOLDER}/${name}`;
    return this.readInstalled(path).catch((cause: Error) => {
      throw new Error(`${path}: ${cause.message}`, { cause });
    });
  }
}
