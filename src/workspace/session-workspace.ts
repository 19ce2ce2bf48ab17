import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { basename, join } from 'node:path';
import { lstatOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { makeFolderWithin, removeWithin } from './disk/confined';
import { copyDependency, findDependencies, relocateEnvironment } from './disk/dependencies';
import { GitFolder } from './disk/git-folder';
import { type OwnFile, readHookFiles } from './disk/hook-files';
import { Worktree } from './disk/worktree';
import type { Checkout } from './git/checkout';
import { MODES, Objects } from './git/objects';
import { CannotRebuild } from './git/run-git';
import { covers, ProjectPaths } from './paths';
import type { Content } from './timeline/ledger';
import { readTimeline, type Snapshot, type Timeline } from './timeline/timeline';
import type { Mount, Rebuilt, TranscriptPrefix, WorkspaceOptions } from './types';

/** A new file of these kinds, outside any dot-folder, is a change to the sources. Any other is the hook's state. */
const SOURCE_FILE =
  /^(?!(?:.*\/)?\.).*\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|cs|php|exs?|[ch](?:pp)?|vue|svelte|sh)$/;

/** Puts a session's timeline on disk, one stop at a time. */
export class SessionWorkspace {
  readonly root: string;
  private readonly paths: ProjectPaths;
  private readonly objects: Objects;
  private readonly worktree: Worktree;
  private readonly gitFolder: GitFolder;
  private readonly hookFiles: OwnFile[];
  private readonly timelines = new Map<string, Promise<Timeline>>();

  constructor(
    private readonly checkout: Checkout,
    private readonly options: WorkspaceOptions,
  ) {
    this.root = join(options.scratch, 'tree', basename(checkout.root));
    mkdirSync(this.root, { recursive: true });
    this.paths = new ProjectPaths(checkout.root);
    this.objects = new Objects(checkout, join(options.scratch, 'git'));
    this.worktree = new Worktree(this.root, this.objects);
    this.gitFolder = new GitFolder(this.root, checkout, this.objects, options.inPlace);
    this.hookFiles = readHookFiles(options, this.paths);
  }

  async rebuild(stop: Stop, transcript: TranscriptPrefix | undefined): Promise<Rebuilt> {
    const snapshot = await this.snapshotAt(stop, transcript);
    const tree = await this.objects.tree(snapshot.commit);
    const project = this.paths.within(this.options.project) ?? '';
    const dependencies = findDependencies(this.checkout.root, project, tree);
    const doubts = [...snapshot.doubts];

    const files = new Map<string, Content>(tree);
    for (const [path, content] of snapshot.changes) {
      if (dependencies.some((folder) => covers(folder, path)))
        doubts.push(`${path} is today's, though the session changed it`);
      else if (content) files.set(path, content);
      else files.delete(path);
    }
    for (const [path, { mode }] of files) if (mode === MODES.submodule) doubts.push(`the submodule ${path} is empty`);
    const own = this.hookFiles.filter(({ path, fallback }) => !fallback || !files.has(path));
    for (const { path, content } of own) files.set(path, content);

    await this.worktree.sync(files);
    const mounts = [...this.gitFolder.mounts(), ...(await this.lend(dependencies))];
    // Neither the hook's files nor what it left behind may make the tree look dirty.
    const ownPaths = own.map(({ path }) => path);
    await this.gitFolder.writeIndex(snapshot, ownPaths);
    const state = await this.sweep(files, dependencies);
    await this.gitFolder.writeRest(snapshot, stop.time, [...ownPaths, ...dependencies, ...state]);
    // A hook that is switched on can count on `.claude`, and keeps its counter there.
    for (const folder of [join(project, '.claude'), this.paths.within(stop.context.cwd)]) {
      if (folder && !lstatOf(join(this.root, folder))) makeFolderWithin(this.root, folder);
    }
    return doubts.length === 0
      ? { fidelity: 'exact', mounts }
      : { fidelity: 'doubtful', doubt: summarize(doubts), mounts };
  }

  private async snapshotAt({ context }: Stop, transcript: TranscriptPrefix | undefined): Promise<Snapshot> {
    if (!transcript || !existsSync(transcript.path))
      throw new CannotRebuild('the transcript is gone, and with it the edits');
    if (this.paths.isOtherWorktree(context.cwd))
      throw new CannotRebuild(`the session had moved to the worktree ${context.cwd}`);
    const timeline =
      this.timelines.get(transcript.path) ?? readTimeline(transcript.path, this.checkout, this.objects, this.paths);
    this.timelines.set(transcript.path, timeline);
    return (await timeline)(transcript.endOffset);
  }

  private async lend(dependencies: string[]): Promise<Mount[]> {
    const { overlays, inPlace } = this.options;
    const liveRoot = this.checkout.root;
    for (const folder of dependencies) {
      if (overlays) makeFolderWithin(this.root, folder);
      else if ((await copyDependency(liveRoot, this.root, folder)) && !inPlace)
        relocateEnvironment(liveRoot, this.root, folder);
    }
    return overlays ? dependencies.map((at) => ({ live: realpathSync(join(liveRoot, at)), at, kind: 'overlay' })) : [];
  }

  /** Removes the source files that the hook made, and gives the rest of what it left behind. */
  private async sweep(files: Map<string, Content>, dependencies: string[]): Promise<string[]> {
    const leftBehind = (await this.gitFolder.listUntracked(dependencies)).filter((path) => !files.has(path));
    for (const path of leftBehind.filter((each) => SOURCE_FILE.test(each))) removeWithin(this.root, path);
    return leftBehind.filter((path) => !SOURCE_FILE.test(path));
  }
}

function summarize(doubts: string[]): string {
  const reasons = [...new Set(doubts)];
  return reasons.slice(0, 3).join('; ') + (reasons.length > 3 ? `; and ${reasons.length - 3} more` : '');
}
