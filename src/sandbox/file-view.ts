import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { contentOf, entriesOf, isWithin, lstatOf, outermost, parentsOf, realPathOf, statOf } from '../shared/files';
import { INSIDE } from './bubblewrap';
import type { Scratch } from './scratch';
import { copyFile, isSmall, link, NOWHERE, SMALL, WrittenFiles, wasUsed, watchUse } from './scratch-files';
import type { Mount, Sandbox } from './types';
import type { Withheld } from './withheld';

// A session sees HOME and the hook's folders through a private, writable view. To copy them whole would take too
// long, so most entries start as links to the real files, which are read-only. When a hook follows such a link, the
// plan is changed to copy that entry, and the session starts again. Later sessions use the changed plan.

interface ViewOptions {
  sandbox: Sandbox;
  scratch: Scratch;
  withheld: Withheld;
  /** Real folders. Each gets a view. */
  roots: string[];
  /** Files and folders that are supplied from the start. A folder that does not exist is made. */
  trees: string[];
  /** Folders whose entries must be replaceable, such as the parent of a project. */
  parents: string[];
  /** The folders on the PATH. */
  tools: string[];
  /** An entry with one of these names is supplied from the start, which saves a restart. */
  names: Set<string>;
  onCopy(path: string): void;
}

/** `copy`: with all that is in it. `list`: a folder whose entries are planned one by one. `link`: read-only. */
type Supply = 'copy' | 'list' | 'overlay' | 'link';

/** Large folders down to this depth are listed, since hooks keep state in places such as `~/.local/state`. */
const DEEPEST_LISTED = 2;
/** A hook reads many files in these, and keeps no state there. */
const PACKAGE_FOLDERS = ['node_modules', 'site-packages', '.venv', 'venv'];
/** The entries of all folders that are copied because a hook used them. Each view costs time for each. */
const MOST_COPIED = 1500;
const LARGEST_COPY = 32 * 1024 * 1024;

/** How each real file is supplied, for all sessions of a run. */
export class ViewPlan {
  readonly roots: string[];
  /** Goes up with each change, which makes the views built before it out of date. */
  version = 0;
  private readonly supplies = new Map<string, Supply>();
  private copiedEntries = 0;
  private readonly unused: FileView[] = [];

  constructor(readonly options: ViewOptions) {
    this.roots = outermost(options.roots);
    const sharedByTools = options.tools.flatMap(parentsOf).filter((path) => /\/\.local(?:\/share)?$/.test(path));
    for (const folder of [...this.roots, ...options.parents, ...sharedByTools]) this.list(folder);
    for (const path of options.trees) {
      this.list(dirname(path));
      this.supplies.set(path, statOf(path)?.isFile() || (statOf(path) && isSmall(path)) ? 'copy' : 'list');
    }
  }

  /** A view in which nothing has been written. Give it back with `release`. */
  take(): FileView {
    const view = this.unused.pop();
    if (view?.version === this.version) return view;
    if (view) this.options.scratch.discard(view.folder);
    return new FileView(this, this.options.scratch.folder('view'));
  }

  /** Most hooks write nothing, so that one view serves many sessions. */
  release(view: FileView): void {
    if (view.reset()) this.unused.push(view);
    else this.options.scratch.discard(view.folder);
  }

  rootOf(path: string): string | undefined {
    return this.roots.find((root) => isWithin(root, path));
  }

  /** The entries that a folder has in the view. */
  namesIn(folder: string): Set<string> {
    const planned = [...this.supplies.keys()].filter((path) => dirname(path) === folder && path !== folder);
    return new Set([...entriesOf(folder).map(({ name }) => name), ...planned.map((path) => basename(path))]);
  }

  /** Nothing for an entry that no hook has used yet. */
  supplyOf(path: string): Supply | undefined {
    return this.supplies.get(path);
  }

