import { existsSync } from 'node:fs';
import type { Phrases } from '../classify';
import { UserError } from '../shared/errors';
import type { Ingested, Unreadable } from '../shared/history';
import type { Store } from '../store/database';
import { hasStops, listFiles, type StoredFile } from '../store/files';
import { filesUnder } from '../store/scope';
import { isNewerThanKnown } from '../transcript/releases';
import { changedFiles } from './changed-files';
import { findFiles, resolveSources } from './find-files';
import { refreshReadings } from './reread';

/** From so many changed files on, reading them is most of a command's time. */
const MANY_FILES = 20;

/**
 * Brings the database up to date with the transcripts in `from`, by default the client's own. The owner of the process
 * can get it ready for a long read in `beforeLongRead`.
 */
export async function ingest(
  store: Store,
  from: string[] | undefined,
  phrases: Phrases,
  beforeLongRead?: () => Promise<void>,
): Promise<Ingested> {
  const sources = resolveSources(from);
  const { files, subagentFiles, unreadable } = findFiles(sources);
  let stored = listFiles(store, sources);
  if (files.length + stored.length === 0) throw nothingFound(sources, unreadable);
  const mistyped = from && sources.find((source) => !existsSync(source) && filesUnder(store, [source]).length === 0);
  if (mistyped) throw nothingFound([mistyped], []);

  refreshReadings(store, phrases);
  const changed = changedFiles(files, stored).length;
  if (changed >= MANY_FILES) await beforeLongRead?.();
  const update =
    changed > 0 ? await (await import('./update-files')).updateFiles(store, sources, files, phrases) : null;
  if (update) stored = listFiles(store, sources);
  unreadable.push(...(update?.unreadable ?? []));
  if (stored.length === 0) throw nothingFound(sources, unreadable);

  // With nothing changed, every file on disk is among the stored ones.
  const onDisk = update && new Set(files.map(({ path }) => path));
  const gone = onDisk ? stored.filter(({ path }) => !onDisk.has(path)).length : stored.length - files.length;
  return {
    sources,
    files: { found: files.length, read: update?.filesRead ?? 0, skipped: subagentFiles, gone },
    bytesRead: update?.bytesRead ?? 0,
    damagedLines: update?.damagedLines ?? 0,
    unreadable,
    unknownReleases: findUnknownReleases(store, stored),
  };
}

function nothingFound(sources: string[], unreadable: Unreadable[]): UserError {
  const causes = unreadable.slice(0, 3).map(({ path, cause }) => `\nCannot read ${path}: ${cause}.`);
  return new UserError(
    `No transcripts found in ${sources.join(' or ')}.${causes.join('')}\n` +
      'Name your Claude Code folder with --from PATH, or try `stopscore demo` on invented ones.',
  );
}

function findUnknownReleases(store: Store, files: StoredFile[]): string[] {
  const keysOf = (release: string) => files.filter(({ version }) => version === release).map(({ key }) => key);
  const releases = new Set(files.flatMap(({ version }) => version ?? []));
  return [...releases].filter((release) => isNewerThanKnown(release) && !hasStops(store, keysOf(release)));
}
