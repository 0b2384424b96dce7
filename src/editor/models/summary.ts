import { commands, window } from 'vscode';
import type { Card } from '../../library/card';
import { describeTraining } from '../../train/report';
import type { Summary } from '../../train/request';
import { inert } from '../inert';
import type { Session } from '../session';

/** A message has room for a few lines; the log has them all. */
const LINES_SHOWN = 6;

export async function showSummary({ log }: Session, { name, folders }: Card, summary: Summary): Promise<void> {
  const lines = [`Trained “${name}”${folders.length > 0 ? ' for this workspace' : ''}.`, ...describeTraining(summary)];
  log.info(lines.join('\n'));
  const rest = lines.length > LINES_SHOWN ? ` And ${lines.length - LINES_SHOWN} more.` : '';
  const message = inert(lines.slice(0, LINES_SHOWN).join(' ') + rest);
  const answer = await (summary.failures.length > 0
    ? window.showWarningMessage(message, 'Show Log', 'Manage Models')
    : window.showInformationMessage(message, 'Manage Models'));
  if (answer) await commands.executeCommand(answer === 'Show Log' ? 'foreword.showLog' : 'foreword.manageModels');
}
