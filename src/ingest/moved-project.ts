import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { entriesOf, isWithin, statOf } from '../shared/files';
import { folderNameOf } from '../transcript/locations';
import type { Chunk } from '../transcript/read-transcript';

const movedProjects = new Map<string, string | undefined>();

/**
 * A user who renames a project also renames its folder of transcripts, but the records in them keep the old path.
 * This gives the stops and prompts of such a file the project's new path.
 */
export function followMovedProject(transcript: string, { stops, prompts }: Chunk): void {
  const recorded = (stops[0] ?? prompts[0])?.project;
  const moved = recorded && findMovedProject(basename(dirname(transcript)), recorded);
  if (!recorded || !moved) return;
  for (const found of [...stops, ...prompts]) found.project = moved;
  for (const stop of stops) {
    const { cwd } = stop.context;
    const movedCwd = isWithin(recorded, cwd) ? join(moved, relative(recorded, cwd)) : cwd;
    stop.context = { ...stop.context, cwd: movedCwd, recordedProject: recorded };
  }
}

function findMovedProject(folderName: string, recorded: string): string | undefined {
  if (!folderName.startsWith('-') || folderName === folderNameOf(recorded)) return undefined;
  const key = `${folderName}/${recorded}`;
  if (!movedProjects.has(key)) {
    const [found, other] = existsSync(recorded) ? [] : foldersNamed(folderName, '/');
    // A removed worktree or subfolder has not moved to the folder around it.
    movedProjects.set(key, found && !other && !isWithin(found, recorded) ? found : undefined);
  }
  return movedProjects.get(key);
}

/** The folders below `parent` whose transcripts the client would keep under this name. */
function foldersNamed(name: string, parent: string): string[] {
  return entriesOf(parent)
    .map((entry) => join(parent, entry.name))
    .filter((path) => `${name}-`.startsWith(`${folderNameOf(path)}-`) && statOf(path)?.isDirectory())
    .flatMap((path) => (folderNameOf(path) === name ? path : foldersNamed(name, path)));
}
