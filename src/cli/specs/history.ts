import { type CommandSpec, SOURCE_OPTIONS } from '../spec';

export const historyCommands: CommandSpec[] = [
  {
    usage: 'ingest',
    summary: 'Bring the database up to date, and say what was read, skipped and damaged',
    options: SOURCE_OPTIONS,
    examples: ['ingest', 'ingest --from ~/.claude --from /mnt/laptop/.claude'],
    load: () => import('../commands/ingest'),
  },
];
