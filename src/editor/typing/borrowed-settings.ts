import { ConfigurationTarget, type Memento, Uri, workspace } from 'vscode';

/** One of the editor's settings, in one language's block of one settings file. */
export interface LanguageSetting {
  readonly languageId: string;
  readonly name: string;
  readonly target: ConfigurationTarget;
  /** The URI of the workspace folder, for a folder's own file. */
  readonly folder?: string;
}

/** A changed setting, with all that it takes to put it back. */
interface Loan extends LanguageSetting {
  readonly written: unknown;
  readonly previous: unknown;
  readonly hadBlock: boolean;
  /** A workspace's file as it was. The editor lays out anew what it writes, which version control would show. */
  readonly fileText?: string;
}

const KEY = 'borrowedSettings';

export const isSameValue = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const uriOf = ({ folder }: LanguageSetting) => (folder ? Uri.parse(folder) : undefined);

/** The language's own block. The editor's merged view would mix in blocks that name several languages. */
function blockOf(setting: LanguageSetting): Record<string, unknown> | undefined {
  const values = workspace.getConfiguration(undefined, uriOf(setting)).inspect<never>(`[${setting.languageId}]`);
  if (setting.target === ConfigurationTarget.Global) return values?.globalValue;
  return setting.target === ConfigurationTarget.Workspace ? values?.workspaceValue : values?.workspaceFolderValue;
}

export const valueOf = (setting: LanguageSetting): unknown => blockOf(setting)?.[`editor.${setting.name}`];

/** Writes a value or removes it, and then removes a block that is left empty, unless it is to be kept. */
export async function writeSetting(setting: LanguageSetting, value: unknown, keepBlock = false): Promise<void> {
  const { languageId, name, target } = setting;
  const uri = uriOf(setting);
  await workspace.getConfiguration('editor', { languageId, uri }).update(name, value, target, true);
  if (keepBlock || !isSameValue(blockOf(setting), {})) return;
  await workspace.getConfiguration(undefined, uri).update(`[${languageId}]`, undefined, target);
}

function sharedFileOf(setting: LanguageSetting): Uri | undefined {
  if (setting.target === ConfigurationTarget.Global) return undefined;
  const inFolder = (folder: Uri) => Uri.joinPath(folder, '.vscode', 'settings.json');
  const folder = uriOf(setting);
  return folder ? inFolder(folder) : (workspace.workspaceFile ?? inFolder(workspace.workspaceFolders![0].uri));
}

const readText = async (file: Uri) =>
  new TextDecoder('utf-8', { ignoreBOM: true }).decode(await workspace.fs.readFile(file));

async function restoreLayout(file: Uri, original: string): Promise<void> {
  const [now, before] = [await readText(file), original].map((text) => text.replace(/\s/g, ''));
  if (now === before) await workspace.fs.writeFile(file, new TextEncoder().encode(original));
}

/** Settings that Foreword has changed for a while. What they were is stored, so that any later window can restore it. */
export class BorrowedSettings {
  constructor(private readonly state: Memento) {}

  private get loans(): Loan[] {
    return this.state.get(KEY, []);
  }

  has({ languageId, name, folder }: LanguageSetting): boolean {
    return this.loans.some((loan) => loan.languageId === languageId && loan.name === name && loan.folder === folder);
  }

  async set(setting: LanguageSetting, written: unknown): Promise<void> {
    const file = sharedFileOf(setting);
    const fileText = file && file.scheme !== 'untitled' ? await readText(file) : undefined;
    const loan: Loan = { ...setting, written, previous: valueOf(setting), hadBlock: !!blockOf(setting), fileText };
    await this.state.update(KEY, [...this.loans, loan]);
    await writeSetting(setting, written);
  }

  /** Restores all but some languages, the latest change first. A value that the writer has changed since is theirs. */
  async restore(except: readonly string[]): Promise<void> {
    for (const loan of this.loans.filter(({ languageId }) => !except.includes(languageId)).reverse()) {
      if (isSameValue(valueOf(loan), loan.written)) {
        await writeSetting(loan, loan.previous, loan.hadBlock);
        if (loan.fileText) await restoreLayout(sharedFileOf(loan)!, loan.fileText);
      }
      const others = this.loans.filter((other) => !isSameValue(other, loan));
      await this.state.update(KEY, others);
    }
  }
}
