import { Uri, workspace } from 'vscode';
import type { Choices } from '../../explorer/protocol';
import type { Session } from '../session';

/** The paths of those that are on a disk. */
export const pathsOf = (uris: readonly Uri[]): string[] =>
  uris.filter(({ scheme }) => scheme === 'file').map(({ fsPath }) => fsPath);

/** The models and corpora that the explorer can be pointed at. */
export class Catalogue {
  constructor(private readonly session: Session) {}

  async list(): Promise<Pick<Choices, 'models' | 'corpora'>> {
    const { context, library } = this.session;
    const own = await library.list();
    const engine = await this.session.engine();
    const languageNames = new Intl.DisplayNames('en', { type: 'language' });
    const bundled = (await engine.bundledModels()).map(({ language, path }) => ({
      name: `Bundled ${languageNames.of(language)} model`,
      uri: Uri.joinPath(context.extensionUri, path),
    }));
    const corpora = [
      { name: 'This workspace', uris: workspace.workspaceFolders?.map(({ uri }) => uri) ?? [] },
      ...own.map(({ name, card }) => ({
        name: `Sources of “${name}”`,
        uris: card?.sources.map((source) => Uri.parse(source)) ?? [],
      })),
    ];
    return {
      models: [...own, ...bundled].map(({ name, uri }) => ({ id: uri.toString(), name })),
      corpora: corpora
        .map(({ name, uris }) => ({ name, paths: pathsOf(uris) }))
        .filter(({ paths }) => paths.length > 0),
    };
  }
}
