import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { contentOf } from '../../shared/files';
import { type Checkout, splitOutput } from '../git/checkout';
import { readRefHistory } from '../git/history';
import { type Blob, formatConfig, type ObjectStore } from '../git/objects';
import type { Snapshot } from '../timeline';
import type { Content } from '../timeline/file-history';
import type { Mount } from '../types';
import { indexInfo, makeFolderWithin, removeWithin, writeWithin } from './working-tree';

const MOUNTED_OBJECTS = '.git/borrowed';
const IDENTITY = '[user]\nname = stopscore\nemail = stopscore@example.invalid\n';

/** The `.git` that the hook sees. It is written anew for each stop and never read, since the hook may have changed it. */
export class GitFolder {
  private refHistory?: ReturnType<typeof readRefHistory>;
  private readonly stored = new WeakMap<Content, string>();

  constructor(
    private readonly root: string,
    private readonly checkout: Checkout,
    private readonly objects: ObjectStore,
    private readonly inPlace: boolean,
  ) {}

  /** In place, the workspace hides the real repository, so its objects must be mounted back in. */
  mounts(): Mount[] {
    return this.inPlace ? [{ live: this.liveObjects(), at: MOUNTED_OBJECTS, kind: 'read-only' }] : [];
  }

  /** Fills the index, in which changes to the `hidden` files do not show. */
  async writeIndex({ commit, staged }: Snapshot, hidden: string[]): Promise<void> {
    await this.git(['read-tree', ...(commit ? ['--reset', commit] : ['--empty'])]);
    const blobs: [string, Blob][] = [];
    const absent = { mode: '0', oid: '0'.repeat(this.checkout.objectFormat === 'sha1' ? 40 : 64) };
    for (const [path, content] of staged) blobs.push([path, content ? await this.toBlob(content) : absent]);
    if (blobs.length > 0) await this.git(['update-index', '-z', '--index-info'], indexInfo(blobs));
    const tracked = hidden.length > 0 ? await this.git(['--literal-pathspecs', 'ls-files', '-z', '--', ...hidden]) : '';
    if (tracked) await this.git(['update-index', '--skip-worktree', '-z', '--stdin'], tracked);
    await this.git(['update-index', '-q', '--ignore-submodules', '--refresh']);
    writeWithin(this.root, '.git/index', readFileSync(join(this.objects.folder, 'index')));
  }

  /** The files that git would list as untracked, if these were ignored. */
  async listUntracked(hidden: string[]): Promise<string[]> {
    writeWithin(this.objects.folder, 'info/exclude', this.excludes(hidden));
    return splitOutput(await this.git(['ls-files', '-z', '--others', '--exclude-standard']), '\0');
  }

  async writeRefsAndConfig({ commit, branch }: Snapshot, time: number, hidden: string[]): Promise<void> {
    this.refHistory ??= readRefHistory(this.checkout);
    const refs = (await this.refHistory)(time);
    if (branch) refs.delete(`refs/heads/${branch}`);
    if (branch && commit) refs.set(`refs/heads/${branch}`, commit);
    const files = {
      HEAD: branch || !commit ? `ref: refs/heads/${branch ?? 'main'}\n` : `${commit}\n`,
      config: formatConfig(this.checkout) + IDENTITY,
      'packed-refs': Array.from(refs, ([name, id]) => `${id} ${name}\n`).join(''),
      'info/exclude': this.excludes(hidden),
      'objects/info/alternates': `${this.inPlace ? '../borrowed' : this.liveObjects()}\n`,
    };
    for (const [name, text] of Object.entries(files)) writeWithin(this.root, `.git/${name}`, text);
    for (const name of ['refs', 'logs', 'index.lock']) removeWithin(this.root, `.git/${name}`);
    for (const folder of ['.git/refs', MOUNTED_OBJECTS]) makeFolderWithin(this.root, folder);
    const shallow = contentOf(join(this.checkout.commonFolder, 'shallow'));
    if (shallow) writeWithin(this.root, '.git/shallow', shallow);
  }

  private async toBlob(content: Content): Promise<Blob> {
    if ('oid' in content) return content;
    const oid = this.stored.get(content) ?? (await this.objects.store(content.data));
    this.stored.set(content, oid);
    const file = `objects/${oid.slice(0, 2)}/${oid.slice(2)}`;
    writeWithin(this.root, `.git/${file}`, readFileSync(join(this.objects.folder, file)));
    return { mode: content.mode, oid };
  }

  private excludes(hidden: string[]): string {
    const patterns = hidden.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&').replaceAll('\n', '?')}`);
    return [this.checkout.excludes, ...patterns, ''].join('\n');
  }

  private liveObjects(): string {
    return join(this.checkout.commonFolder, 'objects');
  }

  private git(args: string[], input?: string): Promise<string> {
    return this.objects.git(args, { env: { GIT_WORK_TREE: this.root }, input });
  }
}
