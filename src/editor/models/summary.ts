import { commands, window } from 'vscode';
import type { Card } from '../../library/card';
import { counted } from '../../text/figures';
import { describeTraining } from '../../train/report';
import type { Summary } from '../../train/request';
import { inert } from '../inert';
import type { Session } from '../session';

/** A message has room for a few; the log has them all. */
const FAILURES_SHOWN = 3;

export async function showSummary({ log }: Session, { name, folders }: Card, summary: Summary): Promise<void> {
  const heading = `Trained “${name}”${folders.length > 0 ? ' for this workspace' : ''}.`;
  log.info([heading, ...describeTraining(summary)].join('\n'));
  const unnamed = new Set(summary.failures.filter(({ unreadKind }) => !unreadKind).slice(FAILURES_SHOWN));
  const shown = describeTraining({ ...summary, failures: summary.failures.filter((failure) => !unnamed.has(failure)) });
  const rest = unnamed.size > 0 ? [`The log names ${counted(unnamed.size, 'more file')} that could not be read.`] : [];
  const message = inert([heading, ...shown, ...rest].join(' '));
  const answer = await (summary.failures.length > 0
    ? window.showWarningMessage(message, 'Show Log', 'Manage Models')
    : window.showInformationMessage(message, 'Manage Models'));
  if (answer) await commands.executeCommand(answer === 'Show Log' ? 'foreword.showLog' : 'foreword.manageModels');
}
