import { type CommandSpec, FORMAT_OPTION, SELECTION_OPTIONS } from '../spec';

/** The names that `audit --stops` takes, with the figure that each stands for. */
export const AUDIT_FIGURE_NAMES = {
  calls: 'calls',
  blocks: 'blocks',
  errors: 'errors',
  time: 'timeMs',
  nudged: 'nudges',
  'goals-met': 'goalsMet',
  'goals-impossible': 'goalsImpossible',
  chain: 'longestChain',
  capped: 'capOverrides',
  tokens: 'tokensAfterBlocks',
  'no-tool': 'blocksWithoutTool',
  tests: 'blocksWithTestChange',
  'nudged-after-block': 'nudgesAfterBlock',
} as const;

export const reportCommands: CommandSpec[] = [
  {
    usage: 'audit',
    summary: 'Show what your live Stop hooks and /goal really did, by hook and by week',
    options: [
      { flags: '--hook <text>', help: 'only the hooks whose command contains this' },
      { flags: '--stops <figure>', help: 'list the stops behind a figure', choices: Object.keys(AUDIT_FIGURE_NAMES) },
      {
        flags: '--limit <count>',
        help: 'with --stops, only the newest (default: 50 in a table, else all)',
        type: 'count',
      },
      FORMAT_OPTION,
      ...SELECTION_OPTIONS,
    ],
    examples: ['audit', 'audit --stops tests', 'audit --stops errors --hook keep-going --week last'],
    load: () => import('../commands/audit'),
  },
  {
    usage: 'report',
    summary: 'Write a page to explore, and charts and a scoreboard to share',
    options: [
      { flags: '--out <folder>', help: 'where to write them (default: reports)' },
      { flags: '--numbers-only', help: 'leave all text and names out of the page too, so that it is safe to share' },
      { flags: '--run <run>', help: 'the replay to show (default: the newest)' },
      { flags: '--split [date]', help: 'compare before and after this date (default: your last install)' },
      ...SELECTION_OPTIONS,
    ],
    examples: ['report', 'report --since 12w --split 2026-11-16', 'report --numbers-only --out public'],
    load: () => import('../commands/report'),
  },
];
