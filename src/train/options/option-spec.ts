interface NumberRange {
  readonly min: number;
  readonly max: number;
}

/** How an option is shown and checked. One without a default takes it from the recipe or needs none. */
export type OptionSpec = { readonly title: string; readonly description: string } & (
  | ({
      readonly kind: 'integer' | 'number' | 'numbers';
      readonly unit: string;
      readonly default?: number;
    } & NumberRange)
  | { readonly kind: 'choice'; readonly choices: readonly string[]; readonly default: string }
  | { readonly kind: 'flag'; readonly default: boolean }
);

/** What is wrong with a value for an option, such as "must be a number from 1 to 5". */
export function faultOf(spec: OptionSpec, value: unknown): string | undefined {
  if (spec.kind === 'flag') return typeof value === 'boolean' ? undefined : 'must be true or false';
  if (spec.kind === 'choice') {
    return spec.choices.includes(value as string) ? undefined : `must be one of ${spec.choices.join(', ')}`;
  }
  const fits = (number: unknown): boolean => typeof number === 'number' && number >= spec.min && number <= spec.max;
  const [valid, what] = {
    integer: [fits(value) && Number.isInteger(value), 'a whole number'] as const,
    number: [fits(value), 'a number'] as const,
    numbers: [Array.isArray(value) && value.every(fits), 'numbers, parted by commas,'] as const,
  }[spec.kind];
  return valid ? undefined : `must be ${what} from ${spec.min} to ${spec.max}`;
}

/** An option's value from what a user typed, still to be checked by `faultOf`. */
export function parseOption(spec: OptionSpec, text: string): unknown {
  const numberOf = (digits: string): number => (digits.trim() === '' ? NaN : Number(digits));
  if (spec.kind === 'numbers') return text.split(',').map(numberOf);
  return spec.kind === 'integer' || spec.kind === 'number' ? numberOf(text) : text;
}

/** Fills in the defaults of some options, and throws if a value is out of range. */
export function withDefaults<Options>(specs: Record<keyof Options, OptionSpec>, given: Partial<Options>): Options {
  const entries = Object.entries<OptionSpec>(specs).map(([name, spec]) => {
    const value = given[name as keyof Options] ?? spec.default;
    const fault = value === undefined ? undefined : faultOf(spec, value);
    if (fault) throw new Error(`${spec.title} ${fault}`);
    return [name, value];
  });
  return Object.fromEntries(entries) as Options;
}
