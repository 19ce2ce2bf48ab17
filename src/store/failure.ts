import { codeOf } from '../shared/errors';

const REMEDIES: [code: RegExp, remedy: string][] = [
  [/^SQLITE_(?:FULL|IOERR)/, 'The disk may be full. Free some space and run it again; nothing stored was lost.'],
  [/^SQLITE_BUSY/, 'Another stopscore is still writing to the database. Run it again when that one is done.'],
  [/^SQLITE_READONLY/, 'Check that you may write to the database and its folder, or name another with --db.'],
  [/^SQLITE_CORRUPT/, 'Restore the database from a backup, or move it aside to start a new one.'],
];

/** What the user can do about an error of the database. */
export function remedyFor(error: unknown): string | undefined {
  return REMEDIES.find(([code]) => code.test(codeOf(error) ?? ''))?.[1];
}
