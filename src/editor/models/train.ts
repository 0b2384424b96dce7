import { type Uri, window } from 'vscode';
import { causeOf } from '../../corpus/failure';
import type { Card } from '../../library/card';
import type { TrainingOptions } from '../../train/options/options';
import type { Summary } from '../../train/request';
import { mergeRules } from '../../workspace/rules';
import { pathOf, uriAt } from '../file-system';
import { nameOf } from '../files';
import { inert } from '../inert';
import { withProgress } from '../progress';
import { RecoverableError } from '../recoverable-error';
import type { Session } from '../session';
import { setting } from '../settings';
import { currentRules } from '../workspace/rules';
import { askForOptions, type TrainingChoices } from './options-sheet';
import { nameFor, pickSources, type GivenPath, uriOf } from './sources';
import { showSummary } from './summary';

export type Manner = 'at once' | 'with options';
type Given = Partial<TrainingOptions> & { readonly name?: string };

function trainerOf({ platform }: Session) {
  if (platform.loadTrainer) return platform.loadTrainer();
  throw new Error('Models cannot be trained in a browser. Train one in VS Code on a desktop, and import it here.');
}

/** Trains into a new model, or over an existing one, which stays in use until its successor is whole. */
export async function trainModel(
  session: Session,
  manner: Manner,
  card: Card,
  sources: readonly Uri[],
  existing?: Uri,
  chosen: TrainingChoices = card,
): Promise<Summary | undefined> {
  const { installed } = session;
  const { library } = installed;
  const { train } = await trainerOf(session);
  const virtual = sources.find(({ scheme }) => scheme !== 'file');
  if (virtual) throw new Error(`${virtual.toString(true)} is not on a disk, so it cannot be trained from.`);
  const choices = manner === 'with options' ? await askForOptions(chosen, sources.map(nameOf)) : chosen;
  if (!choices) return undefined;
  const { name, options } = choices;

  const path = existing ? pathOf(existing) : await library.newLocation();
  const out = existing ? library.draftOf(path) : path;
  // A model that is being retrained has seen the held-out text, so it is no fair yardstick.
  const alone = existing || setting('blend') ? undefined : (await installed.list()).find(({ speaks }) => speaks);
  const rules = mergeRules([...(card.rules ?? []), ...currentRules(sources)]);
  const corpus = sources.map(({ fsPath }) => fsPath);
  const request = { ...options, corpus, rules, out: uriAt(out).fsPath, inUse: alone?.uri.fsPath };
  const summary = await withProgress(session, `Training “${name}”`, (controls) => train(request, controls)).catch(
    (error) => {
      const message = `“${name}” was not trained, and nothing has changed: ${causeOf(error)}`;
      if (manner === 'at once') throw new Error(message, { cause: error });
      throw new RecoverableError(message, 'Back to the Options', () =>
        trainModel(session, manner, card, sources, existing, choices),
      );
    },
  );
  if (!summary) {
    const unchanged = existing
      ? `“${card.name}” stays as it was.`
      : 'No model was added, and your others are unchanged.';
    if (!session.lifetime.signal.aborted)
      void window.showInformationMessage(inert(`Training was cancelled. ${unchanged}`));
    return undefined;
  }
  // The model may have been renamed meanwhile, so its name is set only if a new one was chosen here.
  const saved = await (existing
    ? library.replace(path, out, () => ({ ...(name !== card.name && { name }), options, rules }))
    : library.amend(path, () => ({ ...card, name, options, rules })));
  if (!saved) return undefined;
  await session.engine();
  await session.refreshModels();
  void showSummary(session, saved, summary);
  return summary;
}

/** The Explorer passes the clicked URI and then all that are selected; other callers, sources and then options. */
export async function trainCommand(
  session: Session,
  manner: Manner,
  first?: GivenPath | readonly GivenPath[],
  second?: readonly Uri[] | Given,
): Promise<Summary | undefined> {
  await trainerOf(session);
  const [selected, given] = Array.isArray(second) ? [second as Uri[], {}] : [[], (second ?? {}) as Given];
  const sources = selected.length > 0 ? selected : first ? [first].flat().map(uriOf) : await pickSources();
  if (!sources?.length) return undefined;
  const { name = nameFor(sources), ...options } = given;
  const folders = await session.installed.foldersOf(sources);
  const card = { name, options, enabled: true, folders, sources: sources.map(String) };
  return trainModel(session, manner, card, sources);
}
