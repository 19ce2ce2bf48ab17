import { ENDINGS, REPLY_KINDS, VERDICTS } from '../../types';
import { type CommandSpec, FORMAT_OPTION, type OptionSpec, SELECTION_OPTIONS, SOURCE_OPTIONS } from '../spec';
import { RUN_OPTIONS } from './replay';

const TIMEZONE_OPTIONS = SELECTION_OPTIONS.filter(({ flags }) => flags.startsWith('--timezone'));

const LIST_OPTIONS: OptionSpec[] = [
  { flags: '--limit <count>', help: 'only the newest (default: 50 in a table, else all)', type: 'count' },
  FORMAT_OPTION,
  ...SELECTION_OPTIONS,
];

export const figureCommands: CommandSpec[] = [
  {
    usage: 'scoreboard',
    summary: 'Count needless stops and "keep going", week by week (the default)',
    options: [
      {
        flags: '--by <grouping>',
        help: 'a row for each',
        choices: ['week', 'day', 'project', 'model', 'version', 'ending'],
      },
      { flags: '--split [date]', help: 'compare before and after this date (default: your last install)' },
      { flags: '--run <run>', help: 'with --split, the replay whose prediction to check (default: the newest)' },
      FORMAT_OPTION,
      ...SELECTION_OPTIONS,
    ],
    examples: ['scoreboard', 'scoreboard --all --by ending', 'scoreboard --split 2026-11-16'],
    load: () => import('../commands/scoreboard'),
  },
  {
    usage: 'stops',
    summary: 'List the stops behind any number',
    options: [
      {
        flags: '--reply <kinds>',
        help: 'by your reply (needless is keep-going and yes)',
        choices: [...REPLY_KINDS, 'none', 'needless', 'any'],
        repeatable: true,
      },
      { flags: '--ending <endings>', help: 'by how the message ends', choices: ENDINGS, repeatable: true },
      { flags: '--run <run>', help: 'only the stops of this run (a number, or last), with its verdicts' },
      { flags: '--verdict <verdicts>', help: "by the run's verdict", choices: VERDICTS, repeatable: true },
      { flags: '--differs-from <run>', help: 'only where this other run gave the opposite verdict' },
      {
        flags: '--fidelity <fidelity>',
        help: "by how well the run's workspace was rebuilt",
        choices: ['exact', 'doubtful'],
      },
      { flags: '--pattern <text>', help: "only where this pattern or family of the run's list matched" },
      { flags: '--minimal-transcript', help: 'only where the run had to rebuild a deleted transcript' },
      { flags: '--risky', help: 'only endings about deleting, paying, sending, deploying or credentials' },
      { flags: '--contains <text>', help: 'only where the message or the reply contains this' },
      { flags: '--session <id>', help: 'only this session; the start of its id will do' },
      { flags: '--release <version>', help: 'only this release of Claude Code' },
      { flags: '--headless', help: 'only those of headless sessions' },
      { flags: '--no-headless', help: 'only those of interactive sessions, as on the scoreboard' },
      { flags: '--sent-back', help: 'only those that a live hook sent back to work' },
      { flags: '--no-sent-back', help: 'only those that no live hook sent back' },
      ...LIST_OPTIONS,
    ],
    examples: [
      'stops --reply needless --week last',
      'stops --run last --verdict block --reply no,correction',
      'stops --ending offer,question --format csv',
    ],
    load: () => import('../commands/stops'),
  },
  {
    usage: 'show <id>',
    summary: 'Show one stop in full',
    options: [
      { flags: '--run <run>', help: 'the run whose verdict to show (default: the newest that has one)' },
      { flags: '--payload', help: 'print only what a hook would get on stdin' },
      ...SOURCE_OPTIONS,
      ...TIMEZONE_OPTIONS,
    ],
    examples: ['show 3f9a1c2e', 'show 3f9a1c2e --payload | ./my-hook.sh'],
    load: () => import('../commands/show'),
  },
  {
    usage: 'prompts',
    summary: 'List what you typed, also where it answers no stop',
    options: [
      { flags: '--kind <kind>', help: 'by what the prompt does', choices: REPLY_KINDS },
      {
        flags: '--follows <occasions>',
        help: 'by what came before it (no-stop is all but stop)',
        choices: ['stop', 'error', 'interrupt', 'stall', 'queued', 'start', 'no-stop'],
        repeatable: true,
      },
      ...LIST_OPTIONS,
    ],
    examples: ['prompts --kind keep-going --week last', 'prompts --kind keep-going --follows no-stop'],
    load: () => import('../commands/prompts'),
  },
  {
    usage: 'compare <a> <b>',
    summary:
      "Set two runs or hooks side by side on the same stops. Each is a run (7, last), a hook's file, or built-in. Covers seven days.",
    options: [FORMAT_OPTION, ...RUN_OPTIONS, ...SELECTION_OPTIONS],
    examples: ['compare built-in patterns.yaml --all', 'compare ./old-hook.sh ./new-hook.sh', 'compare 7 last'],
    load: () => import('../commands/compare'),
  },
  {
    usage: 'runs [run]',
    summary: 'List the stored replays, or show the result of one again',
    options: [FORMAT_OPTION, ...SOURCE_OPTIONS, ...TIMEZONE_OPTIONS],
    examples: ['runs', 'runs last'],
    load: () => import('../commands/runs'),
  },
];
