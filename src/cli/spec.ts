/** What `--help` needs to know of a command. Its code is loaded only when it runs. */
export interface CommandSpec {
  /** The name and arguments, such as `show <id>`. */
  usage: string;
  /** Its first sentence stands in the list of commands. */
  summary: string;
  options: OptionSpec[];
  /** Command lines for the end of its help, without the program's name. */
  examples?: string[];
  /** `run` gets the arguments and then the options. It may return an exit status. */
  load: () => Promise<{ run: (...args: never[]) => Promise<number | undefined> | Promise<void> }>;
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
}

export interface SourceOptions {
  from?: string[];
  db?: string;
  config?: string;
  json?: boolean;
}

export const JSON_OPTION: OptionSpec = { flags: '--json', help: 'print JSON' };

export const SOURCE_OPTIONS: OptionSpec[] = [
  {
    flags: '--from <path>',
    help: 'a config folder, a projects folder or one transcript; repeatable',
    repeatable: true,
  },
  { flags: '--db <file>', help: 'the database (default: STOPSCORE_DB, else in your data folder)' },
  { flags: '--config <file>', help: 'your own reply phrases (default: STOPSCORE_CONFIG, else in your config folder)' },
  JSON_OPTION,
];

export interface SelectionOptions extends SourceOptions {
  since?: string;
  until?: string;
  week?: string;
  all?: boolean;
  project?: string;
  model?: string;
  timezone?: string;
  weekStart?: string;
}

export const SELECTION_OPTIONS: OptionSpec[] = [
  ...SOURCE_OPTIONS,
  { flags: '--since <date>', help: 'from this date: 2026-11-02, "last monday", 10d' },
  { flags: '--until <date>', help: 'up to and including this date' },
  { flags: '--week <week>', help: 'one week: 2026-W45, this, last, or any date in it' },
  { flags: '--all', help: 'the whole history' },
  { flags: '--project <text>', help: 'only projects whose path contains this' },
  { flags: '--model <text>', help: 'only models whose id contains this' },
  { flags: '--timezone <zone>', help: "the zone for days and weeks (default: this machine's)" },
  { flags: '--week-start <day>', help: 'the first day of a week (default: monday)' },
];

export interface FormatOptions {
  json?: boolean;
  format?: 'table' | 'json' | 'csv' | 'markdown';
}

export const FORMAT_OPTION: OptionSpec = {
  flags: '--format <format>',
  help: 'how to print the result',
  choices: ['table', 'json', 'csv', 'markdown'],
};

export const YES_OPTION: OptionSpec = { flags: '-y, --yes', help: 'go ahead without asking' };
