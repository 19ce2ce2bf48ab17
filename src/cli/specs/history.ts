import { type CommandSpec, JSON_OPTION, SELECTION_OPTIONS, SOURCE_OPTIONS, YES_OPTION } from '../spec';

export const historyCommands: CommandSpec[] = [
  {
    usage: 'ingest',
    summary: 'Bring the database up to date, and say what was read, skipped and damaged',
    options: SOURCE_OPTIONS,
    examples: ['ingest', 'ingest --from ~/.claude --from /mnt/laptop/.claude'],
    load: () => import('../commands/ingest'),
  },
  {
    usage: 'forget',
    summary: 'Delete stored stops and prompts for good, by project or date',
    options: [...SELECTION_OPTIONS, YES_OPTION],
    examples: ['forget --project secret-client', 'forget --until 2026-06-30', 'forget --all'],
    load: () => import('../commands/forget'),
  },
  {
    usage: 'demo',
    summary: 'Replay an example hook over invented transcripts',
    options: [
      { flags: '--db <file>', help: 'the database (default: one of its own, in your cache folder)' },
      JSON_OPTION,
    ],
    load: () => import('../commands/demo'),
  },
];
