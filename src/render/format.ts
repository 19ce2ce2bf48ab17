// Written out by hand because Intl takes longer to load than a whole scoreboard takes to print.

/** Stands for a figure that has nothing to rest on. */
export const NO_FIGURE = '–';

type Window = { since?: number; until?: number };

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** `12,345` */
export function formatCount(value: number): string {
  return String(Math.round(value)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1 stop`, `1,200 stops` */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** `44.2%` from 0.442 */
export function formatPercent(rate: number | null, decimals = 1): string {
  return rate === null ? NO_FIGURE : `${(rate * 100).toFixed(decimals)}%`;
}

/** `38–51%` */
export function formatInterval(interval: readonly [number, number] | null): string {
  return interval ? `${Math.round(interval[0] * 100)}–${formatPercent(interval[1], 0)}` : NO_FIGURE;
}

/** A difference of two rates in percentage points: `+4.2` from 0.042 */
export function formatPoints(difference: number | null): string {
  if (difference === null) return NO_FIGURE;
  const points = Math.abs(difference * 100).toFixed(1);
  return Number(points) === 0 ? points : `${difference > 0 ? '+' : '-'}${points}`;
}

/** `40 ms`, `2.5 s`, `12 min`, `3 h 20 min` */
export function formatDuration(milliseconds: number): string {
  const seconds = milliseconds / 1000;
  if (seconds < 0.9995) return `${Math.round(milliseconds)} ms`;
  if (seconds < 90) return `${seconds < 9.95 ? Number(seconds.toFixed(1)) : Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  return `${formatCount(Math.floor(minutes / 60))} h${minutes % 60 ? ` ${minutes % 60} min` : ''}`;
}

/** `2 Nov 2026`, in local time */
export function formatDay(time: number): string {
  const date = new Date(time);
  return `${date.getDate()} ${MONTHS[date.getMonth()]} ${date.getFullYear()}`;
}

/** `2026-11-02 09:30`, in local time */
export function formatTime(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

/** `2 Nov to 8 Nov 2026`. `until` is the first moment outside. */
export function formatWindow({ since, until }: Window): string {
  if (since === undefined) return until === undefined ? 'the whole history' : `up to ${formatDay(until - 1)}`;
  if (until === undefined) return `since ${formatDay(since)}`;
  const [first, last] = [formatDay(since), formatDay(until - 1)];
  if (first === last) return first;
  return `${first.slice(-4) === last.slice(-4) ? first.slice(0, -5) : first} to ${last}`;
}

/** `412 stops in 31 sessions, 2 Nov to 8 Nov 2026` */
export function formatExtent({ stops, sessions, window }: { stops: number; sessions: number; window: Window }): string {
  return `${plural(stops, 'stop')} in ${plural(sessions, 'session')}, ${formatWindow(window)}`;
}

/** Enough of an id to name it in a command. */
export function shortId(id: string): string {
  return /^[\da-f]{8}-/.test(id) ? id.slice(0, 8) : id;
}

/** A short name for each project: its last folder, with as many parent folders as it takes to tell it from the others. */
export function projectNames(paths: Iterable<string>): Map<string, string> {
  const names = new Map<string, string>();
  let unnamed = [...new Set(paths)].map((path) => ({ path, folders: path.split(/[\\/]/).filter(Boolean) }));
  for (let depth = 1; unnamed.length > 0; depth++) {
    const endOf = (folders: string[]) => folders.slice(-depth).join('/');
    const counts = new Map<string, number>();
    for (const { folders } of unnamed) counts.set(endOf(folders), (counts.get(endOf(folders)) ?? 0) + 1);
    for (const { path, folders } of unnamed) {
      if (depth > folders.length) names.set(path, path);
      else if (counts.get(endOf(folders)) === 1) names.set(path, endOf(folders));
    }
    unnamed = unnamed.filter(({ path }) => !names.has(path));
  }
  return names;
}
