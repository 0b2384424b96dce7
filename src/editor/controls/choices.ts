import { window, workspace } from 'vscode';
import type { Eagerness } from '../../engine/api';
import { isListed, isProgramming, languageOfDocument } from '../languages';
import type { Session } from '../session';
import { changeSetting, EAGERNESS, setCommentsIn, setEnabled, setting, suggestsInComments } from '../settings';
import { COMMIT_BOX, isInCommitBox } from './commit-box';

const SNOOZES = [
  { label: '5 minutes', minutes: 5 },
  { label: '30 minutes', minutes: 30 },
  { label: '2 hours', minutes: 120 },
  { label: '8 hours', minutes: 480 },
];

const activeUri = () => window.activeTextEditor?.document.uri;

export function activeLanguage(): string {
  const document = window.activeTextEditor?.document;
  return isInCommitBox() ? COMMIT_BOX : document ? languageOfDocument(document) : 'markdown';
}

export async function toggle(where: 'everywhere' | 'workspace', on = !setting('enabled', activeUri())): Promise<void> {
  if (where === 'workspace' && !workspace.workspaceFolders) throw new Error('No folder or workspace is open.');
  await setEnabled(on, where);
}

export async function toggleLanguage(language = activeLanguage()): Promise<void> {
  const on = !isListed(language);
  const followsComments = isProgramming(language) && (setting('codeComments') || suggestsInComments(language));
  if (followsComments) await setCommentsIn(language, on === setting('codeComments') ? undefined : on);
  const others = setting('languages').filter((other) => other !== language);
  if (isListed(language) !== on) await changeSetting('languages', on ? [...others, language] : others);
}

export const toggleComments = (on = !setting('codeComments')): Promise<void> => changeSetting('codeComments', on);

export function toggleOpenList({ openList }: Session, open = !openList.isOpenIn(activeLanguage())): Promise<void> {
  return openList.set(open);
}

/** With no argument it ends a snooze, or asks how long one should be. */
export async function snooze(session: Session, minutes?: number): Promise<void> {
  minutes ??= session.snooze.until ? 0 : (await window.showQuickPick(SNOOZES, { title: 'Snooze Foreword' }))?.minutes;
  if (minutes !== undefined) await session.snooze.set(minutes);
}

export async function setEagerness(eagerness?: Eagerness): Promise<void> {
  const items = Object.entries(EAGERNESS).map(([label, detail]) => ({
    label: label as Eagerness,
    detail,
    description: label === setting('eagerness') ? 'current' : undefined,
  }));
  eagerness ??= (await window.showQuickPick(items, { title: 'When should ghost text appear?' }))?.label;
  if (eagerness) await changeSetting('eagerness', eagerness);
}

export const savesEveryKey = (): boolean => setting('addSpace') && setting('eagerness') === 'eager';

/** One choice for people to whom typing hurts. */
export async function toggleFewestKeys(on = !savesEveryKey()): Promise<void> {
  await changeSetting('addSpace', on);
  await changeSetting('eagerness', on ? 'eager' : 'balanced');
}
