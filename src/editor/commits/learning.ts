import { Disposable, type LogOutputChannel, type TextDocument, workspace } from 'vscode';
import { isAbort } from '../../engine/api';
import { syntaxOf } from '../../text/file-types';
import { admittedIn } from '../../workspace/admitted';
import type { FileSystem } from '../../workspace/file-system';
import type { Copy } from '../documents';
import { pathOf } from '../file-system';
import { setting } from '../settings';
import { currentRules } from '../workspace/rules';
import { type GitRepository, historyOf, repositoryOf, stagedFilesOf, stagedPathsOf } from './git';

/** Past this many, the change is an import or a reformatting, and its names say nothing. */
const MOST_PATHS = 200;

/** What an engine's copy of a commit message has been told. */
interface Told {
  readonly copy: Copy;
  /** The commit whose history it has. */
  head?: string;
  isCurrent: boolean;
  telling?: Promise<void>;
  listener?: Disposable;
}

const learnsFromGit = (): boolean => workspace.isTrusted && setting('adapt') && setting('learnFromWorkspace');

/** Tells each commit message that is being written of its repository's history and staged change. */
export class CommitLearning {
  private readonly told = new Map<TextDocument, Told>();
  private readonly listeners = Disposable.from(
    workspace.onDidCloseTextDocument((document) => this.forget(document)),
    // What a setting now excludes must not be offered even once more.
    workspace.onDidChangeConfiguration((event) => {
      if (
        !['foreword', 'files.exclude', 'search.exclude', 'git.enabled'].some((name) => event.affectsConfiguration(name))
      )
        return;
      for (const document of this.told.keys()) this.forget(document);
    }),
  );

  constructor(
    private readonly files: FileSystem,
    private readonly log: LogOutputChannel,
    /** Closes the engine's copy of a document, with all that it has learned. */
    private readonly close: (document: TextDocument) => void,
  ) {}

  /** Called at each key. Git is asked only if the repository has changed since, and no suggestion waits for it. */
  follow(document: TextDocument, copy: Copy): void {
    if (syntaxOf(document.languageId) !== 'commit' || !learnsFromGit()) return;
    let told = this.told.get(document);
    if (told?.copy !== copy) {
      told?.listener?.dispose();
      this.told.set(document, (told = { copy, isCurrent: false }));
    }
    if (told.isCurrent || told.telling) return;
    told.telling = this.tell(document, told)
      .catch((error: Error) => void (isAbort(error) || this.log.warn(`Did not learn from Git: ${error.message}`)))
      .finally(() => (told.telling = undefined));
  }

  dispose(): void {
    this.listeners.dispose();
    for (const { listener } of this.told.values()) listener?.dispose();
  }

  private forget(document: TextDocument): void {
    const told = this.told.get(document);
    told?.listener?.dispose();
    if (this.told.delete(document)) this.close(document);
  }

  private async tell(document: TextDocument, told: Told): Promise<void> {
    const repository = await repositoryOf(document, this.files);
    if (!repository || this.told.get(document) !== told) return;
    told.isCurrent = true;
    told.listener ??= this.watch(repository, document, told);
    const { engine, id } = told.copy;
    const paths = [...stagedPathsOf(repository)].slice(0, MOST_PATHS);
    const admitted = await admittedIn(
      this.files,
      currentRules([repository.rootUri]),
      pathOf(repository.rootUri),
      paths.flat(),
    );
    if (!admitted || !setting('enabled', repository.rootUri)) return;
    // The history comes first, since a habit is wanted at the first keys.
    const head = repository.state.HEAD?.commit;
    if (head !== told.head) await engine.learnRepository(id, { history: await historyOf(repository) });
    told.head = head;
    const wanted = paths.filter((names) => names.every((name) => admitted.includes(name)));
    await engine.learnRepository(id, { staged: await stagedFilesOf(repository, wanted) });
  }

  /** Git reports every save. Only a commit, or a file that is staged or unstaged, is followed before the next key. */
  private watch(repository: GitRepository, document: TextDocument, told: Told): Disposable {
    const outline = () => JSON.stringify([repository.state.HEAD?.commit, ...stagedPathsOf(repository)]);
    let last = outline();
    return repository.state.onDidChange(() => {
      told.isCurrent = false;
      if (last !== (last = outline())) this.follow(document, told.copy);
    });
  }
}
