import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { isCommand } from '../hooks/types';
import { INSIDE } from '../sandbox/bubblewrap';
import { copyTree, isFreePlace, link } from '../sandbox/scratch-files';
import type { Transcript } from '../sandbox/transcripts';
import type { Mount } from '../sandbox/types';
import { getOrAdd } from '../shared/collections';
import { contentOf, isWithin, parentsOf, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { parseObject } from '../shared/json';
import type { Outcome } from '../shared/runs';
import { filesNamedIn } from '../transcript/changes/named-files';
import type { Skipped } from '../workspace/types';
import type { RunContext } from './context';
import { type ProjectFile, projectFiles } from './project-files';

/** The project folder of one session, empty or rebuilt. */
export interface ProjectFolder {
  /** The real folder that it stands for, where it really is, and where the hook sees it. */
  live: string;
  host: string;
  seen: string;
  /** The scratch folder that holds it, which is removed with the session. */
  scratch: string;
  mounts: Mount[];
  /** Set for a rebuilt project, whose files change from stop to stop. */
  advance?(stop: Stop, transcript: Transcript): Promise<Skipped | (Fidelity & { mounts: Mount[] })>;
  /** The hook's PATH, where that is not the user's. */
  searchPath?: string;
}

export type Fidelity = Pick<Outcome, 'fidelity' | 'doubt'>;
export type SessionStops = [Stop, ...Stop[]];

const usedFiles = new WeakMap<SessionStops, Set<string>>();

const CLIMBS_FROM_SCRIPT = /^\s*cd .*(?:dirname|\$\{0%)|(?:dirname|__file__).*(?:[/'"]\.\.|parent\.parent|parents\[)/m;

/** A project with none of its own files but today's `.claude` and the hook's. `isLeftOut` can take more away. */
export function emptyProject(
  context: RunContext,
  stops: SessionStops,
  isLeftOut: (file: ProjectFile) => boolean = () => false,
): ProjectFolder {
  const live = stops[0].project;
  const scratch = context.scratch.folder('project');
  const name = basename(join('/', live.replaceAll('\\', '/'))) || 'project';
  const host = join(scratch, name);
  const seen = canCover(context, live) ? live : context.sandbox.remaps ? join(INSIDE, 'projects', name) : host;
  // A live hook can count on `.claude` being there.
  for (const folder of [...workingFolders(stops), '.claude']) mkdirSync(join(host, folder), { recursive: true });
  const files = projectFiles(context, live).filter((file) => !file.isStep && !isLeftOut(file));
  const dependencies = files.flatMap((file) => supply(context, file, { host, seen }));
  for (const file of files) addPackageType(file, host);

  const tools = seen === live ? toolsMovedOut(live, context.env.PATH) : undefined;
  const named = context.namedProjects.filter((project) => project !== live && canCover(context, project));
  const mounts = [...[seen, ...named].map((path) => writable(host, path)), ...dependencies, ...(tools?.mounts ?? [])];
  return { live, host, seen, scratch, mounts, searchPath: tools?.searchPath };
}

/** The project as it was, moved from stop to stop. */
export async function rebuiltProject(context: RunContext, stops: SessionStops): Promise<ProjectFolder | Skipped> {
  const { project } = stops[0];
  const other = projectFoundFromScript(context, project);
  if (other) return { skipped: `the hook goes by its own path, so it checks ${other} and not this project` };
  const { openWorkspace } = await import('../workspace');
  const scratch = context.scratch.folder('project');
  const isData = projectDataTest(context, stops);
  // Today's notes and rules did not exist at an earlier stop. A hook's config is needed even so.
  const hookFiles = projectFiles(context, project).filter(
    (file) => !file.isDependency && !file.to.endsWith('/') && !(isData(file) && file.to.endsWith('.md')),
  );
  const isWithheld = (path: string) => context.withheld.has(path) || context.withheld.holdsHistory(path);
  const open = (inPlace: boolean) => {
    const folder = join(scratch, inPlace ? 'in-place' : 'apart');
    mkdirSync(folder, { recursive: true });
    const overlays = inPlace && context.sandbox.overlays;
    return openWorkspace({
      project,
      recordedProject: stops[0].context.recordedProject,
      scratch: folder,
      hookFiles,
      inPlace,
      overlays,
      isWithheld,
    });
  };
  let inPlace = canCover(context, project) && context.candidate.hooks.some(isCommand);
  let workspace = await open(inPlace);
  if (inPlace && 'liveRoot' in workspace && !canCover(context, workspace.liveRoot)) {
    inPlace = false;
    workspace = await open(false);
  }
  if ('skipped' in workspace) return workspace;

  const { root: host, liveRoot: live, advance } = workspace;
  const { namedProjects } = context;
  const today = namedProjects.find((path) => !inPlace || !isWithin(live, realPathOf(path)));
  if (
    today &&
    !(namedProjects.includes(project) && (inPlace || !context.hookFiles(project).source.includes(project)))
  ) {
    return { skipped: `the hook names ${today}, where it would find today's files. Use $CLAUDE_PROJECT_DIR in it` };
  }
  const seen = inPlace ? live : host;
  return {
    live,
    host,
    seen,
    scratch,
    mounts: [writable(host, seen)],
    async advance(stop, transcript) {
      const rebuilt = await advance(stop, transcript.minimal ? undefined : transcript);
      if ('skipped' in rebuilt) return rebuilt;
      context.mask.add(rebuilt.secrets);
      const mounts = rebuilt.mounts.map(({ kind, live: source, at }) => ({ kind, source, target: join(seen, at) }));
      return { fidelity: rebuilt.fidelity, doubt: rebuilt.doubt, mounts };
    },
  };
}

/** Tells the files that were perhaps different at the stops: git or the session has changed them. */
export function projectDataTest(context: RunContext, stops: SessionStops): (file: ProjectFile) => boolean {
  return ({ to, fallback, hasHistory }) =>
    Boolean(
      hasHistory ||
        (fallback && filesUsedBy(context, stops).has(join(stops[0].context.recordedProject ?? stops[0].project, to))),
    );
}

/** The absolute paths that the session's tool calls read or wrote. */
export function filesUsedBy(context: RunContext, stops: SessionStops): Set<string> {
  const { path, endOffset } = context.transcripts.of(stops.at(-1) ?? stops[0]);
  return getOrAdd(usedFiles, stops, () => filesNamedIn(path, endOffset));
}

/** Another project of the run, if the hook lies in it and finds its project from its own path. */
export function projectFoundFromScript(context: RunContext, project: string): string | undefined {
  const { outside, source } = context.hookFiles(project);
  const holdsScript = (other: string) =>
    other !== project && !isWithin(other, context.home) && outside.some((path) => isWithin(other, path));
  return CLIMBS_FROM_SCRIPT.test(source) ? context.projects.find(holdsScript) : undefined;
}

/** Whether the session's project folder can be shown at this real path. */
export function canCover(context: RunContext, path: string): boolean {
  const real = realPathOf(path);
  const isVital = [context.home, context.config, context.scratch.root].some((each) => isWithin(real, each));
  return context.sandbox.remaps && isAbsolute(path) && context.canReplace(real) && !isVital;
}

/** The folders in which the hook runs, and those above them, relative to the project. */
export function workingFolders(stops: SessionStops): string[] {
  const cwds = [...new Set(stops.map(({ context }) => context.cwd))].map((cwd) => pathWithin(stops[0].project, cwd));
  return [...new Set(cwds.flatMap((folder) => ['.', ...parentsOf(folder), folder]))];
}

/** `path` relative to `folder`, whichever system wrote the two. A path outside it counts as the folder itself. */
export function pathWithin(folder: string, path: string): string {
  if (folder === path) return '.';
  const [outer = '', inner = ''] = [folder, path].map((each) => join('/', realPathOf(each).replaceAll('\\', '/')));
  return (isWithin(outer, inner) && relative(outer, inner)) || '.';
}

export function writable(source: string, target: string): Mount {
  return { kind: 'writable', source, target: realPathOf(target) };
}

/** Puts one file in an empty project, and gives the mount that it needs, if any. */
function supply({ sandbox }: RunContext, file: ProjectFile, { host, seen }: { host: string; seen: string }): Mount[] {
  const [source, place] = [realPathOf(file.from), join(host, file.to)];
  if (!isFreePlace(place)) return [];
  mkdirSync(file.to.endsWith('/') ? place : dirname(place), { recursive: true });
  if (file.isDependency && sandbox.remaps)
    return [{ kind: 'read-only', source, target: join(realPathOf(seen), file.to) }];
  if (file.isDependency) link(source, place);
  else if (!file.to.endsWith('/')) copyTree(source, place);
  return [];
}

/** Node looks upwards for the `type` of a script's package, which would count as a look at the project. */
function addPackageType({ from, to, fallback }: ProjectFile, host: string): void {
  if (!to.endsWith('.js') || (fallback && dirname(to) === '.')) return;
  const folders = [...parentsOf(join(host, to))].filter((folder) => isWithin(host, folder));
  if (folders.some((folder) => statOf(join(folder, 'package.json')))) return;
  const type = parseObject(contentOf(join(from.slice(0, -to.length), 'package.json')))?.type;
  const beside = join(host, dirname(to), 'package.json');
  if (isFreePlace(beside)) writeFileSync(beside, JSON.stringify({ type }));
}

/**
 * Tools on the PATH, such as those in `node_modules/.bin`, must not vanish with the project's files. They are shown
 * at another path, so that a look at the project's own `node_modules` can still be noticed.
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
