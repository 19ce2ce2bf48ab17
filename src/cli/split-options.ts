import { startOfDay, weekOf } from '../shared/calendar';
import { parseDate } from '../shared/dates';
import { UsageError } from '../shared/errors';
import type { Selection } from '../shared/history';
import { listInstalls } from '../store/installs';
import type { OptionValues } from './command';
import type { History } from './history';
import type { SelectionOptions } from './options';
import { namesDates, weekStartFrom } from './selection';

export const SPLIT_OPTION = {
  flags: '--split [date]',
  help: 'compare before and after this date (default: your last install)',
} as const;
type SplitOptions = SelectionOptions & OptionValues<[typeof SPLIT_OPTION]>;

const DAYS_BEFORE_SPLIT = 28;

/** Reads `--split`. A default window grows where it would leave little or nothing before that date. */
export async function splitFrom(
  history: History,
  options: SplitOptions,
  selection: Selection,
): Promise<{ at?: number; selection: Selection }> {
  if (options.split === undefined) return { selection };
  const weekStart = weekStartFrom(options);
  const at =
    options.split === true
      ? lastInstall(history)
      : (await parseDate(options.split, { flag: '--split', weekStart })).since;
  if (namesDates(options) || selection.since === undefined) return { at, selection };
  const { since } = weekOf(startOfDay(at, -DAYS_BEFORE_SPLIT), weekStart);
  return { at, selection: { ...selection, since: Math.min(selection.since, since) } };
}

function lastInstall({ store, sources }: History): number {
  const install = listInstalls(store, sources).at(-1) ?? listInstalls(store).at(-1);
  if (install) return install.time;
  throw new UsageError(
    'No hook was switched on with `stopscore install`, so --split needs a date, such as 2026-11-02.',
  );
}
