import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CannotRebuild, type Checkout, type GitOptions, runGit, splitOutput } from './checkout';

/** A file in a commit. `mode` is git's: a plain file, an executable, a symlink or a submodule. */
export interface Blob {
  mode: string;
  oid: string;
}

/** The files of a commit by path, those of its submodules included. */
export type Tree = Map<string, Blob>;

export const MODES = { file: '100644', executable: '100755', link: '120000', submodule: '160000' };

const TREES_KEPT = 4;

/**
 * A private git folder that reads the checkout's objects. No configuration applies in it, so none of the user's git
 * filters or git hooks can run. The replayed hook cannot reach it.
 */
export class ObjectStore {
  /** The folders that objects are read from: the checkout's, and those of its submodules. */
  private readonly alternates: Set<string>;
  private readonly trees = new Map<string, Tree>();

  constructor(
    private readonly checkout: Checkout,
    readonly folder: string,
  ) {
    this.alternates = new Set([join(checkout.commonFolder, 'objects')]);
    for (const name of ['objects', 'refs']) mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/main\n');
    writeFileSync(join(folder, 'config'), formatConfig(checkout));
  }

  git(args: string[], { env, input }: Partial<GitOptions> = {}): Promise<string> {
    const own = {
      GIT_DIR: this.folder,
      GIT_ALTERNATE_OBJECT_DIRECTORIES: Array.from(this.alternates, (path) => JSON.stringify(path)).join(':'),
      GIT_CONFIG_NOSYSTEM: '1',
      HOME: this.folder,
      XDG_CONFIG_HOME: this.folder,
    };
    return runGit(args, { cwd: env?.GIT_WORK_TREE ?? this.folder, env: { ...own, ...env }, input });
  }

  /** The full id of a commit, or `undefined` if it is gone. */
  findCommit(name: string): Promise<string | undefined> {
    return this.git(['rev-parse', '--verify', `${name}^{commit}`]).then(
      (id) => id.trim(),
      () => undefined,
    );
  }

  async tree(commit: string | null): Promise<Tree> {
    if (commit === null) return new Map();
    const tree = this.trees.get(commit) ?? (await this.listTree(commit, ''));
    if (this.trees.size >= TREES_KEPT && !this.trees.has(commit)) this.trees.clear();
    this.trees.set(commit, tree);
    return tree;
  }

  text(oid: string): Promise<string> {
    return this.git(['cat-file', 'blob', oid]);
  }

  /** Stores a blob. The checkout's objects are left out, since git would update the time of an equal one there. */
  async store(content: string | Buffer): Promise<string> {
    const env = { GIT_ALTERNATE_OBJECT_DIRECTORIES: '' };
    return (await this.git(['hash-object', '-w', '--stdin'], { env, input: content })).trim();
  }

  private async listTree(commit: string, prefix: string): Promise<Tree> {
    const listing = await this.git(['ls-tree', '-r', '-z', commit]).catch(() => {
      throw new CannotRebuild(`commit ${commit.slice(0, 7)} is gone from the repository`);
    });
    const tree: Tree = new Map();
    for (const line of splitOutput(listing, '\0')) {
      const tab = line.indexOf('\t');
      const [mode = '', , oid = ''] = line.slice(0, tab).split(' ');
      const path = prefix + line.slice(tab + 1);
      const inner = mode === MODES.submodule ? await this.listSubmodule(path, oid) : undefined;
      for (const [file, blob] of inner ?? [[path, { mode, oid }]]) tree.set(file, blob);
    }
    return tree;
  }

  private async listSubmodule(path: string, commit: string): Promise<Tree | undefined> {
    if (!existsSync(join(this.checkout.root, path, '.git'))) return undefined;
    try {
      const folder = await this.checkout.git(['-C', `./${path}`, 'rev-parse', '--absolute-git-dir']);
      this.alternates.add(join(folder.trim(), 'objects'));
      return await this.listTree(commit, `${path}/`);
    } catch {
      return undefined;
    }
  }
}

/** The least configuration under which git reads the checkout's objects. */
export function formatConfig({ objectFormat }: Checkout): string {
  if (objectFormat === 'sha1') return '[core]\nrepositoryformatversion = 0\n';
  return `[core]\nrepositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}\n`;
}
