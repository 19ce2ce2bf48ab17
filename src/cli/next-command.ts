import type { NextCommand } from '../render/layout/document';
import { dayOf } from '../shared/calendar';
import type { Selection } from '../shared/history';
import { quoteForShell } from '../shared/shell';
import type { SelectionOptions } from './options';

/** Writes commands to suggest. They repeat the user's own source flags, so that they work when pasted. */
export function nextCommandFor({ from, db, config, timezone }: SelectionOptions): NextCommand {
  const sourceWords = flagsOf({ from, db, config, timezone });
  return (...words) => ['stopscore', ...words, ...sourceWords].map((word) => quoteForShell(String(word))).join(' ');
}

/** The flags that select the same stops in a command whose default is the whole history. */
export function narrowingFlags(options: SelectionOptions, selection: Selection): string[] {
  const { until, week, weekStart, project, model } = options;
  const defaultSince = week === undefined && selection.since !== undefined ? dayOf(selection.since).label : undefined;
  return flagsOf({ since: options.since ?? defaultSince, until, week, weekStart, project, model });
}

/** Turns parsed options back into flags: `{ weekStart: 'sun', all: true }` gives `--week-start sun --all`. */
export function flagsOf(options: Record<string, string | string[] | number | boolean | undefined>): string[] {
  return Object.entries(options).flatMap(([key, value]) => {
    const name = key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    if (typeof value === 'boolean') return value ? `--${name}` : [];
    return [value ?? []].flat().flatMap((each) => [`--${name}`, String(each)]);
  });
}
