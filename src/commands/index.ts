import type { CommandGroups } from '../cli/program';

/** The list that `--help` prints. Only the command that runs is loaded. */
export const COMMANDS: CommandGroups = {
  'Count and look:': [
    {
      name: 'scoreboard',
      summary: 'Count needless stops and "keep going", week by week (the default)',
      load: () => import('./scoreboard'),
    },
    { name: 'stops', summary: 'List the stops behind any number', load: () => import('./stops') },
    { name: 'show', summary: 'Show one stop in full', load: () => import('./show') },
    { name: 'prompts', summary: 'List what you typed, also where it answers no stop', load: () => import('./prompts') },
    {
      name: 'compare',
      summary: 'Set two runs or hooks side by side on the same stops',
      load: () => import('./compare'),
    },
    { name: 'runs', summary: 'List the stored replays, or show the result of one again', load: () => import('./runs') },
    {
      name: 'label',
      summary: 'Correct how your replies were read: one by its id, or one key a stop',
      load: () => import('./label'),
    },
    {
      name: 'audit',
      summary: 'Show what your live Stop hooks and /goal really did, by hook and by week',
      load: () => import('./audit'),
    },
    {
      name: 'report',
      summary: 'Write a page to explore, and charts and a scoreboard to share',
      load: () => import('./report'),
    },
  ],
  'Try a hook, and switch it on:': [
    {
      name: 'replay',
      summary: 'Run a hook over past stops and score it against your replies',
      load: () => import('./replay'),
    },
    {
      name: 'check',
      summary: 'Find the faults that make a hook silent or endless, and exit 3 if there is one',
      load: () => import('./check'),
    },
    { name: 'init', summary: 'Write the built-in pattern list to a file to edit', load: () => import('./init') },
    {
      name: 'tune',
      summary: 'Propose phrases for a pattern list to add, drop or exempt',
      load: () => import('./tune'),
    },
    { name: 'export', summary: 'Write a pattern list as a Stop hook in one file', load: () => import('./export') },
    {
      name: 'install',
      summary: "Check a hook, and switch it on in Claude Code's settings",
      load: () => import('./install/install'),
    },
    {
      name: 'uninstall',
      summary: 'Remove what install added, and nothing else',
      load: () => import('./install/uninstall'),
    },
    {
      name: 'status',
      summary: 'Show which Stop hooks are on, and whether your history is safe',
      load: () => import('./status'),
    },
  ],
  'Your history:': [
    {
      name: 'ingest',
      summary: 'Bring the database up to date, and say what was read, skipped and damaged',
      load: () => import('./ingest'),
    },
    {
      name: 'forget',
      summary: 'Delete stored stops and prompts for good, by project or date',
      load: () => import('./forget'),
    },
    { name: 'demo', summary: 'Replay an example hook over invented transcripts', load: () => import('./demo') },
  ],
};
