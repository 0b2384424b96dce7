import { Disposable, window, workspace } from 'vscode';

export const COMMIT_BOX = 'scminput';

let wasLastUsed = false;

/** The commit box is never the active editor, so it is taken to have the focus from an edit in it until an editor is used. */
export const isInCommitBox = (): boolean => wasLastUsed;

export const hasCommitBox = (): boolean => workspace.textDocuments.some(({ languageId }) => languageId === COMMIT_BOX);

export const followCommitBox = (): Disposable =>
  Disposable.from(
    workspace.onDidChangeTextDocument(({ document }) => {
      if (document.languageId === COMMIT_BOX) wasLastUsed = document.getText() !== '';
    }),
    window.onDidChangeTextEditorSelection(() => (wasLastUsed = false)),
    window.onDidChangeActiveTextEditor(() => (wasLastUsed = false)),
  );
