import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { isCommand } from '../hooks/types';
import { contentOf, isWithin, parentsOf, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { parseObject } from '../shared/json';
import type { Outcome } from '../shared/runs';
import type { HookFile, Skipped } from '../workspace/types';
import { INSIDE, TEMP_FOLDERS } from './bubblewrap';
import { copyTree, isFreePlace } from './copy';
import type { Stage } from './stage';
import type { Transcript } from './transcripts';
import type { Mount } from './types';

/** The project folder of one session, empty or rebuilt. */
export interface ProjectFolder {
  /** The real folder that it stands for, where it really is, and where the hook sees it. */
  live: string;
  host: string;
  seen: string;
  /** Of an empty one, the folders in which the hook runs or has files. */
  folders: string[];
  /** Set where its files change from stop to stop. */
  advance?(stop: Stop, transcript: Transcript): Promise<Skipped | (Fidelity & { mounts: Mount[] })>;
  mounts: Mount[];
  /** The hook's PATH, where that is not the user's. */
  searchPath?: string;
}

export type Fidelity = Pick<Outcome, 'fidelity' | 'doubt'>;

const SYSTEM_FOLDER = /^\/(?:usr(?:\/local)?(?:\/(?:s?bin|lib\w*|share))?|etc|var|opt|(?:dev|proc|sys|run)(?:\/.*)?)$/;

/** A folder with nothing in it but the hook's own files. */
export function emptyProject(stage: Stage, scratch: string, live: string, stops: Stop[]): ProjectFolder {
  const files = stage.ownFiles(live).project;
  const host = join(scratch, nameOf(live));
  const cwds = stops.map(({ context }) => pathWithin(live, context.cwd));
  const folders = [
    ...new Set(
      [...cwds, ...files.map(({ to }) => dirname(to))].flatMap((folder) => ['.', ...parentsOf(folder), folder]),
    ),
  ];
  // A hook that is switched on can count on `.claude`, and keeps its counter there.
  for (const folder of [...folders, '.claude']) mkdirSync(join(host, folder), { recursive: true });
  for (const file of files) copyOwnFile(file, host);

  const seen = placeFor(stage, live, host);
  const tools = seen === live ? toolsMovedOut(live, stage.env.PATH) : undefined;
  const covered = stage.pinned.filter((project) => project !== live && canCover(stage, project));
  return {
    live,
    host,
    seen,
    folders: folders.filter((folder) => !isWithin('.claude', folder)),
    mounts: [...[seen, ...covered].map((path) => writable(host, path)), ...(tools?.mounts ?? [])],
    searchPath: tools?.searchPath,
  };
}

/** The project as it was, moved from stop to stop. */
export async function rebuiltProject(stage: Stage, scratch: string, project: string): Promise<ProjectFolder | Skipped> {
  const other = stage.projectClimbedInto(project);
  if (other) return { skipped: `the hook goes by its own path, so it checks ${other} and not this project` };
  const { openWorkspace } = await import('../workspace');
  const { project: files, doubtful } = stage.ownFiles(project);
  const open = (inPlace: boolean) => {
    const folder = join(scratch, inPlace ? 'in-place' : 'apart');
    mkdirSync(folder, { recursive: true });
    const overlays = inPlace && stage.sandbox.overlays;
    return openWorkspace({ project, scratch: folder, hookFiles: [...files, ...doubtful], inPlace, overlays });
  };
  let inPlace = canCover(stage, project) && stage.candidate.hooks.some(isCommand);
  let workspace = await open(inPlace);
  if (inPlace && 'liveRoot' in workspace && !canCover(stage, workspace.liveRoot)) {
    inPlace = false;
    workspace = await open(false);
  }
  if ('skipped' in workspace) return workspace;

  const { root: host, liveRoot: live, advance } = workspace;
  const today = stage.pinned.find((path) => !inPlace || !isWithin(live, realPathOf(path)));
  if (today && !(inPlace && stage.pinned.includes(project))) {
    return { skipped: `the hook names ${today}, where it would find today's files. Use $CLAUDE_PROJECT_DIR in it` };
  }
  const seen = inPlace ? live : host;
  return {
    live,
    host,
    seen,
    folders: [],
    mounts: [writable(host, seen)],
    async advance(stop, transcript) {
      const rebuilt = await advance(stop, transcript.minimal ? undefined : transcript);
      if ('skipped' in rebuilt) return rebuilt;
      const mounts = rebuilt.mounts.map(({ kind, live: source, at }) => ({ kind, source, target: join(seen, at) }));
      return { ...rebuilt, mounts };
    },
  };
}

/** Whether a scratch folder can take the place of this real one without hiding the system or the user's tools. */
export function canCover({ sandbox, scratch }: Stage, path: string): boolean {
  if (!sandbox.remaps || !isAbsolute(path) || !statOf(path)?.isDirectory()) return false;
  const real = realPathOf(path);
  const vital = [realPathOf(homedir()), scratch.root, ...TEMP_FOLDERS];
  return !SYSTEM_FOLDER.test(real) && !vital.some((each) => isWithin(real, each));
}

/** `path` relative to `folder`, whichever system wrote the two. A path outside it counts as the folder itself. */
export function pathWithin(folder: string, path: string): string {
  const [outer = '', inner = ''] = [folder, path].map((each) => join('/', realPathOf(each).replaceAll('\\', '/')));
  return (isWithin(outer, inner) && relative(outer, inner)) || '.';
}

export function writable(source: string, target: string): Mount {
  return { kind: 'writable', source, target: realPathOf(target) };
}

/**
 * Tools on the PATH, such as those in `node_modules/.bin`, must not vanish with the project's files. They are shown
 * elsewhere, since in the project a look at them could not be seen.
 */
function toolsMovedOut(live: string, searchPath = ''): { mounts: Mount[]; searchPath: string } {
  const mounts = new Map<string, Mount>();
  const folders = searchPath.split(delimiter).map((folder) => {
    const [name] = isWithin(live, folder) ? relative(live, folder).split(sep) : [];
    if (!name || !statOf(join(live, name))?.isDirectory()) return folder;
    mounts.set(name, { kind: 'read-only', source: join(live, name), target: join(INSIDE, 'tools', name) });
    return join(INSIDE, 'tools', relative(live, folder));
  });
  return { mounts: [...mounts.values()], searchPath: folders.join(delimiter) };
}

function placeFor(stage: Stage, live: string, host: string): string {
  if (canCover(stage, live)) return live;
  return stage.sandbox.remaps ? join(INSIDE, 'projects', basename(host)) : host;
}

function nameOf(project: string): string {
  return basename(join('/', project.replaceAll('\\', '/'))) || 'project';
}

function copyOwnFile({ from, to }: HookFile, project: string): void {
  copyTree(from, join(project, to));
  if (!from.endsWith('.js') && !statOf(from)?.isDirectory()) return;
  // Node looks upwards for the `type` of a script's package, which would pass for a look into the project.
  const manifest = join(from.slice(0, -to.length), 'package.json');
  const type = parseObject(contentOf(manifest))?.type;
  const beside = join(project, statOf(from)?.isDirectory() ? to : dirname(to), 'package.json');
  if (isFreePlace(beside)) writeFileSync(beside, JSON.stringify({ type }));
}
