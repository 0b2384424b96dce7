import { FileType, type Uri, workspace } from 'vscode';
import type { Card } from '../../library/card';
import { exclusionsBeyond } from '../../workspace/rules';
import { statOf } from '../files';
import type { Session } from '../session';
import { currentRules } from '../workspace/rules';
import { confirm } from './confirm';
import { sourcesOf } from './sources';
import { type Manner, trainModel } from './train';

/** What a model was trained without, and this window's settings would let in. */
export const rememberedExclusions = (card: Card): string[] =>
  exclusionsBeyond(card.rules ?? [], currentRules(sourcesOf(card)));

/** Trains a model again from its sources, under the exclusions on its card as well as those of this window. */
export async function retrain(session: Session, manner: Manner, model: Uri, card: Card): Promise<void> {
  const sources = sourcesOf(card);
  const stats = await Promise.all(sources.map(statOf));
  const missing = sources.filter((_, at) => !stats[at]).map(({ fsPath }) => fsPath);
  if (missing.length === sources.length) {
    throw new Error(`“${card.name}” stays as it is, because its sources are missing: ${missing.join(', ')}`);
  }
  if (missing.length > 0) {
    const detail = `It would forget what it learned from:\n${missing.join('\n')}`;
    if (!(await confirm(`Some sources of “${card.name}” are missing. Retrain it without them?`, detail, 'Retrain')))
      return;
  }
  const elsewhere = sources.filter(
    (source, at) => (stats[at]?.type ?? 0) & FileType.Directory && !workspace.getWorkspaceFolder(source),
  );
  if (!card.rules && elsewhere.length > 0) {
    const question = `“${card.name}” is older than the record of what a model must leave out. Retrain it here?`;
    const detail =
      'Your own settings and those in its folders will hold. Those in a .code-workspace file or another profile will ' +
      `not, so if you used either, retrain it from there. Its folders are:\n${elsewhere.map(({ fsPath }) => fsPath).join('\n')}`;
    if (!(await confirm(question, detail, 'Retrain'))) return;
  }
  // The missing sources stay on the card, for when their disk is back.
  await trainModel(session, manner, card, sources, model);
}

export async function retrainWithoutRemembered(session: Session, model: Uri, card: Card): Promise<void> {
  const detail = `It may then learn from what these have kept out:\n${rememberedExclusions(card).join('\n')}`;
  if (await confirm(`Retrain “${card.name}” without its old exclusions?`, detail, 'Retrain')) {
    await retrain(session, 'at once', model, { ...card, rules: [] });
  }
}
