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
  const readings =
    readNumbers(text, weekStart, now) ?? readRelative(text, weekStart, now) ?? (await readWords(text, now));
  const [span, other] = readings.filter((reading) => reading !== null);
  if (!span) {
    throw new UsageError(`${flag} "${typed}" is not a date. Write it like 2026-11-02, 2026-W45, "last monday" or 10d.`);
  }
  if (other && other.since !== span.since) {
    const choices = [span, other].map(({ since }) => dayOf(since).label).join(' or ');
    throw new UsageError(`${flag} "${typed}" is ambiguous: it could be ${choices}. Write the one that you mean.`);
  }
  return span;
}

/** Each way to read a text. `null` is a date that does not exist, such as 30 February. */
type Readings = (Span | null)[];

const CLOCK = String.raw`(?:,?[ t](\d\d?:\d\d.*|\d\d? ?[ap]m))?`;
const YEAR_FIRST = /^(\d{4})(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)日?|(\d\d)(\d\d))$/;
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)[-/. ] ?(\d\d?)(?:[-/. ] ?(\d{4}|\d\d)?)?${CLOCK}$`);
const LOCAL_TIME = /^(\d\d?)(?::(\d\d)(?::(\d\d))?)? ?([ap]m)?$/;

function readNumbers(text: string, weekStart: number, now: number): Readings | undefined {
  const week = /^(?:(\d{4})[- ]?)?w(?:eek)? ?(\d\d?)$/.exec(text);
  if (week) return [latest(week[1], now, (year) => numberedWeek(year, Number(week[2]), weekStart))];

  const month = /^(\d{4})[-/](0?[1-9]|1[0-2])$/.exec(text);
  if (month) return [monthOf(Number(month[1]), Number(month[2]))];

  const iso = YEAR_FIRST.exec(text);
  if (iso) return [dayAt(Number(iso[1]), Number(iso[2] ?? iso[4]), Number(iso[3] ?? iso[5]))];

  const local = YEAR_LAST.exec(text);
  if (!local) return undefined;
  const [, one, two, year, clock] = local;
  const read = (month?: string, day?: string) =>
    atClock(
      latest(year, now, (each) => dayAt(each, Number(month), Number(day))),
      clock,
    );
  return [read(one, two), read(two, one)];
}

function readRelative(text: string, weekStart: number, now: number): Readings | undefined {
  if (text === 'today') return [dayOf(now)];
  if (text === 'yesterday') return [dayOf(startOfDay(now, -1))];

  const named = /^(this|last)(?:[ -](week|month))?$/.exec(text);
  if (named) {
    const back = named[1] === 'last' ? 1 : 0;
    const date = new Date(now);
    if (named[2] === 'month') return [monthOf(date.getFullYear(), date.getMonth() + 1 - back)];
    return [weekOf(startOfDay(now, -7 * back), weekStart)];
  }

  const ago = /^(?:last |past |-)?(\d{1,4}) ?(h|hours?|d|days?|w|weeks?)(?: ago)?$/.exec(text);
  if (!ago) return undefined;
  const [amount, unit] = [Number(ago[1]), ago[2]?.[0]];
  return [unit === 'h' ? moment(now - amount * 3_600_000) : dayOf(startOfDay(now, -amount * (unit === 'w' ? 7 : 1)))];
}

async function readWords(text: string, now: number): Promise<Readings> {
  // Chrono would read 01/02 as January without a word.
  if (/(^| )\d\d?[-/.]\d/.test(text)) return [];
  const { casual } = await import('chrono-node/en');
  // Chrono finds a date inside any sentence, and would take "1 juin 2026" for something else.
  const phrase = text.replace(/^(\d+ ?(?:months?|years?))$/, '$1 ago');
  const [found] = casual.parse(phrase, new Date(now));
  if (found?.text !== phrase || found.end) return [];

  const { start } = found;
  const date = start.date();
  // History lies in the past, so a bare "friday" or "2 Nov" is the latest one.
  if (date.getTime() >= startOfDay(now, 1) && !start.isCertain('year')) {
    if (start.isCertain('month')) date.setFullYear(date.getFullYear() - 1);
    else if (start.isCertain('weekday') && !phrase.includes('next')) date.setDate(date.getDate() - 7);
  }
  if (start.isCertain('hour')) return [moment(date.getTime())];
  const wholeMonth = start.isCertain('month') && !start.isCertain('day') && !phrase.endsWith('ago');
  return [wholeMonth ? monthOf(date.getFullYear(), date.getMonth() + 1) : dayOf(date.getTime())];
}

/** The date in the year given, or else the latest such date that has begun. */
function latest(year: string | undefined, now: number, inYear: (year: number) => Span | null): Span | null {
  if (year) return inYear(Number(year.length === 2 ? `20${year}` : year));
  const thisYear = new Date(now).getFullYear();
  return [thisYear, thisYear - 1].map(inYear).find((span) => span && span.since <= now) ?? null;
}

function dayAt(year: number, month: number, day: number): Span | null {
  const date = new Date(year, month - 1, day);
  return date.getMonth() === month - 1 && date.getDate() === day ? dayOf(date.getTime()) : null;
}

function atClock(day: Span | null, clock: string | undefined): Span | null {
  if (!day || !clock) return day;
  const [, hour, minute = 0, second = 0, half] = LOCAL_TIME.exec(clock) ?? [];
  const hours = half ? (Number(hour) % 12) + (half === 'pm' ? 12 : 0) : Number(hour);
  if (!(hours < 24 && Number(minute) < 60)) return null;
  return moment(new Date(day.since).setHours(hours, Number(minute), Number(second)));
}

function monthOf(year: number, month: number): Span {
  return { since: new Date(year, month - 1).getTime(), until: new Date(year, month).getTime() };
}

function moment(time: number): Span {
  return { since: time, until: time + 1 };
}
