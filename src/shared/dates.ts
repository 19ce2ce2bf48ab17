import { dayOf, MONDAY, numberedWeek, type Span, startOfDay, weekOf } from './calendar';
import { UsageError } from './errors';

interface DateContext {
  /** The flag that the text came with, for error messages. */
  flag: string;
  weekStart?: number;
  now?: number;
}

/** The time that a person means by a date: a whole month, week or day, or one moment where they gave the hour. */
export async function parseDate(typed: string, context: DateContext): Promise<Span> {
  const { flag, weekStart = MONDAY, now = Date.now() } = context;
  const text = typed.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ');
  const period = readPeriod(text, weekStart, now);
  const spans = period ? [period] : await Promise.all(toChronoPhrases(text).map((phrase) => readPhrase(phrase, now)));
  const [span, other] = spans.filter((each) => each !== null);
  if (!span) {
    throw new UsageError(`${flag} "${typed}" is not a date. Write it like 2026-11-02, 2026-W45, "last monday" or 10d.`);
  }
  if (other && other.since !== span.since) {
    const choices = [span, other].map(({ since }) => dayOf(since).label).join(' or ');
    throw new UsageError(`${flag} "${typed}" is ambiguous: it could be ${choices}. Write the one that you mean.`);
  }
  return span;
}

/** Whole weeks and months, which chrono does not know. Also a day in digits, the usual case, since chrono is slow to load. */
function readPeriod(text: string, weekStart: number, now: number): Span | null {
  const today = new Date(now);
  const week = /^(?:(\d{4})[- ]?)?w(?:eek)? ?(\d\d?)$/.exec(text);
  if (week) {
    const years = week[1] ? [Number(week[1])] : [today.getFullYear(), today.getFullYear() - 1];
    const weeks = years.map((year) => numberedWeek(year, Number(week[2]), weekStart));
    return weeks.find((each) => each && (week[1] || each.since <= now)) ?? null;
  }

  const named = /^(this|last)(?:[ -](week|month))?$/.exec(text);
  if (named) {
    const back = Number(named[1] === 'last');
    if (named[2] === 'month') return monthOf(today.getFullYear(), today.getMonth() - back);
    return weekOf(startOfDay(now, -7 * back), weekStart);
  }

  const digits = /^(\d{4})[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?)日?)?$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (!digits) return null;
  const [year, month] = [Number(digits[1]), Number(digits[2]) - 1];
  const date = new Date(year, month, Number(digits[3] ?? 1));
  if (date.getMonth() !== month) return null;
  return digits[3] ? dayOf(date.getTime()) : monthOf(year, month);
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

/** Rewrites a text so that chrono reads it as meant. Chrono takes 01/02 for January, so both readings are spelt out. */
function toChronoPhrases(text: string): string[] {
  const numeric = /^(\d\d?)[-/. ] ?(\d\d?)(?:[-/. ] ?(\d{4}|\d\d)?)?(?:,?[ t](\d\d?:\d\d.*|\d\d? ?[ap]m))?$/.exec(text);
  if (numeric) {
    const [, one, two, year, clock] = numeric;
    const rest = [year?.padStart(4, '20'), clock && `at ${clock}`].filter(Boolean);
    const spell = (month?: string, day?: string) => [day, MONTHS[Number(month) - 1] ?? 'no month', ...rest].join(' ');
    return [spell(one, two), spell(two, one)];
  }
  // Chrono would guess the order of these numbers, and would take 2026-13-01 for 13 January.
  if (/(^| )\d\d?[-/.]\d|^\d{4}\D(1[3-9]|[2-9]\d)/.test(text)) return [];
  return [text.replace(/^(?:last |past |-)?(\d{1,4}) ?(h|hours?|d|days?|w|weeks?|months?|years?)$/, '$1 $2 ago')];
}

async function readPhrase(phrase: string, now: number): Promise<Span | null> {
  const { casual } = await import('chrono-node/en');
  const [found] = casual.parse(phrase, new Date(now));
  // Chrono finds a date inside any sentence, so all of the phrase must have been used.
  if (found?.text !== phrase || found.end) return null;

  const { start } = found;
  const date = start.date();
  // History lies in the past, so a bare "friday" or "2 Nov" is the latest one.
  if (date.getTime() >= startOfDay(now, 1) && !start.isCertain('year')) {
    if (start.isCertain('month')) date.setFullYear(date.getFullYear() - 1);
    else if (start.isCertain('weekday') && !phrase.includes('next')) date.setDate(date.getDate() - 7);
  }
  if (start.isCertain('hour')) return { since: date.getTime(), until: date.getTime() + 1 };
  const isWholeMonth = start.isCertain('month') && !start.isCertain('day') && !phrase.endsWith('ago');
  return isWholeMonth ? monthOf(date.getFullYear(), date.getMonth()) : dayOf(date.getTime());
}

/** `month` counts from 0. */
function monthOf(year: number, month: number): Span {
  return { since: new Date(year, month).getTime(), until: new Date(year, month + 1).getTime() };
}
