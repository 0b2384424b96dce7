import { InvalidArgumentError, Option, type Command } from 'commander';
import { faultOf, parseOption, type OptionSpec } from '../train/options/option-spec';
import { TRAINING_OPTIONS, type TrainingOptions } from '../train/options/options';

/** For an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function optionOf(name: string, spec: OptionSpec): Option {
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  if (spec.kind === 'flag') return new Option(flag, spec.description);
  if (spec.kind === 'choice')
    return new Option(`${flag} <name>`, spec.description).choices(spec.choices).default(spec.default);
  return new Option(`${flag} <${spec.unit}>`, spec.description).default(spec.default).argParser((text) => {
    const value = parseOption(spec, text);
    const fault = faultOf(spec, value);
    if (fault) throw new InvalidArgumentError(`It ${fault}.`);
    return value;
  });
}

/** Gives a command these training options, or all of them. */
export function withTrainingOptions(
  command: Command,
  names = Object.keys(TRAINING_OPTIONS) as readonly (keyof TrainingOptions)[],
): Command {
  for (const name of names) command.addOption(optionOf(name, TRAINING_OPTIONS[name]));
  return command;
}
