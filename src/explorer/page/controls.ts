import type { OptionSpec } from '../../train/options/option-spec';
import { element, type Content } from './dom';

/** A control, and what it is set to. */
export interface Control<Value> {
  readonly element: HTMLElement;
  value(): Value;
}

export function button(label: Content, onClick: () => unknown, attributes: Parameters<typeof element>[1] = {}) {
  const made = element('button', { type: 'button', ...attributes }, label);
  made.addEventListener('click', () => void onClick());
  return made;
}

export const labelled = (label: string, control: HTMLElement, title?: string) =>
  element('label', { class: 'field', title }, element('span', {}, label), control);

export function checkbox(label: string, checked: boolean): Control<boolean> & { input: HTMLInputElement } {
  const input = element('input', { type: 'checkbox', checked });
  return { element: element('label', { class: 'check' }, input, label), input, value: () => input.checked };
}

let groups = 0;

/** Radio buttons that look like one strip. */
export function segments<Value>(
  label: string,
  choices: readonly (readonly [string, Value])[],
  chosen = 0,
): Control<Value> {
  const name = `segments-${groups++}`;
  const inputs = choices.map((_, at) => element('input', { type: 'radio', name, checked: at === chosen }));
  const labels = choices.map(([text], at) => element('label', {}, inputs[at], text));
  return {
    element: element('div', { class: 'segments', role: 'radiogroup', 'aria-label': label }, ...labels),
    value: () => choices[inputs.findIndex(({ checked }) => checked)][1],
  };
}

export function numberField(spec: Extract<OptionSpec, { unit: string }>): Control<number> {
  const { title, description, unit, kind, min, max } = spec;
  const step = kind === 'integer' ? 1 : 'any';
  const input = element('input', { type: 'number', required: true, min, max, step, value: spec.default });
  const label = unit === 'percent' ? `${title} (%)` : title;
  return { element: labelled(label, input, description), value: () => input.valueAsNumber };
}

/** Replaces a list's options, and keeps the choice if it is still there. */
export function setOptions(
  select: HTMLSelectElement,
  options: readonly (readonly [label: string, value: string])[],
): void {
  const { value } = select;
  select.replaceChildren(...options.map(([label, own]) => new Option(label, own, false, own === value)));
}

/** A part of the page that is drawn again whenever one of some controls changes. */
export function following(controls: readonly Pick<Control<unknown>, 'element'>[], draw: () => Node[]): HTMLElement {
  const part = element('div', { class: 'stack' }, ...draw());
  for (const control of controls) control.element.addEventListener('change', () => part.replaceChildren(...draw()));
  return part;
}