  /** Decides how to supply an entry that the hook uses. */
  choose(path: string): Supply {
    const found = statOf(path);
    const above = this.options.roots.filter((root) => isWithin(root, path));
    const depth = Math.min(...above.map((root) => relative(root, path).split(sep).length));
    let supply: Supply = 'link';
    if (found?.isFile() && found.size <= LARGEST_COPY) supply = 'copy';
    if (found?.isDirectory()) {
      const holdsPackages = PACKAGE_FOLDERS.includes(basename(path));
      if (!holdsPackages && this.takeFromBudget(path)) supply = 'copy';
      else if (!holdsPackages && depth <= DEEPEST_LISTED) supply = 'list';
      else if (this.canOverlay(path)) supply = 'overlay';
    }
    this.supplies.set(path, supply);
    return supply;
  }

  /** Changes the plan so that a refused write to this real path succeeds, if that is possible. */
  makeWritable(path: string): void {
    const folder = parentsOf(path).findLast(statOf);
    const isWritable = (each: string) => ['copy', 'overlay'].includes(this.supplies.get(each) ?? '');
    if (!folder || !this.rootOf(folder) || [...parentsOf(path), path].some(isWritable)) return;
    const state = () => `${this.supplies.get(folder)} ${this.supplies.get(path)}`;
    const before = state();
    this.list(folder);
    if (statOf(path)?.isFile()) this.choose(path);
    else if (statOf(path)) this.list(path);
    if (state() !== before) this.version += 1;
  }

  /** Whether a folder is small enough to copy, with all that is copied already. */
  private takeFromBudget(folder: string): boolean {
    const limit = Math.min(SMALL.entries, MOST_COPIED - this.copiedEntries);
    const left = { ...SMALL, entries: limit };
    if (!isSmall(folder, left)) return false;
    this.copiedEntries += limit - left.entries;
    return true;
  }

  private list(folder: string): void {
    for (const path of [...parentsOf(folder), folder]) {
      if (this.rootOf(path) && this.supplies.get(path) !== 'copy') this.supplies.set(path, 'list');
    }
  }

  /** The kernel refuses to overlay a folder that has a mount inside it. */
  private canOverlay(folder: string): boolean {
    return this.options.sandbox.overlays && !contentOf('/proc/self/mountinfo').includes(` ${folder}/`);
  }
}

/** One copy of the planned files, used by one session at a time. */
export class FileView {
  readonly version: number;
  readonly mounts: Mount[] = [];
  /** Real paths that are supplied by a link which no hook has followed yet. */
  private readonly unfollowed: string[] = [];
  /** Real paths of credentials that the hook's text names. Their links lead nowhere. */
  private readonly refused: string[] = [];
  private readonly copied = new Set<string>();
  private readonly replaced = new Map<string, string | undefined>();
  private readonly written: WrittenFiles;

  constructor(
    private readonly plan: ViewPlan,
    readonly folder: string,
  ) {
    this.version = plan.version;
    for (const root of plan.roots) {
      this.mounts.push({ kind: 'writable', source: this.hostPath(root), target: this.seenPath(root) });
      if (this.remaps) this.mounts.push({ kind: 'read-only', source: root, target: this.readOnlyPath(root) });
      this.addFolder(root, plan.supplyOf(root) === 'copy');
    }
    const hostRoots = plan.roots.map((root) => this.hostPath(root));
    this.written = new WrittenFiles(hostRoots, (host) => this.replaced.has(host));
  }

  /** Where the view keeps its copy of a real path. */
  hostPath(path: string): string {
    return this.plan.rootOf(path) ? join(this.folder, 'files', path) : path;
  }

  /** Where the hook finds its copy of a real path. */
  seenPath(path: string): string {
    return this.remaps ? path : this.hostPath(path);
  }

  /** The real path for one that the hook has printed. */
  realPath(seen: string): string {
    const prefix = this.remaps ? join(INSIDE, 'real') : join(this.folder, 'files');
    return isWithin(prefix, seen) ? seen.slice(prefix.length) : seen;
  }

  /** Until `reset`, puts an empty folder at a real path, or a link to `target`. */
  replace(path: string, target?: string): void {
    const host = this.hostPath(path);
    if (host === path || this.replaced.has(host) || realPathOf(dirname(host)) !== dirname(host)) return;
    if (!statOf(dirname(host))) return;
    const aside = lstatOf(host) && join(this.folder, `aside-${this.replaced.size}`);
    if (aside) renameSync(host, aside);
    this.replaced.set(host, aside);
    if (target === undefined) mkdirSync(host);
    else link(target, host);
  }

