import { type CommandSpec, FORMAT_OPTION, SELECTION_OPTIONS } from '../spec';

export const figureCommands: CommandSpec[] = [
  {
    usage: 'scoreboard',
    summary: 'Count needless stops and "keep going", week by week (the default command)',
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
];
