import { type TextEditor, workspace } from 'vscode';
import type { Silence } from '../../engine/api';
import { isListed, isProgramming, languageOfDocument, nameOfLanguage } from '../languages';
import type { Session } from '../session';
import { setting } from '../settings';
import { hasOneCursor } from '../typing/cursor';
import { listHabitIn } from '../typing/list-habit';

export interface Status {
  readonly icon: string;
  /** A few words for the status bar. There are none while all is well. */
  readonly brief?: string;
  readonly detail: string;
}

const off = (brief: string, detail: string): Status => ({ icon: 'circle-slash', brief, detail });
const warning = (brief: string, detail: string): Status => ({ icon: 'warning', brief, detail });
const quiet = (brief: string): Status => ({ icon: 'mute', brief, detail: `Foreword is on, but silent ${brief}.` });

const SEVERAL_CURSORS: Status = {
  icon: 'mute',
  detail: 'Foreword is on, but silent with a selection or several cursors.',
};

const NO_MODEL: Status = {
  icon: 'mortar-board',
  brief: 'no model',
  detail: 'Foreword has no model for this language, so it suggests only from your own text. Click to train one.',
};

const SILENCES: Record<Silence, Status> = {
  loading: { icon: 'loading~spin', brief: 'loading', detail: 'Foreword is loading the model for this text.' },
  reading: { icon: 'loading~spin', brief: 'reading', detail: 'Foreword is still reading this document.' },
  code: quiet('in code'),
  math: quiet('in math'),
  'front matter': quiet('in front matter'),
  markup: quiet('in markup'),
  link: quiet('in a link'),
  address: quiet('in an address'),
  secret: quiet('in a secret'),
};

/** Why the writer's own choices keep Foreword silent, if they do. */
export function choiceStatus({ snooze }: Session, editor: TextEditor | undefined): Status | undefined {
  const document = editor?.document;
  if (!setting('enabled', document?.uri)) return off('off', 'Foreword is turned off.');
  if (document && !isListed(languageOfDocument(document))) {
    const name = nameOfLanguage(languageOfDocument(document));
    return off(`off for ${name}`, `Foreword is turned off for ${name}.`);
  }
  const time = snooze.until?.toLocaleTimeString([], { timeStyle: 'short' });
  return time ? { icon: 'bell-slash', brief: 'snoozed', detail: `Foreword is snoozed until ${time}.` } : undefined;
}

async function cursorStatus(session: Session, { document, selection }: TextEditor): Promise<Status | undefined> {
  if (!hasOneCursor(document)) return SEVERAL_CURSORS;
  const silence = await session.silenceAt(document, selection.active);
  if (silence) return SILENCES[silence];
  return (await session.lacksModelAt(document, selection.active)) ? NO_MODEL : undefined;
}

function settingsStatus({ document }: TextEditor): Status | undefined {
  if (!isProgramming(languageOfDocument(document)) && listHabitIn(document) === 'unsafe') {
    return warning(
      'not in the list',
      'Your settings open the list unasked and let Enter accept, so Foreword puts no words in it. Click for the safe setting.',
    );
  }
  if (workspace.getConfiguration('editor', document).get('inlineSuggest.enabled')) return undefined;
  return {
    icon: 'edit',
    brief: 'list only',
    detail: 'There is no ghost text, as editor.inlineSuggest.enabled is off.',
  };
}

function largeModelStatus({ large }: Session): Status | undefined {
  if (large.failure) return warning('large model failed', large.failure);
  if (!large.status || large.status.state === 'loading') return undefined;
  if (large.status.state !== 'slow') return { icon: 'edit', detail: 'Foreword is on, with the large model.' };
  return warning(
    'large model too slow',
    'This machine is too slow or too busy for the large model, so many suggestions come from the bundled models. Click to turn it off.',
  );
}

/** Whether a started session is suggesting, and if not, why. */
export async function predictionStatus(session: Session, editor: TextEditor | undefined): Promise<Status> {
  if (session.state === 'stopped')
    return warning('restarting', 'Foreword stopped, and is starting again. The log says why.');
  const { failures } = session.models;
  return (
    (editor && (await cursorStatus(session, editor))) ??
    (failures.length > 0 ? warning('a model failed to load', failures.join('\n')) : undefined) ??
    (editor && settingsStatus(editor)) ??
    largeModelStatus(session) ?? { icon: 'edit', detail: 'Foreword is on.' }
  );
}

/** What keeps the engine's suggestions from being shown in an editor, if anything does. */
export const obstacleIn = (session: Session, editor: TextEditor): string | undefined =>
  (choiceStatus(session, editor) ?? (hasOneCursor(editor.document) ? settingsStatus(editor) : SEVERAL_CURSORS))?.detail;
