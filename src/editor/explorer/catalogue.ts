import { Uri, workspace } from 'vscode';
import type { Choices } from '../../explorer/protocol';
import { Predictor } from '../../predict/predictor';
import { LANGUAGES, modelFileOf } from '../../languages/packs';
import { statOf } from '../files';
import type { Session } from '../session';

/** The paths of those that are on a disk. */
export const pathsOf = (uris: readonly Uri[]): string[] =>
  uris.filter(({ scheme }) => scheme === 'file').map(({ fsPath }) => fsPath);

/** The models and corpora that the explorer can be pointed at. */
export class Catalogue {
  /** Only the last model picked stays in memory. */
  private last: { readonly version: string; readonly predictor: Promise<Predictor> } | undefined;

  constructor(private readonly session: Session) {}

  async list(): Promise<Pick<Choices, 'models' | 'corpora'>> {
    const { context, library } = this.session;
    const own = await library.list();
    const languageNames = new Intl.DisplayNames('en', { type: 'language' });
    const bundled = LANGUAGES.map((language) => ({
      name: `Bundled ${languageNames.of(language)} model`,
      uri: Uri.joinPath(context.extensionUri, modelFileOf(language)),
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

  /** A predictor that gives one model's plain backoff order. */
  async alone(id: string): Promise<Predictor> {
    const { models } = this.session;
    const uri = Uri.parse(id);
    const version = `${id} ${(await statOf(uri))?.mtime}`;
    if (this.last?.version !== version) {
      const predictor = models.read(uri).then((model) => {
        const made = new Predictor(models.bundle);
        made.useModels([model], true);
        return made;
      });
      this.last = { version, predictor };
    }
    const predictor = await this.last.predictor;
    predictor.preferences = { ...this.session.predictor.preferences, adapt: false };
    return predictor;
  }
}
