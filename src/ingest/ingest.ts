import { existsSync } from 'node:fs';
import { UserError } from '../shared/errors';
import type { Ingested, Unreadable } from '../shared/history';
import type { Store } from '../store/database';
import { type DiskFile, hasStops, listFiles, markGone, type StoredFile } from '../store/files';
import { filesUnder } from '../store/sql';
import { isNewerThanKnown } from '../transcript/locations';
import { findChanged, findFiles, resolveSources } from './find-files';
import { findFormerSources, listOtherSources } from './sources';
import type { UpdateOptions } from './update-files';

/** There is no transcript in the sources, neither on disk nor stored. */
export class NoTranscripts extends UserError {}

/** Brings the database up to date with the transcripts in `from`, by default the client's own. */
export async function ingest(store: Store, from: string[] | undefined, options: UpdateOptions = {}): Promise<Ingested> {
  const named = resolveSources(from);
  const sources = [...named, ...findFormerSources(store, named)];
  const { files, subagentFiles, unreadable } = findFiles(named);
  const mistyped = from && named.find((source) => !existsSync(source) && filesUnder(store, [source]).length === 0);
  let stored = listFiles(store, sources);
  if (files.length + stored.length === 0) throw noTranscripts(store, named, unreadable);
  if (mistyped && named.length > 1) throw noTranscripts(store, [mistyped], []);

  const update =
    findChanged(store, files, stored).length > 0
      ? await (await import('./update-files')).updateFiles(store, sources, files, options)
      : undefined;
  if (update) stored = listFiles(store, sources);
  unreadable.push(...(update?.unreadable ?? []));
  if (stored.length === 0 && update?.filesRead === 0) throw noTranscripts(store, named, unreadable);

  return {
    sources,
    files: {
      found: files.length,
      read: update?.filesRead ?? 0,
      skipped: subagentFiles,
      gone: noteGoneFiles(store, files, stored),
    },
    bytesRead: update?.bytesRead ?? 0,
    threads: update?.threads ?? 0,
    damagedLines: update?.damagedLines ?? 0,
    unreadable,
    unknownReleases: findUnknownReleases(store, stored),
  };
}

function noTranscripts(store: Store, sources: string[], unreadable: Unreadable[]): UserError {
  const lines = [
    `No transcripts found in ${sources.join(' or ')}.`,
    ...unreadable.slice(0, 3).map(({ path, cause }) => `Cannot read ${path}: ${cause}.`),
    ...listOtherSources(store, sources)
      .slice(0, 3)
      .map(({ path }) => `The database holds stops from ${path}.`),
    'Name your Claude Code folder with --from PATH, or try `stopscore demo` on invented ones.',
  ];
  return new NoTranscripts(lines.join('\n'));
}

/** Stores which files are no longer on disk, and counts them. */
function noteGoneFiles(store: Store, files: DiskFile[], stored: StoredFile[]): number {
  const onDisk = new Set(files.map(({ path }) => path));
  const changed = stored.filter(({ path, gone }) => gone === onDisk.has(path));
  markGone(
    store,
    changed.map(({ key, gone }) => ({ key, gone: !gone })),
  );
  return stored.filter(({ path }) => !onDisk.has(path)).length;
}

function findUnknownReleases(store: Store, files: StoredFile[]): string[] {
  const keysOf = (release: string) => files.filter(({ version }) => version === release).map(({ key }) => key);
  const releases = new Set(files.flatMap(({ version }) => version ?? []));
  return [...releases].filter((release) => isNewerThanKnown(release) && !hasStops(store, keysOf(release)));
}
