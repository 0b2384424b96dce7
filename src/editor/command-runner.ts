import { window } from 'vscode';
import { causeOf } from '../corpus/failure';
import { commandsOf } from './commands';
import { showMenu } from './controls/menu';
import { inert } from './inert';
import type { Session } from './session';

/** The commands, and the menu that offers them. */
export const allCommandsOf = (session: Session) => ({ ...commandsOf(session), showMenu: () => showMenu(session) });

/** Runs a command by its id. A failure is shown and logged, and gives nothing. */
export function commandRunner(session: Session) {
  const byName: Record<string, (...input: never[]) => unknown> = allCommandsOf(session);
  return async (id: string, input: unknown[]): Promise<unknown> => {
    try {
      return await byName[id.replace('foreword.', '')](...(input as never[]));
    } catch (error) {
      session.log.error(causeOf(error));
      void window.showErrorMessage(`Foreword: ${inert(causeOf(error))}`);
      return undefined;
    }
  };
}
