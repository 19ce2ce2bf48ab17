import { InvalidArgumentError, Option } from 'commander';

/** A command's arguments, options and code. */
export interface CommandSpec<Values extends unknown[] = unknown[]> {
  /** Such as `<id>`, or `[hook]` for an optional one. */
  args: readonly string[];
  /** Follows the summary in the command's own help. */
  details?: string;
  options: readonly OptionSpec[];
  /** Command lines for the end of its help, without the program's name. */
  examples?: string[];
  /** Gets the arguments and then the options. It may return an exit status. */
  run(...values: Values): Promise<number | undefined> | Promise<void>;
}

export interface OptionSpec {
  flags: string;
  help: string;
  /** Allowed values, matched in any letter case. */
  choices?: readonly string[];
  /** May be given several times, and yields a list. With `choices`, commas separate values too. */
  repeatable?: boolean;
  /** `count` is a whole number from 1, `amount` any number above 0, `rate` is `0.1` or `10%` and yields 0 to 1. */
  type?: 'count' | 'amount' | 'rate';
  /** Its heading in the help. Groups are printed in the order of their first option. */
  group?: string;
}

/** Checks that `run` takes the arguments and options that the command declares. */
export function defineCommand<const Args extends readonly string[], const Options extends readonly OptionSpec[]>(
  spec: Omit<CommandSpec, 'run'> & {
    args: Args;
    options: Options;
    run: (...values: [...ArgumentValues<Args>, OptionValues<Options>]) => ReturnType<CommandSpec['run']>;
  },
): CommandSpec {
  return spec;
}

/** The object that these options are parsed into: `--week-start <day>` gives `weekStart?: string`. */
export type OptionValues<Options extends readonly OptionSpec[]> = {
  [Spec in Options[number] as CamelCase<LongName<Spec['flags']>>]?: Spec extends { repeatable: true }
    ? OptionValue<Spec>[]
    : OptionValue<Spec>;
};

type OptionValue<Spec> = Spec extends { choices: readonly (infer Choice)[] }
  ? Choice
  : Spec extends { type: string }
    ? number
    : Spec extends { flags: `${string} <${string}` }
      ? string
      : Spec extends { flags: `${string} [${string}` }
        ? string | true
        : boolean;

type LongName<Flags> = Flags extends `${string}--${infer Rest}`
  ? Rest extends `no-${infer Name}` | `${infer Name} ${string}`
    ? Name
    : Rest
  : never;

type CamelCase<Name extends string> = Name extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Name;

type ArgumentValues<Args extends readonly string[]> = {
  -readonly [Index in keyof Args]: Args[Index] extends `${string}...${string}`
    ? string[]
    : Args[Index] extends `<${string}`
      ? string
      : string | undefined;
};

export function toOption(spec: OptionSpec): Option {
  const option = new Option(spec.flags, spec.choices ? `${spec.help}: ${spec.choices.join(', ')}` : spec.help);
  if (spec.group) option.helpGroup(spec.group);
  if (!option.required && !option.optional) return option;
  return option.argParser<unknown>((text: string, earlier) => {
    if (!spec.repeatable) return parseValue(spec, text);
    const texts = spec.choices ? text.split(',') : [text];
    return [...(Array.isArray(earlier) ? earlier : []), ...texts.map((each) => parseValue(spec, each))];
  });
}

const NUMBERS = {
  count: { fits: (value: number) => Number.isInteger(value) && value >= 1, expected: 'a whole number from 1' },
  amount: { fits: (value: number) => Number.isFinite(value) && value > 0, expected: 'a number above 0' },
  rate: { fits: (value: number) => value >= 0 && value <= 1, expected: 'a rate such as 0.1 or 10%' },
};

function parseValue({ choices, type }: OptionSpec, text: string): string | number {
  if (choices) {
    const choice = text.trim().toLowerCase();
    if (!choices.includes(choice)) throw new InvalidArgumentError(`Expected one of: ${choices.join(', ')}.`);
    return choice;
  }
  if (!type) return text;
  const value = type === 'rate' && text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  if (!/\d/.test(text) || !NUMBERS[type].fits(value))
    throw new InvalidArgumentError(`Expected ${NUMBERS[type].expected}.`);
  return value;
}
