import { Uri, workspace } from 'vscode';
import type { Analyzer } from '../../explorer/host';
import type { PageChoices } from '../../explorer/protocol';
import type { Rules } from '../../workspace/rules';
import { modelFileAt } from '../models/in-use';
import type { InstalledModel } from '../models/installed';
import { sourcesOf } from '../models/sources';
import type { Session } from '../session';
import { currentRules } from '../workspace/rules';

/** The paths of those that are on a disk. */
export const pathsOf = (uris: readonly Uri[]): string[] =>
  uris.filter(({ scheme }) => scheme === 'file').map(({ fsPath }) => fsPath);

const choiceOf = async ({ name, uri, speaks }: InstalledModel) => ({
  id: uri.toString(),
  name,
  state: `${speaks} ${(await modelFileAt(uri)).version}`,
});

/** The models and corpora that the explorer can be pointed at. */
export class Catalogue {
  constructor(private readonly session: Session) {}

  async list(): Promise<Pick<PageChoices, 'models' | 'corpora'>> {
    const engine = await this.session.engine();
    const { context, installed } = this.session;
    const own = await installed.list();
    const languageNames = new Intl.DisplayNames('en', { type: 'language' });
    const bundled = (await engine.bundledModels()).map(({ language, path }) => ({
      name: `Bundled ${languageNames.of(language)} model`,
      id: Uri.joinPath(context.extensionUri, path).toString(),
    }));
    const corpora = [
      { name: 'This workspace', uris: workspace.workspaceFolders?.map(({ uri }) => uri) ?? [] },
      ...own.map(({ name, card }) => ({
        name: `Sources of “${name}”`,
        uris: card ? sourcesOf(card) : [],
      })),
    ];
    return {
      models: [...(await Promise.all(own.map(choiceOf))), ...bundled],
      corpora: corpora
        .map(({ name, uris }) => ({ name, paths: pathsOf(uris) }))
        .filter(({ paths }) => paths.length > 0),
    };
  }

  /** The analyses of the command line, less what training would leave out. */
  async analyzer(): Promise<Analyzer> {
    const analyzer = await this.session.platform.loadAnalyzer!();
    return {
      stats: async (request, controls) =>
        analyzer.stats({ ...request, rules: await this.rulesFor(request.corpus) }, controls),
      evaluate: async (request, controls) =>
        analyzer.evaluate({ ...request, rules: await this.rulesFor(analyzer.inputsOf(request)) }, controls),
    };
  }

  /** A model's sources that lie outside the workspace are read under the exclusions that it remembers. */
  private async rulesFor(paths: readonly string[]): Promise<Rules> {
    const sources = paths.map((path) => Uri.file(path));
    const outside = pathsOf(sources.filter((source) => !workspace.getWorkspaceFolder(source)));
    const remembered = (await this.session.installed.list()).flatMap(({ card }) =>
      card?.rules && pathsOf(sourcesOf(card)).some((path) => outside.includes(path)) ? card.rules : [],
    );
    return [...remembered, ...currentRules(sources)];
  }
}
