import { formatWindow } from '../render/format';
import { MONDAY, type Span, sevenDaysTo, startOfDay, WEEKDAYS, weekOf } from '../shared/calendar';
import { parseDate } from '../shared/dates';
import { UsageError } from '../shared/errors';
import type { Selection } from '../shared/history';
import { stopTimeRange } from '../store/stops';
import type { History } from './history';
import type { SelectionOptions } from './options';
import { note } from './output';

/** What a command covers when no flag names a date. It is counted back from the newest stop. */
type DefaultWindow = 'all' | '7 days' | '12 weeks';

const DATE_FLAGS = ['all', 'week', 'since', 'until'] as const;

/** Reads the shared flags, `--timezone` first. */
export async function selectionFrom(
  history: History,
  options: SelectionOptions,
  defaultWindow: DefaultWindow = 'all',
): Promise<Selection> {
  useTimezone(options);
  const weekStart = weekStartFrom(options);
  const selection = { sources: history.sources, project: options.project, model: options.model };
  const window = await windowFrom(options, weekStart);
  if (window || defaultWindow === 'all') return { ...selection, ...window };

  const newest = stopTimeRange(history.store, selection)?.last;
  if (newest === undefined) return selection;
  if (defaultWindow === '7 days') return { ...selection, ...sevenDaysTo(newest) };
  const { until } = weekOf(newest, weekStart);
  return { ...selection, since: startOfDay(until, -12 * 7), until };
}

/** Makes `--timezone` the zone of this process, which every day, week and printed time then follows. */
export function useTimezone({ timezone }: SelectionOptions): void {
  if (timezone !== undefined) process.env.TZ = zoneNamed(timezone);
}

/** The first day of a week, as `Date.getDay` counts. */
export function weekStartFrom({ weekStart }: SelectionOptions): number {
  const name = weekStart?.trim().toLowerCase();
  if (name === undefined || name === 'iso') return MONDAY;
  const day = WEEKDAYS.findIndex((weekday) => name.length >= 2 && weekday.startsWith(name));
  if (day >= 0) return day;
  throw new UsageError(`--week-start "${weekStart}" is not a day of the week. Name one, such as monday or sunday.`);
}

export function namesDates(options: SelectionOptions): boolean {
  return DATE_FLAGS.some((name) => options[name] !== undefined);
}

/** Says what there is to select from, so that a mistyped filter does not pass for a quiet week. */
export function noteEmptySelection({ store, sources }: History, selection: Selection, noun = 'stop'): void {
  const history = stopTimeRange(store, { sources });
  const dates = selection.since === undefined && selection.until === undefined ? '' : ` (${formatWindow(selection)})`;
  const reach = history
    ? `The history covers ${formatWindow({ since: history.first, until: history.last + 1 })}.`
    : 'The history holds no stops yet.';
  note(`No ${noun} matches this selection${dates}. ${reach}`);
}

async function windowFrom(options: SelectionOptions, weekStart: number): Promise<Partial<Span> | undefined> {
  const given = DATE_FLAGS.filter((name) => options[name] !== undefined);
  if (given.length > 1 && given[0] !== 'since') {
    throw new UsageError(`--${given[0]} and --${given[1]} contradict each other. Give one of them.`);
  }
  if (given.length === 0) return undefined;

  const read = (flag: string, text?: string) => (text === undefined ? undefined : parseDate(text, { flag, weekStart }));
  const dayInWeek = await read('--week', options.week?.replace(/^\d\d?$/, 'W$&'));
  if (dayInWeek && dayInWeek.until > startOfDay(dayInWeek.since, 7)) {
    throw new UsageError(`--week "${options.week}" is longer than a week. Write 2026-W45, or use --since and --until.`);
  }
  if (dayInWeek) {
    const { since, until } = weekOf(dayInWeek.since, weekStart);
    return { since, until };
  }
  const since = (await read('--since', options.since))?.since;
  const until = (await read('--until', options.until))?.until;
  if (since !== undefined && until !== undefined && since >= until) {
    throw new UsageError(`--since "${options.since}" lies after --until "${options.until}". Swap them.`);
  }
  return { since, until };
}

/** TZ takes an unknown name for UTC without a word, so Intl checks it and mends its letter case. */
function zoneNamed(name: string): string {
  // The Etc zones count westwards, so their sign is the opposite of the usual one.
  const offset = /^(?:utc|gmt)?([-+])0?(\d\d?)(?::?00)?$/i.exec(name.trim());
  const timeZone = offset ? `Etc/GMT${offset[1] === '+' ? '-' : '+'}${offset[2]}` : name.trim().replaceAll(' ', '_');
  try {
    const zone = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
    if (/^[a-z]/i.test(zone)) return zone;
  } catch {}
  throw new UsageError(
    `--timezone "${name}" is not a known zone. Name one such as Europe/Berlin, Asia/Kolkata or UTC.`,
  );
}
