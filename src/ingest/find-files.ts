import { type Dirent, existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { codeOf, messageOf } from '../shared/errors';
import type { Unreadable } from '../shared/history';
import { defaultConfigFolders, isSubagentFile, isTranscriptName, PROJECTS_FOLDER } from '../transcript/locations';

export interface FoundFile {
  path: string;
  size: number;
  modified: number;
}

export interface Finding {
  files: FoundFile[];
  subagentFiles: number;
  unreadable: Unreadable[];
}

/** The absolute paths that the user named, or else the client's own folders. */
export function resolveSources(from: string[] | undefined): string[] {
  const sources = from?.length ? from : defaultConfigFolders().map((folder) => join(folder, PROJECTS_FOLDER));
  return [...new Set(sources.map((source) => resolve(source)))];
}

/** The transcripts in these folders and files. Links are followed, and no folder is entered twice. */
export function findFiles(sources: string[]): Finding {
  const finding: Finding = { files: [], subagentFiles: 0, unreadable: [] };
  const visited = new Set<string>();

  function visit(path: string, accepts: boolean): void {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) enter(path, stats);
      else if (accepts && stats.isFile()) finding.files.push({ path, size: stats.size, modified: stats.mtimeMs });
    } catch (error) {
      // A link to nowhere or to itself, or a file that the client has just deleted.
      if (!/^(?:ENOENT|ELOOP)$/.test(codeOf(error) ?? '')) finding.unreadable.push(toUnreadable(path, error));
    }
  }

  function enter(folder: string, { dev, ino }: Stats): void {
    if (visited.has(`${dev}:${ino}`)) return;
    visited.add(`${dev}:${ino}`);
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort(linksLast)) {
      const named = isTranscriptName(entry.name);
      if (named && isSubagentFile(entry.name, folder)) finding.subagentFiles++;
      else if (named || !entry.isFile())
        visit(folder.endsWith(sep) ? folder + entry.name : folder + sep + entry.name, named);
    }
  }

  for (const source of sources) {
    const projects = join(source, PROJECTS_FOLDER);
    visit(existsSync(projects) ? projects : source, true);
  }
  // A file may be named beside the folder that holds it.
  if (sources.length > 1) finding.files = [...new Map(finding.files.map((file) => [file.path, file])).values()];
  return finding;
}

export function toUnreadable(path: string, error: unknown): Unreadable {
  return { path, cause: codeOf(error) === 'EACCES' ? 'permission denied' : messageOf(error) };
}

/** A folder is known by its own name rather than that of a link to it. */
function linksLast(one: Dirent, other: Dirent): number {
  return Number(one.isSymbolicLink()) - Number(other.isSymbolicLink());
}
