import { lutimesSync, writeFileSync } from 'node:fs';
import { contentOf, lstatOf } from '../shared/files';
import { codeIn } from './hook-files';

const READS_CLOCK = /\bdate\b|EPOCH|%\(%s\)T|\btime\(|time_ns\(|\bnow\b|new Date\b/i;
const READS_FILE_AGE = /-[mc](?:min|time)\b|mtime|\bstat\b.*%[YmZ]|\bdate +-r\b/i;
/** Seconds since 1970, perhaps followed by a fraction of one in 3, 6 or 9 digits; or a date with a time. */
const TIMESTAMP = /(?<![\d.])\d{10}(?=(?:\d{3}){0,3}(?!\d))|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d/g;
const NOT_STATE = /\.log$|\/(?:\.npm|\.git|__pycache__|node-compile-cache|\.cache\/(?:uv|pip))\//;
const LARGEST_STATE_FILE = 64 * 1024;
/** Covers any time zone, and a deadline that the hook has set. */
const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * Stops that were minutes apart are replayed milliseconds apart, which would keep a hook in its cooldown. The clock
 * cannot be moved forward, so the times in the hook's state files are moved back.
 */
export class StateClock {
  readonly isNeeded: boolean;
  private readonly readsFileAge: boolean;
  private earliest = Date.now() - DAY_MS;
  /** The files that may tell the hook how much time has passed. */
  private timed: { name: string; path: string; inode: number }[] = [];

  /** `source` is the text of the hook. */
  constructor(source: string) {
    this.readsFileAge = READS_FILE_AGE.test(codeIn(source));
    this.isNeeded = this.readsFileAge || READS_CLOCK.test(codeIn(source));
  }

  /** Makes it seem that `ms` have passed. `written` maps the name of each file that the hook wrote to its path. */
  advance(ms: number, written: Map<string, string>): void {
    this.timed = [];
    for (const [name, path] of written) {
      const found = lstatOf(path);
      if (!found?.isFile() || found.size > LARGEST_STATE_FILE || NOT_STATE.test(name)) continue;
      const text = contentOf(path);
      const isText = !/[\0\uFFFD]/.test(text) && found.mode & 0o200;
      const moved = isText ? text.replace(TIMESTAMP, (stamp) => this.moveBack(stamp, ms)) : text;
      if (moved !== text) writeFileSync(path, moved);
      lutimesSync(path, 0, Math.max(0, found.mtimeMs - ms) / 1000);
      if (moved !== text || this.readsFileAge) this.timed.push({ name, path, inode: found.ino });
    }
    this.earliest -= ms;
  }

  /** A file from which the hook has taken a time since `advance`. A log that it only adds to does not count. */
  usedFile(): string | undefined {
    return this.timed.find(({ path, inode }) => {
      const found = lstatOf(path);
      return this.readsFileAge || found?.atimeMs !== 0 || found.ino !== inode;
    })?.name;
  }

  private moveBack(stamp: string, ms: number): string {
    const isDate = stamp.includes('-');
    const time = isDate ? Date.parse(`${stamp.replace(' ', 'T')}Z`) : Number(stamp) * 1000;
    if (!(time >= this.earliest && time <= Date.now() + DAY_MS)) return stamp;
    if (!isDate) return String(Math.round((time - ms) / 1000));
    return new Date(time - ms).toISOString().slice(0, 19).replace('T', stamp.charAt(10));
  }
}
