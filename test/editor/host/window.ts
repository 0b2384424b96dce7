import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import type { Running } from '../../../src/editor/start';
import { eventually } from '../driver/eventually';

export const CURSOR = '▮';
const { token } = new vscode.CancellationTokenSource();

const running = async (): Promise<Running> => (await vscode.extensions.getExtension('foreword.foreword')!.activate())();
export const session = async () => (await running()).session;
export const engine = async () => (await session()).engine();
export const run = <Result>(command: string, ...input: unknown[]) =>
  vscode.commands.executeCommand<Result>(`foreword.${command}`, ...input);

export const inWorkspace = (path: string) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, path);

export async function put(path: string, content: string | Uint8Array): Promise<vscode.Uri> {
  await vscode.workspace.fs.writeFile(inWorkspace(path), Buffer.from(content));
  return inWorkspace(path);
}

export async function show(document: vscode.TextDocument, offset = document.getText().length) {
  const cursor = document.positionAt(offset);
  const editor = await vscode.window.showTextDocument(document, { selection: new vscode.Range(cursor, cursor) });
  await eventually(() => assert.ok(vscode.window.activeTextEditor?.selection.active.isEqual(cursor)));
  return editor;
}

/** Opens an untitled document, with the cursor at its mark. */
export async function write(marked: string, language = 'markdown'): Promise<vscode.TextEditor> {
  const document = await vscode.workspace.openTextDocument({ language, content: marked.replace(CURSOR, '') });
  return show(document, marked.indexOf(CURSOR));
}

/** Every provider's items, as the editor gathers them. */
export async function allItems(document: vscode.TextDocument, position: vscode.Position) {
  const command = 'vscode.executeCompletionItemProvider';
  return (await vscode.commands.executeCommand<vscode.CompletionList>(command, document.uri, position)).items;
}

export const labelOf = ({ label }: vscode.CompletionItem) => (typeof label === 'string' ? { label } : label);
export const isOurs = (item: vscode.CompletionItem) => !!labelOf(item).description?.includes('% ·');

export const itemsIn = async ({ document, selection }: vscode.TextEditor) =>
  (await allItems(document, selection.active)).filter(isOurs);
export const wordsIn = async (editor: vscode.TextEditor) => (await itemsIn(editor)).map((item) => labelOf(item).label);

export async function wordsAt(marked: string, language?: string): Promise<string[]> {
  return wordsIn(await write(marked, language));
}

/** The editor has no command that returns ghost text, so this asks the provider. */
export async function ghostItems(
  document: vscode.TextDocument,
  position: vscode.Position,
  context: Partial<vscode.InlineCompletionContext> = {},
): Promise<vscode.InlineCompletionItem[]> {
  const usual = { triggerKind: vscode.InlineCompletionTriggerKind.Automatic, selectedCompletionInfo: undefined };
  const provider = (await running()).ghostText;
  const items = await provider.provideInlineCompletionItems(document, position, { ...usual, ...context }, token);
  return (items ?? []) as vscode.InlineCompletionItem[];
}

/** Asks the provider, which is much quicker than asking the editor. */
export async function listItems(document: vscode.TextDocument, position: vscode.Position) {
  const context = { triggerKind: vscode.CompletionTriggerKind.Invoke, triggerCharacter: undefined };
  const list = await (await running()).list.provideCompletionItems(document, position, token, context);
  return (list as vscode.CompletionList | undefined)?.items ?? [];
}

export async function ghostsIn(editor: vscode.TextEditor, context?: Partial<vscode.InlineCompletionContext>) {
  return (await ghostItems(editor.document, editor.selection.active, context)).map(({ insertText }) => insertText);
}

const changed: (() => PromiseLike<void>)[] = [];

export async function configure(name: string, value: unknown, global = true, languageId?: string): Promise<void> {
  const update = (to: unknown) =>
    vscode.workspace
      .getConfiguration(undefined, languageId ? { languageId } : null)
      .update(name, to, global, !!languageId);
  changed.push(() => update(undefined));
  await update(value);
}

/** Closes every editor unsaved, and takes back what `configure` did. */
export async function tidy(): Promise<void> {
  while (vscode.window.tabGroups.all.some(({ tabs }) => tabs.length > 0)) {
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  }
  for (const undo of changed.splice(0)) await undo();
}

/** Collects what the extension logs as an error, until the returned function is called. */
export async function watchErrors(): Promise<() => unknown[]> {
  const { log } = await session();
  const { error } = log;
  const errors: unknown[] = [];
  log.error = (message) => errors.push(message);
  return () => ((log.error = error), errors);
}
