import { InvalidArgumentError, Option } from 'commander';
import type { OptionSpec } from './spec';

export function toOption(spec: OptionSpec): Option {
  const option = new Option(spec.flags, spec.choices ? `${spec.help}: ${spec.choices.join(', ')}` : spec.help);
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
