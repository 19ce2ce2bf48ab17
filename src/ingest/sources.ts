// The database outlives the folders that it was read from. A home gets renamed, or restored on another machine.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import { isWithin } from '../shared/files';
import type { Store } from '../store/database';
import {
  type DefaultSource,
  listDefaultSources,
  listFiles,
  listStopsOutside,
  saveDefaultSources,
} from '../store/files';
import { filesUnder } from '../store/sql';
import { PROJECTS_FOLDER } from '../transcript/locations';
import { findFiles, resolveSources } from './find-files';

/** Where the client's own folders among these sources used to be. What was stored from there is the same history. */
export function findFormerSources(store: Store, sources: string[]): string[] {
  const defaults = resolveSources(undefined).map((path) => ({ name: homeRelative(path), path }));
  const known = listDefaultSources(store);
  const unknown = defaults.filter(
    (source) => !known.some((each) => each.name === source.name && each.path === source.path),
  );
  const moves = unknown.flatMap((source) => findMoves(store, source, known));
  if (unknown.length > 0) saveDefaultSources(store, [...unknown, ...moves]);

  const isSelected = (path: string) => sources.some((source) => isWithin(source, path));
  const names = defaults.filter(({ path }) => isSelected(path)).map(({ name }) => name);
  const paths = [...known, ...moves].filter(({ name }) => names.includes(name)).map(({ path }) => path);
  return [...new Set(paths)].filter((path) => !isSelected(path) && filesUnder(store, [path]).length > 0);
}

/** The folders from which the database holds stops that these sources do not, the fullest first. */
export function listOtherSources(store: Store, sources: string[]): { path: string; stops: number }[] {
  const idsByFolder = new Map<string, Set<string>>();
  for (const { id, path } of listStopsOutside(store, sources)) {
    const folder = projectsFolderOf(path) ?? dirname(path);
    idsByFolder.set(folder, (idsByFolder.get(folder) ?? new Set<string>()).add(id));
  }
  return Array.from(idsByFolder, ([path, ids]) => ({ path, stops: ids.size })).sort(
    (one, other) => other.stops - one.stops,
  );
}

/**
 * The earlier places of a default source that its name does not reveal: it lies outside the home, or was read by a
 * release that stored no names. That takes two of three signs, so that another profile or person is not mixed in.
 */
function findMoves(store: Store, source: DefaultSource, known: DefaultSource[]): DefaultSource[] {
  const folders = known.length > 0 ? known.map(({ path }) => path) : listProjectsFolders(store);
  const candidates = [...new Set(folders)].filter((folder) => folder !== source.path);
  if (candidates.length === 0) return [];

  const sessions = new Set(findFiles([source.path]).files.map(({ path }) => basename(path)));
  const isUnread = filesUnder(store, [source.path]).length === 0;
  const moved = candidates.filter((folder) => {
    const isGone = !existsSync(folder);
    const hasSameName = basename(dirname(folder)) === basename(dirname(source.path));
    const sharesSession = listFiles(store, [folder]).some(({ path }) => sessions.has(basename(path)));
    return sharesSession ? isGone || hasSameName : isGone && hasSameName && isUnread;
  });
  // A folder brings its own earlier places along.
  const names = known.filter(({ path }) => moved.includes(path)).map(({ name }) => name);
  const earlier = known.filter(({ name }) => names.includes(name)).map(({ path }) => path);
  return [...moved, ...earlier].map((path) => ({ name: source.name, path }));
}

function listProjectsFolders(store: Store): string[] {
  return listFiles(store, [sep]).flatMap(({ path }) => projectsFolderOf(path) ?? []);
}

/** The client writes to `projects/PROJECT/SESSION.jsonl`. */
function projectsFolderOf(transcript: string): string | undefined {
  const folder = dirname(dirname(transcript));
  return basename(folder) === PROJECTS_FOLDER ? folder : undefined;
}

function homeRelative(path: string): string {
  return isWithin(homedir(), path) ? join('~', relative(homedir(), path)) : path;
}
