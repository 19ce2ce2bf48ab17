import type { OptionValues } from './command';

/** The heading of the options that most commands take. The command reference lists them once. */
export const SHARED_GROUP = 'Shared options:';
const group = SHARED_GROUP;

export const JSON_OPTION = { flags: '--json', help: 'print JSON', group } as const;

export const SOURCE_OPTIONS = [
  {
    flags: '--from <path>',
    help: 'a config folder, a projects folder or one transcript; repeatable',
    repeatable: true,
    group,
  },
  { flags: '--db <file>', help: 'the database (default: STOPSCORE_DB, else in your data folder)', group },
  {
    flags: '--config <file>',
    help: 'your own reply phrases (default: STOPSCORE_CONFIG, else in your config folder)',
    group,
  },
  JSON_OPTION,
] as const;
export type SourceOptions = OptionValues<typeof SOURCE_OPTIONS>;

export const TIMEZONE_OPTION = {
  flags: '--timezone <zone>',
  help: "the zone for days and weeks (default: this machine's)",
  group,
} as const;

export const SELECTION_OPTIONS = [
  { flags: '--since <date>', help: 'from this date: 2026-11-02, "last monday", 10d', group },
  { flags: '--until <date>', help: 'up to and including this date', group },
  { flags: '--week <week>', help: 'one week: 2026-W45, this, last, or any date in it', group },
  { flags: '--all', help: 'the whole history', group },
  { flags: '--project <text>', help: 'only projects whose path contains this; . is the current folder', group },
  { flags: '--model <text>', help: 'only models whose id contains this', group },
  TIMEZONE_OPTION,
  { flags: '--week-start <day>', help: 'the first day of a week (default: monday)', group },
  ...SOURCE_OPTIONS,
] as const;
export type SelectionOptions = OptionValues<typeof SELECTION_OPTIONS>;

export const FORMAT_OPTION = {
  flags: '--format <format>',
  help: 'how to print the result',
  choices: ['table', 'json', 'csv', 'markdown'],
  group,
} as const;
export type FormatOptions = OptionValues<[typeof FORMAT_OPTION, typeof JSON_OPTION]>;

export const LIST_OPTIONS = [
  { flags: '--limit <count>', help: 'only the newest (default: 50 in a table, else all)', type: 'count' },
  ...SELECTION_OPTIONS,
  FORMAT_OPTION,
] as const;

export const YES_OPTION = { flags: '-y, --yes', help: 'go ahead without asking' } as const;
export const FORCE_OPTION = { flags: '--force', help: 'replace a file that is there already' } as const;
