import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { formatWindow } from '../render/format';
import { MONDAY, type Span, sevenDaysTo, startOfDay, WEEKDAYS, weekOf } from '../shared/calendar';
import { parseDate } from '../shared/dates';
import { UsageError } from '../shared/errors';
import { isWithin, outermost, realPathOf } from '../shared/files';
import type { Selection } from '../shared/history';
import { listProjects, stopTimeRange } from '../store/stops';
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
  const selection = { sources: history.sources, project: projectFrom(history, options), model: options.model };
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

const MAX_NEAREST = 5;
const RELATIVE = /^(?:\.\.?|~)(?:\/|$)/;

function projectFrom({ store, sources }: History, { project }: SelectionOptions): string | undefined {
  if (project === undefined) return undefined;
  const projects = listProjects(store, sources);
  const filter = findProjectFilter(project, projects);
  if (filter === undefined) note(describeUnknownProject(project, projects));
  return filter ?? project;
}

/** The text to look for in the paths of projects, if any has it. A relative path is made absolute. */
function findProjectFilter(typed: string, projects: string[]): string | undefined {
  const spellings = RELATIVE.test(typed) ? [absolutePath(typed)] : [typed, withoutTrailingSlash(typed)];
  return spellings.find((text) => projects.some((path) => contains(path, text)));
}

/**
 * The one project that a path or a whole folder name stands for, followed by those inside it. It is for deleting, so
 * a part of a name stands for nothing, and several candidates are an error.
 */
export function projectsNamed(typed: string, projects: string[]): string[] {
  const named = findCandidates(typed, projects);
  if (named.length > 1) {
    throw new UsageError(
      `--project "${typed}" could mean ${named.length} projects. Give the path of one:${listOf(named)}`,
    );
  }
  // A session that was started in the home folder is no reason to take every project in it.
  return named.flatMap((path) => (isHomeOrAbove(path) ? path : projects.filter((each) => isWithin(path, each))));
}

/** Says that no project is called so, and names those with the most similar names. */
export function describeUnknownProject(typed: string, projects: string[]): string {
  const wanted = fold(lastName(absolutePath(typed)));
  const ranked = projects
    .map((path) => ({ path, edits: editsToFit(wanted, fold(path)), inName: editsToFit(wanted, fold(lastName(path))) }))
    .sort((one, other) => one.edits - other.edits || one.inName - other.inName);
  const nearest = ranked
    .filter(({ edits }) => edits <= (ranked[0]?.edits ?? 0) + 1)
    .slice(0, MAX_NEAREST)
    .map(({ path }) => path);
  return `No project matches "${typed}".${nearest.length > 0 ? ` The nearest:${listOf(nearest)}` : ''}`;
}

function findCandidates(typed: string, projects: string[]): string[] {
  const name = withoutTrailingSlash(typed);
  if (!RELATIVE.test(name) && !/[\\/]/.test(name))
    return outermost(projects.filter((path) => fold(lastName(path)) === fold(name)));

  const folders = [name, absolutePath(name), realPathOf(absolutePath(name))].map((path) => path.normalize());
  const inside = projects.filter((path) => folders.some((folder) => isWithin(folder, path.normalize())));
  // `acme/api` may be the end of a path.
  if (inside.length === 0) return outermost(projects.filter((path) => fold(path).endsWith(`/${fold(name)}`)));
  const exact = inside.filter((path) => folders.includes(path.normalize()));
  if (exact.length > 0) return outermost(exact);
  throw new UsageError(
    `--project "${typed}" is no project. Give the path of one that is in it:${listOf(outermost(inside))}`,
  );
}

function listOf(paths: string[]): string {
  return paths.map((path) => `\n  ${path}`).join('');
}

/** The transcripts may come from another machine, whose homes are in the usual places. */
function isHomeOrAbove(path: string): boolean {
  return isWithin(path, homedir()) || /^\/(?:root|(?:home|Users)(?:\/[^/]+)?)$/.test(path);
}

function absolutePath(typed: string): string {
  return resolve(typed.replace(/^~(?=\/|$)/, homedir()));
}

function withoutTrailingSlash(path: string): string {
  return path.replace(/(?<=.)[\\/]+$/, '');
}

function lastName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? path;
}

function contains(path: string, text: string): boolean {
  return fold(path).includes(fold(text));
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

/** The fewest letters to add, drop or change in `part` so that `text` contains it. */
function editsToFit(part: string, text: string): number {
  let row = new Array<number>(text.length + 1).fill(0);
  for (let at = 0; at < part.length; at++) {
    const above = row;
    row = [at + 1];
    for (let index = 0; index < text.length; index++) {
      const change = (above[index] ?? 0) + Number(part[at] !== text[index]);
      row.push(Math.min(change, (above[index + 1] ?? 0) + 1, (row[index] ?? 0) + 1));
    }
  }
  return Math.min(...row);
}
