import { existsSync, mkdirSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { codeOf, messageOf } from '../shared/errors';
import { entriesOf, isWithin, lstatOf, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { GitFolder } from './disk/git-folder';
import { IgnoredFiles } from './disk/ignored-files';
import { makeFolderWithin, removeWithin, WorkingTree } from './disk/working-tree';
import { CannotRebuild, type Checkout, findCheckout } from './git/checkout';
import { MODES, ObjectStore } from './git/objects';
import { ProjectPaths } from './paths';
import { readTimeline, type Snapshot, type Timeline } from './timeline';
import { type Content, readContent } from './timeline/file-history';
import type { HookFile, Mount, Rebuilt, Skipped, TranscriptPrefix, Workspace, WorkspaceOptions } from './types';

/** A new file of these kinds, outside any dot-folder, is a change to the sources. Any other is the hook's state. */
const SOURCE_FILE =
  /^(?!(?:.*\/)?\.).*\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|cs|php|exs?|[ch](?:pp)?|vue|svelte|sh)$/;
const DOUBTS_SHOWN = 3;

/** Prepares to rebuild a project for the stops of one session. The real project is only read. */
export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace | Skipped> {
  try {
    const checkout = await findCheckout(options.project);
    const root = join(options.scratch, 'tree', basename(checkout.root));
    const rebuilder = new Rebuilder(root, checkout, options);
    return {
      root,
      liveRoot: checkout.root,
      advance: (stop, transcript) => rebuilder.rebuild(stop, transcript).then(withFidelity, toSkipped),
    };
  } catch (error) {
    return toSkipped(error);
  }
}

interface RebuildResult {
  mounts: Mount[];
  secrets: string[];
  doubts: string[];
}

/** Writes one checkout to disk as it was at each stop. */
class Rebuilder {
  private readonly paths: ProjectPaths;
  private readonly objects: ObjectStore;
  private readonly workingTree: WorkingTree;
  private readonly gitFolder: GitFolder;
  private readonly ignoredFiles: IgnoredFiles;
  private readonly hookFiles: { path: string; content: Content; fallback?: boolean }[];
  private readonly timelines = new Map<string, Promise<Timeline>>();
  /** The worktrees that the session entered, by their real path. */
  private readonly worktrees = new Map<string, Rebuilder>();

  constructor(
    private readonly root: string,
    private readonly checkout: Checkout,
    private readonly options: WorkspaceOptions,
  ) {
    mkdirSync(root, { recursive: true });
    const { project, recordedProject = project } = options;
    this.paths = new ProjectPaths(checkout.root, join(recordedProject, relative(project, checkout.root)));
    this.objects = new ObjectStore(checkout, join(options.scratch, 'git'));
    this.workingTree = new WorkingTree(root, this.objects);
    this.gitFolder = new GitFolder(root, checkout, this.objects, options.inPlace);
    this.ignoredFiles = new IgnoredFiles(root, checkout, options);
    this.hookFiles = options.hookFiles.flatMap((file) => this.readHookFile(file));
  }

  async rebuild(stop: Stop, transcript: TranscriptPrefix | undefined): Promise<RebuildResult> {
    const snapshot = await this.snapshotAt(stop, transcript);
    const tree = await this.objects.tree(snapshot.commit);
    const files = new Map<string, Content>(tree);
    for (const [path, content] of snapshot.changes) {
      if (content) files.set(path, content);
      else files.delete(path);
    }
    const hookFiles = this.hookFiles.filter(({ path, fallback }) => !fallback || !files.has(path));
    for (const { path, content } of hookFiles) files.set(path, content);

    this.workingTree.removeOthers(files);
    const ignored = await this.ignoredFiles.provide(tree, snapshot);
    await this.workingTree.write(files);
    // Neither the hook's files nor what it left behind may make the tree look dirty.
    const hookPaths = hookFiles.map(({ path }) => path);
    await this.gitFolder.writeIndex(snapshot, hookPaths);
    const state = await this.removeNewSources(files, ignored.paths);
    await this.gitFolder.writeRefsAndConfig(snapshot, stop.time, [...hookPaths, ...ignored.paths, ...state]);
    // A live hook can rely on `.claude` being there, and often keeps a counter in it.
    for (const folder of [join(this.options.project, '.claude'), stop.context.cwd]) {
      const path = this.paths.within(folder);
      if (path && !lstatOf(join(this.root, path))) makeFolderWithin(this.root, path);
    }

    const submodules = [...files].filter(([, { mode }]) => mode === MODES.submodule);
    const worktree = await this.rebuildEnteredWorktree(stop, transcript);
    return {
      mounts: [...this.gitFolder.mounts(), ...ignored.mounts, ...worktree.mounts],
      secrets: [...this.ignoredFiles.secrets, ...worktree.secrets],
      doubts: [
        ...worktree.doubts,
        ...snapshot.doubts,
        ...ignored.doubts,
        ...submodules.map(([path]) => `the submodule ${path} is empty`),
      ],
    };
  }

  private async snapshotAt({ context }: Stop, transcript: TranscriptPrefix | undefined): Promise<Snapshot> {
    const { root, parentRoot } = this.checkout;
    if (!transcript || !existsSync(transcript.path)) {
      throw new CannotRebuild('the transcript is gone, and with it the edits');
    }
    if (parentRoot && isWithin(parentRoot, context.cwd) && !isWithin(root, context.cwd)) {
      throw new CannotRebuild(`the session had left its worktree for ${context.cwd}`);
    }
    const timeline =
      this.timelines.get(transcript.path) ?? readTimeline(transcript.path, this.checkout, this.objects, this.paths);
    this.timelines.set(transcript.path, timeline);
    return (await timeline)(transcript.endOffset);
  }

  /** A session can move into a worktree inside the project. The hook then runs there, so it is rebuilt too. */
  private async rebuildEnteredWorktree(stop: Stop, transcript: TranscriptPrefix | undefined): Promise<RebuildResult> {
    const project = this.paths.nestedWorktree(stop.context.cwd);
    if (!project) return { mounts: [], secrets: [], doubts: [] };
    const path = relative(this.checkout.root, project);
    makeFolderWithin(this.root, path);
    const options = {
      ...this.options,
      project,
      recordedProject: join(
        this.options.recordedProject ?? this.options.project,
        relative(this.options.project, project),
      ),
      scratch: join(this.options.scratch, `worktree-${this.worktrees.size}`),
    };
    const rebuilder =
      this.worktrees.get(project) ?? new Rebuilder(join(this.root, path), await findCheckout(project), options);
    this.worktrees.set(project, rebuilder);
    const result = await rebuilder.rebuild(stop, transcript);
    return { ...result, mounts: result.mounts.map((mount) => ({ ...mount, at: join(path, mount.at) })) };
  }

  /** Removes the source files that the hook made. Returns its other new files, which are its state. */
  private async removeNewSources(files: Map<string, Content>, ignored: string[]): Promise<string[]> {
    const made = (await this.gitFolder.listUntracked(ignored)).filter((path) => !files.has(path));
    for (const path of made.filter((each) => SOURCE_FILE.test(each))) removeWithin(this.root, path);
    return made.filter((path) => !SOURCE_FILE.test(path));
  }

  /** Today's content of a file of the hook, or of every file in a folder. `above` guards against a loop of links. */
  private readHookFile({ from, to, fallback }: HookFile, above: string[] = []): Rebuilder['hookFiles'] {
    const [source, stats] = [realPathOf(from), statOf(from)];
    const path = this.paths.within(join(this.options.project, to));
    if (path === undefined || !stats || above.includes(source) || this.options.isWithheld?.(source)) return [];
    if (stats.isFile()) return [{ path, content: readContent(source, stats.mode), fallback }];
    return entriesOf(source).flatMap(({ name }) =>
      this.readHookFile({ from: join(source, name), to: join(to, name), fallback }, [...above, source]),
    );
  }
}

function withFidelity({ doubts, ...rest }: RebuildResult): Rebuilt {
  const reasons = [...new Set(doubts)];
  if (reasons.length === 0) return { ...rest, fidelity: 'exact' };
  const more = reasons.length > DOUBTS_SHOWN ? [`and ${reasons.length - DOUBTS_SHOWN} more`] : [];
  return { ...rest, fidelity: 'doubtful', doubt: [...reasons.slice(0, DOUBTS_SHOWN), ...more].join('; ') };
}

function toSkipped(error: unknown): Skipped {
  if (error instanceof CannotRebuild) return { skipped: error.message };
  if (codeOf(error)) return { skipped: `the project could not be rebuilt: ${messageOf(error)}` };
  throw error;
}
