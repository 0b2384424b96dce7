import { type QuickPickItem, QuickPickItemKind, window } from 'vscode';
import type { Card } from '../../library/card';
import { faultOf, type OptionSpec, parseOption } from '../../train/options/option-spec';
import { faultOfWeights, TRAINING_OPTIONS } from '../../train/options/options';
import { inert } from '../inert';

export type TrainingChoices = Pick<Card, 'name' | 'options'>;
type Value = number | string | boolean | readonly number[] | undefined;
type Row = QuickPickItem & { readonly edit?: () => Promise<TrainingChoices> };

export async function askForName(value: string): Promise<string | undefined> {
  return (await window.showInputBox({ title: 'Name of the Model', value }))?.trim() || undefined;
}

/** An empty answer returns to the default; Escape keeps the value. */
async function askForValue(spec: OptionSpec, value: Value, sources: readonly string[]): Promise<Value> {
  const { title, description } = spec;
  const areWeights = spec === TRAINING_OPTIONS.weights;
  const prompt = areWeights ? inert(`${description}. The order is: ${sources.join(', ')}`) : description;
  if (spec.kind === 'flag') return !value;
  if (spec.kind === 'choice')
    return (await window.showQuickPick(spec.choices, { title, placeHolder: prompt })) ?? value;
  const text = await window.showInputBox({
    title,
    prompt,
    value: String(value ?? ''),
    validateInput(text) {
      if (!text.trim()) return undefined;
      const given = parseOption(spec, text);
      const fault = faultOf(spec, given);
      if (fault) return `${title} ${fault}`;
      const miscount = areWeights ? faultOfWeights(given as number[], sources.length) : undefined;
      return miscount && `${title}: ${miscount}`;
    },
  });
  if (text === undefined) return value;
  return text.trim() ? (parseOption(spec, text) as Value) : undefined;
}

function rowsFor({ name, options }: TrainingChoices, sources: readonly string[]): Row[] {
  const optionRows = Object.entries<OptionSpec>(TRAINING_OPTIONS).map(([key, spec]): Row => {
    const value = options[key as keyof typeof options];
    return {
      label: spec.title,
      description: String(value ?? spec.default ?? 'automatic'),
      detail: spec.description,
      edit: async () => ({ name, options: { ...options, [key]: await askForValue(spec, value, sources) } }),
    };
  });
  return [
    { label: '$(play) Train' },
    { label: 'Options', kind: QuickPickItemKind.Separator },
    {
      label: 'Name',
      description: inert(name),
      edit: async () => ({ name: (await askForName(name)) ?? name, options }),
    },
    ...optionRows,
  ];
}

/** Lets the writer change any of the command line's options, until they start the training or give up. */
export async function askForOptions(
  choices: TrainingChoices,
  sources: readonly string[],
): Promise<TrainingChoices | undefined> {
  for (;;) {
    const row = await window.showQuickPick(rowsFor(choices, sources), { title: 'Train Model', ignoreFocusOut: true });
    if (!row?.edit) return row && choices;
    choices = await row.edit();
  }
}