  /** Undoes `replace`. False if the view cannot serve another session. */
  reset(): boolean {
    if (this.written.list().length > 0 || this.refusedPaths().length > 0) return false;
    try {
      for (const [host, aside] of [...this.replaced].reverse()) {
        rmSync(host, { recursive: true, force: true });
        if (aside) renameSync(aside, host);
      }
    } catch {
      // The hook has made a folder read-only.
      return false;
    }
    this.replaced.clear();
    return true;
  }

  /** The real path of each entry that is new, changed or removed. */
  writtenFiles(): string[] {
    return this.written.list().map((host) => host.slice(join(this.folder, 'files').length));
  }

  /** The credentials that the hook has tried to read. */
  refusedPaths(): string[] {
    return this.refused.filter((path) => wasUsed(this.hostPath(path)));
  }

  /** Changes the plan by what the hook has used. True if the session must start again with a new view. */
  adapt(): boolean {
    const { plan } = this;
    const isFollowed = (path: string) => !this.replaced.has(this.hostPath(path)) && wasUsed(this.hostPath(path));
    const followed = this.unfollowed.filter(isFollowed);
    const counters = this.writtenFiles().filter(
      (path) => this.copied.has(path) && plan.options.withheld.noteChanged(path),
    );
    const supplies = followed.map((path) => plan.supplyOf(path) ?? plan.choose(path));
    const isStale = counters.length > 0 || supplies.some((supply) => supply !== 'link' || !this.isConfined);
    if (isStale && (plan.version === this.version || counters.length > 0)) plan.version += 1;
    return isStale;
  }

  private get remaps(): boolean {
    return this.plan.options.sandbox.remaps;
  }

  private get isConfined(): boolean {
    return this.plan.options.sandbox.confines;
  }

  private readOnlyPath(path: string): string {
    return this.remaps ? join(INSIDE, 'real', path) : path;
  }

  private addFolder(folder: string, copyAll: boolean): void {
    mkdirSync(this.hostPath(folder), { recursive: true });
    for (const name of this.plan.namesIn(folder)) this.addEntry(join(folder, name), copyAll);
  }

  private addEntry(path: string, copyAll: boolean): void {
    const { withheld, scratch, tools, names, onCopy } = this.plan.options;
    const [host, found, planned] = [this.hostPath(path), lstatOf(path), this.plan.supplyOf(path)];
    const isNamed = names.has(basename(path));
    if (path === scratch.root) return;
    if (withheld.isPrivate(path) || withheld.isPrivate(found?.isSymbolicLink() ? realPathOf(path) : path)) {
      if (isNamed && !withheld.history.includes(realPathOf(path))) this.addWatchedLink(path, NOWHERE, this.refused);
      return;
    }
    if (found?.isSymbolicLink()) return void (statOf(path) && link(this.seenPath(realPathOf(path)), host));
    if (found ? !found.isFile() && !found.isDirectory() : planned !== 'list') return;
    // Every start of a program follows the links to the folders on the PATH, so these show nothing.
    const isTool = !copyAll && !isNamed && tools.some((folder) => isWithin(path, folder));
    const supply = copyAll ? 'copy' : (planned ?? (isTool ? 'link' : isNamed ? this.plan.choose(path) : undefined));
    if (supply === undefined) {
      // With no sandbox, a write through a link would change the real file.
      this.addWatchedLink(path, this.isConfined ? this.readOnlyPath(path) : NOWHERE, this.unfollowed);
    } else if (supply === 'link') {
      link(this.readOnlyPath(path), host);
    } else if (supply === 'overlay') {
      mkdirSync(host);
      this.mounts.push({ kind: 'overlay', source: path, target: path });
    } else if (found?.isFile()) {
      if (withheld.has(path) || !copyFile(path, host)) return;
      this.copied.add(path);
      onCopy(path);
    } else if (planned === 'list' || !withheld.has(path)) {
      this.addFolder(path, supply === 'copy');
    }
  }

  private addWatchedLink(path: string, target: string, list: string[]): void {
    link(target, this.hostPath(path));
    watchUse(this.hostPath(path));
    list.push(path);
  }
}
