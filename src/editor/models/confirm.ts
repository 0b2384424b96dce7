import { window } from 'vscode';
import { inert } from '../inert';

export const confirm = async (question: string, detail: string, answer: string): Promise<boolean> =>
  (await window.showWarningMessage(inert(question), { modal: true, detail }, answer)) === answer;
