import { Uri, window, workspace } from 'vscode';
import type { Card } from '../../library/card';
import { counted } from '../../text/figures';
import { isAbsolute } from '../../workspace/paths';
import { nameOf } from '../files';

/** A keybinding can pass only strings: a URI, an absolute path, or a path in the first workspace folder. */
export type GivenPath = Uri | string;

export function uriOf(source: GivenPath): Uri {
  if (typeof source !== 'string') return source;
  if (/^[a-z][\w+.-]+:\//i.test(source)) return Uri.parse(source);
  const folder = workspace.workspaceFolders?.at(0)?.uri;
  return !folder || isAbsolute(source) ? Uri.file(source) : Uri.joinPath(folder, source);
}

export const sourcesOf = (card: Card): Uri[] => card.sources.map((source) => Uri.parse(source));

export async function pickSources(): Promise<readonly Uri[] | undefined> {
  const folders = workspace.workspaceFolders?.map(({ uri }) => uri);
  // Windows and Linux have no dialog that takes both files and folders.
  const dialog = (canSelectFolders: boolean) => () =>
    window.showOpenDialog({
      canSelectFolders,
      canSelectFiles: !canSelectFolders,
      canSelectMany: true,
      openLabel: 'Train',
    });
  const items = [
    {
      label: '$(files) Files…',
      detail: 'Text, Markdown, Word, PDF, EPUB, HTML, LaTeX, mail and more, also in archives',
      pick: dialog(false),
    },
    {
      label: '$(folder) A folder…',
      detail: 'Every such file in it, unless hidden, excluded or ignored by git',
      pick: dialog(true),
    },
    ...(folders?.length
      ? [
          {
            label: '$(root-folder) This workspace',
            detail: 'The same, for its folders where Foreword is on',
            pick: () => folders,
          },
        ]
      : []),
  ];
  return (await window.showQuickPick(items, { title: 'What should Foreword learn from?' }))?.pick();
}

export const nameFor = ([first, ...others]: readonly Uri[]): string =>
  others.length > 0 ? `${nameOf(first)} and ${counted(others.length, 'other source')}` : nameOf(first);
