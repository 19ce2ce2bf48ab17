// Days and weeks are those of the process's time zone, which `--timezone` sets. Date's local methods know every
// zone's daylight saving, and unlike Intl they take no time to load.

/** A stretch of time, from `since` up to but not including `until`. */
export interface Span {
  since: number;
  until: number;
}

/** A day such as `2026-11-02`, or a week such as `2026-W45`. */
export interface Period extends Span {
  label: string;
}

/** In the order of `Date.getDay`, so a week start is an index into this list. */
export const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;
export const MONDAY = 1;

export const WEEK_MS = 7 * 24 * 3_600_000;

/** The start of the day that lies `days` after the one of `time`. */
export function startOfDay(time: number, days = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

export function dayOf(time: number): Period {
  const date = new Date(time);
  const label = `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
  return { label, since: startOfDay(time), until: startOfDay(time, 1) };
}

/** The day of `time` and the six before it. */
export function sevenDaysTo(time: number): Span {
  return { since: startOfDay(time, -6), until: startOfDay(time, 1) };
}

/** A week that does not start on Monday has the label of the ISO week that holds most of its days. */
export function weekOf(time: number, weekStart = MONDAY): Period {
  const since = startOfDay(time, -daysSince(weekStart, time));
  return { label: isoWeekLabel(startOfDay(since, 3)), since, until: startOfDay(since, 7) };
}

/** The week with this ISO number, if the year has one. */
export function numberedWeek(year: number, number: number, weekStart = MONDAY): Period | null {
  const firstMonday = weekOf(new Date(year, 0, 4).getTime()).since;
  const week = weekOf(startOfDay(firstMonday, (number - 1) * 7 + 3), weekStart);
  return week.label === `${year}-W${twoDigits(number)}` ? week : null;
}

/** The days or weeks that touch a span, in order. */
export function periodsIn(span: Span, periodOf: (time: number) => Period): Period[] {
  const periods: Period[] = [];
  for (let time = span.since; time < span.until; ) {
    const period = periodOf(time);
    periods.push(period);
    time = period.until;
  }
  return periods;
}

/** An ISO week belongs to the year of its Thursday. */
function isoWeekLabel(time: number): string {
  const thursday = new Date(startOfDay(time, 3 - daysSince(MONDAY, time)));
  const year = thursday.getFullYear();
  const intoYear = Date.UTC(year, thursday.getMonth(), thursday.getDate()) - Date.UTC(year, 0, 1);
  return `${year}-W${twoDigits(Math.floor(intoYear / WEEK_MS) + 1)}`;
}

function daysSince(weekday: number, time: number): number {
  return (new Date(time).getDay() - weekday + 7) % 7;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}
