import { type Dirent, existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { codeOf, messageOf } from '../shared/errors';
import type { Unreadable } from '../shared/history';
import type { Store } from '../store/database';
import { type DiskFile, forgottenFileSearch, type StoredFile } from '../store/files';
import type { ChangedFile } from '../store/history-writer';
import { defaultConfigFolders, isSubagentFile, isTranscriptName, PROJECTS_FOLDER } from '../transcript/locations';

declare const TRANSCRIPT_HASH: string | undefined;

/** The version of the rules that transcripts are read by. The build sets it to a hash of their code. */
export const RULES = typeof TRANSCRIPT_HASH === 'string' ? TRANSCRIPT_HASH : 'unbuilt';

interface FoundFiles {
  files: DiskFile[];
  subagentFiles: number;
  unreadable: Unreadable[];
}

/** The absolute paths that the user named, or else the client's own folders. */
export function resolveSources(from: string[] | undefined): string[] {
  const sources = from?.length ? from : defaultConfigFolders().map((folder) => join(folder, PROJECTS_FOLDER));
  return [...new Set(sources.map((source) => resolve(source)))];
}

/** The transcripts in these folders and files. Links are followed, and no folder is entered twice. */
export function findFiles(sources: string[]): FoundFiles {
  const found: FoundFiles = { files: [], subagentFiles: 0, unreadable: [] };
  const visited = new Set<string>();

  function visit(path: string, accepts: boolean): void {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) enter(path, stats);
      else if (accepts && stats.isFile()) found.files.push({ path, size: stats.size, modified: stats.mtimeMs });
    } catch (error) {
      // A link to nowhere or to itself, or a file that the client has just deleted.
      if (!/^(?:ENOENT|ELOOP)$/.test(codeOf(error) ?? '')) found.unreadable.push(toUnreadable(path, error));
    }
  }

  function enter(folder: string, { dev, ino }: Stats): void {
    if (visited.has(`${dev}:${ino}`)) return;
    visited.add(`${dev}:${ino}`);
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort(linksLast)) {
      const named = isTranscriptName(entry.name);
      if (named && isSubagentFile(entry.name, folder)) found.subagentFiles++;
      else if (named || !entry.isFile())
        visit(folder.endsWith(sep) ? folder + entry.name : folder + sep + entry.name, named);
    }
  }

  for (const source of sources) {
    const projects = join(source, PROJECTS_FOLDER);
    visit(existsSync(projects) ? projects : source, true);
  }
  // A file may be named beside the folder that holds it.
  if (sources.length > 1) found.files = [...new Map(found.files.map((file) => [file.path, file])).values()];
  return found;
}

/** The files that are new, have changed, or were read by other rules. */
export function findChanged(store: Store, files: DiskFile[], stored: StoredFile[]): ChangedFile[] {
  const byPath = new Map(stored.map((file) => [file.path, file]));
  const findForgotten = forgottenFileSearch(store);
  const changed: ChangedFile[] = [];
  for (const { path, size, modified } of files) {
    const known = byPath.get(path);
    const last = known ?? findForgotten(path);
    const isCurrent = last?.size === size && last.modified === modified && (!known || known.rules === RULES);
    if (!isCurrent) changed.push({ path, size, modified, key: known?.key });
  }
  return changed;
}

export function toUnreadable(path: string, error: unknown): Unreadable {
  return { path, cause: codeOf(error) === 'EACCES' ? 'permission denied' : messageOf(error) };
}

/** A folder is known by its own name rather than that of a link to it. */
function linksLast(one: Dirent, other: Dirent): number {
  return Number(one.isSymbolicLink()) - Number(other.isSymbolicLink());
}
