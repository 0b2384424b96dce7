import { FileSystemError, type LogOutputChannel, Uri, workspace } from 'vscode';
import { causeOf } from '../../corpus/failure';
import { modelFileOf, networkFileOf } from '../../languages/packs';
import { ensure, LIMITS } from '../../ngram/format';
import type { Model } from '../../ngram/model';
import { Network } from '../../neural/lstm/network';
import { PackedModel } from '../../ngram/packed';
import type { Predictor } from '../../predict/predictor';
import type { Bundle } from '../../predict/shelf';
import type { Decoder } from '../decoding/decoder';
import { statOf } from '../files';
import { setting } from '../settings';
import type { InstalledModel, Library } from './library';

/** One version of a file, and what came of loading it. */
interface Loaded {
  readonly model?: Model;
  readonly failure?: string;
}

const isMissing = (error: unknown): boolean => error instanceof FileSystemError && error.code === 'FileNotFound';

/** Reads models, decodes them off this thread, and remembers why any could not be used. */
export class ModelLoader {
  private readonly bundledFailures: string[] = [];
  private own = new Map<string, Loaded>();
  private lastUse = Promise.resolve();

  constructor(
    private readonly extension: Uri,
    private readonly decoder: Decoder,
    private readonly log: LogOutputChannel,
    private readonly changed: () => void,
  ) {}

  readonly bundle: Bundle = {
    model: (language) => this.read(Uri.joinPath(this.extension, modelFileOf(language))),
    network: async (language) => {
      const uri = Uri.joinPath(this.extension, networkFileOf(language));
      if (!(await statOf(uri))) return undefined;
      const kernels = await workspace.fs.readFile(Uri.joinPath(this.extension, 'dist', 'inference.wasm'));
      return new Network(await this.decoder.run('network', await workspace.fs.readFile(uri), kernels));
    },
    failed: (error) => {
      this.bundledFailures.push(this.report(`A bundled model did not load, so reinstall Foreword. ${causeOf(error)}`));
      this.changed();
    },
  };

  get failures(): string[] {
    return [...this.bundledFailures, ...[...this.own.values()].flatMap(({ failure }) => failure ?? [])];
  }

  /** An error's message names the file and the cause. */
  async read(uri: Uri): Promise<Model> {
    try {
      ensure((await workspace.fs.stat(uri)).size <= LIMITS.fileBytes, 'too large');
      return new PackedModel(await this.decoder.run('model', await workspace.fs.readFile(uri)));
    } catch (error) {
      throw new Error(`${uri.fsPath}: ${isMissing(error) ? 'there is no such file' : causeOf(error)}`, { cause: error });
    }
  }

  /** Gives the predictor the library's models that speak here. Calls take turns, so the last one has the last word. */
  use(library: Library, predictor: Predictor): Promise<void> {
    return (this.lastUse = this.lastUse
      .then(async () => {
        this.own = await this.load((await library.list()).filter(({ speaks }) => speaks));
        const models = [...this.own.values()].flatMap(({ model }) => model ?? []);
        predictor.useModels(models, !setting('blend'));
        this.changed();
      })
      .catch((error: Error) => this.log.error(error)));
  }

  private async load(models: readonly InstalledModel[]): Promise<Map<string, Loaded>> {
    const loaded = new Map<string, Loaded>();
    for (const { name, uri } of models) {
      const stat = await statOf(uri);
      const version = `${uri.toString()} ${stat?.mtime} ${stat?.size}`;
      const outcome =
        this.own.get(version) ??
        (await this.read(uri).then(
          (model) => ({ model }),
          (error) => ({ failure: this.report(`Carrying on without “${name}”. ${causeOf(error)}`) }),
        ));
      loaded.set(version, outcome);
    }
    return loaded;
  }

  private report(failure: string): string {
    this.log.error(failure);
    return failure;
  }
}
