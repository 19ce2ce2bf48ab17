import type { NextCommand } from '../render/layout/document';
import { dayOf } from '../shared/calendar';
import type { Selection } from '../shared/history';
import { quoteForShell } from '../shared/shell';
import type { SelectionOptions } from './options';

const SOURCE_FLAGS = { from: '--from', db: '--db', config: '--config', timezone: '--timezone' } as const;

/** Writes commands to suggest. They repeat the user's own source flags, so that they work when pasted. */
export function nextCommandFor(options: SelectionOptions): NextCommand {
  const sourceWords = Object.entries(SOURCE_FLAGS).flatMap(([name, flag]) =>
    [options[name as keyof typeof SOURCE_FLAGS] ?? []].flat().flatMap((value) => [flag, value]),
  );
  return (...words) => ['stopscore', ...words, ...sourceWords].map((word) => quoteForShell(String(word))).join(' ');
}

/** The flags that give a command which takes all of the history the same selection as this one. */
export function narrowingFlags(options: SelectionOptions, { since }: Selection): string[] {
  const flags = {
    '--since': options.since ?? (options.week === undefined && since !== undefined ? dayOf(since).label : undefined),
    '--until': options.until,
    '--week': options.week,
    '--week-start': options.weekStart,
    '--project': options.project,
    '--model': options.model,
  };
  return Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, value]));
}
