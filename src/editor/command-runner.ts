import { window } from 'vscode';
import { causeOf } from '../corpus/failure';
import { commandsOf } from './commands';
import { showMenu } from './controls/menu';
import { inert } from './inert';
import { RecoverableError } from './recoverable-error';
import type { Session } from './session';

/** The commands, and the menu that offers them. */
export const allCommandsOf = (session: Session) => ({ ...commandsOf(session), showMenu: () => showMenu(session) });

/** Runs a command by its id. A failure is shown and logged, and gives nothing. */
export function commandRunner(session: Session) {
  const byName: Record<string, (...input: never[]) => unknown> = allCommandsOf(session);

  async function attempt(work: () => unknown): Promise<unknown> {
    try {
      return await work();
    } catch (error) {
      session.log.error(causeOf(error));
      const message = `Foreword: ${inert(causeOf(error))}`;
      if (!(error instanceof RecoverableError)) return void window.showErrorMessage(message);
      return void window.showErrorMessage(message, error.button).then((answer) => answer && attempt(error.recover));
    }
  }

  return (id: string, input: unknown[]) => attempt(() => byName[id.replace('foreword.', '')](...(input as never[])));
}
