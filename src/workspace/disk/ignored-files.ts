import { execFile } from 'node:child_process';
import { existsSync, readFileSync, readlinkSync, symlinkSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { contentOf, entriesOf, isReadable, isWithin, lstatOf, parentsOf, realPathOf, statOf } from '../../shared/files';
import { type Checkout, runGit, splitOutput } from '../git/checkout';
import type { Tree } from '../git/objects';
import { isClientFile, worktreeAround } from '../paths';
import type { Snapshot } from '../timeline';
import type { Mount, WorkspaceOptions } from '../types';
import { makeFolderWithin, removeWithin, writeWithin } from './working-tree';

/** A file or folder that today's project has and git does not track. */
interface Entry {
  /** Relative to the top of the checkout. */
  path: string;
  /** Its real path today. */
  source: string;
}

/** How an entry reaches the hook. */
type Method = 'copied' | Mount['kind'] | 'left-out';

/** Up to this size, an entry is copied file by file and searched for secrets. */
const SMALL = { entries: 100, bytes: 1024 * 1024 };
const MAX_COPY = { entries: 250_000, bytes: 4 * 2 ** 30 };
const MIN_SECRET_LENGTH = 6;
/** In order: any variable of a `.env` file, a value with a telling name, a password in a URL, a long random word. */
const SECRETS = [
  /^[\uFEFF \t]*(?:export +)?(?:\w+|[A-Z_][A-Z\d_]* +)= *(?:"([^"]*)"|'([^']*)'|(.*?)(?: +#.*)?\s*$)/gm,
  /(?:key|token|secret|pass(?:word|wd|phrase)?|auth)["']?[ \t]*[:=][ \t]*(?:"([^"\n]*)"|'([^'\n]*)'|([^\s,;]+))/gi,
  /:\/\/[^\s/:@]*:([^\s/@]+)@/g,
  /(?<![\w+/-])((?=[a-z_+/-]*\d)(?=[\d_+/-]*[a-z])[\w+/-]{24,}=*)/gi,
];

/**
 * Gives a rebuilt project what no commit holds: dependencies, build output, `.env` and the like, as they are today.
 * The hook may write to them, and the real ones do not change.
 */
export class IgnoredFiles {
  /** Grows as files are copied. */
  readonly secrets = new Set<string>();
  private entries?: Promise<Entry[]>;
  private readonly methods = new Map<Entry, Method>();

  constructor(
    private readonly root: string,
    private readonly checkout: Checkout,
    private readonly options: WorkspaceOptions,
  ) {}

  /** Provides every entry that the commit has no file in. Each is copied once, so the hook's writes last the session. */
  async provide(tree: Tree, snapshot: Snapshot): Promise<{ paths: string[]; mounts: Mount[]; doubts: string[] }> {
    this.entries ??= findEntries(this.checkout, this.options);
    const folders = new Set([...tree.keys()].flatMap(parentsOf));
    const provided = { paths: [] as string[], mounts: [] as Mount[], doubts: [] as string[] };
    for (const entry of await this.entries) {
      const { path, source } = entry;
      const lineage = [...parentsOf(path), path];
      if (folders.has(path) || lineage.some((each) => tree.has(each) || provided.paths.includes(each))) continue;
      const method = this.methods.get(entry) ?? (await this.prepare(entry, snapshot.created));
      this.methods.set(entry, method);
      provided.paths.push(path);
      if (method === 'left-out') provided.doubts.push(`the ignored ${path} is too large to copy`);
      if (method !== 'overlay' && method !== 'read-only') continue;
      if (statOf(source)?.isDirectory()) makeFolderWithin(this.root, path);
      else writeWithin(this.root, path, '');
      provided.mounts.push({ live: source, at: path, kind: method });
      const changed = [...snapshot.changes.keys()].filter((each) => isWithin(path, each));
      provided.doubts.push(...changed.map((each) => `${each} is today's, though the session changed it`));
    }
    return provided;
  }

  /** `created` are the session's own files, which must not exist before it writes them. */
  private async prepare({ path, source }: Entry, created: string[]): Promise<Method> {
    const { overlays, inPlace } = this.options;
    if (fitsIn(source, { ...SMALL })) this.copySmall(source, path);
    else if (overlays && statOf(source)?.isDirectory()) return 'overlay';
    else if (fitsIn(source, { ...MAX_COPY })) await this.copyLarge(source, path);
    else return inPlace ? 'read-only' : 'left-out';
    for (const file of created) if (isWithin(path, file)) removeWithin(this.root, file);
    const { root, parentRoot, isRemoved } = this.checkout;
    const [from, to] = [(isRemoved && parentRoot) || root, inPlace ? root : this.root];
    if (from !== to) relocatePythonEnvironment(this.root, path, from, to);
    return 'copied';
  }

  /** Keeps each file's time, so that a build tool sees that today's output is older than the rebuilt sources. */
  private copySmall(source: string, path: string): void {
    const stats = lstatOf(source);
    if (!stats || this.options.isWithheld?.(source)) return;
    if (stats.isDirectory()) {
      makeFolderWithin(this.root, path);
      for (const { name } of entriesOf(source)) this.copySmall(join(source, name), join(path, name));
    } else if (stats.isSymbolicLink()) {
      this.makeRoomFor(path);
      symlinkSync(readlinkSync(source), join(this.root, path));
    } else if (stats.isFile() && isReadable(source)) {
      const data = readFileSync(source);
      writeWithin(this.root, path, data, stats.mode);
      utimesSync(join(this.root, path), stats.atime, stats.mtime);
      for (const secret of findSecrets(data.toString())) this.secrets.add(secret);
    }
  }

  /** Where the file system can clone files, the copy takes no space. */
  private async copyLarge(source: string, path: string): Promise<void> {
    this.makeRoomFor(path);
    const target = join(this.root, path);
    const flags = process.platform === 'darwin' ? ['-cRp'] : ['-RP', '--preserve=mode,timestamps', '--reflink=auto'];
    // cp goes on after a file that it may not read, such as one that Docker made. The live hook cannot read it either.
    await promisify(execFile)('cp', [...flags, source, target], { env: { ...process.env, LC_ALL: 'C' } }).catch(
      (error) => {
        if (!splitOutput(error.stderr || 'failed').every((line) => line.endsWith('Permission denied'))) throw error;
      },
    );
  }

  private makeRoomFor(path: string): void {
    removeWithin(this.root, path);
    makeFolderWithin(this.root, dirname(path));
  }
}

/** A removed worktree gets the entries of its parent. One that exists finds only the parent's `node_modules`, as Node does. */
async function findEntries({ root, parentRoot, isRemoved }: Checkout, options: WorkspaceOptions): Promise<Entry[]> {
  const own = isRemoved ? [] : await listUntracked(root);
  const inherited = parentRoot ? await listUntracked(parentRoot) : [];
  return [...own, ...inherited.filter(({ path }) => isRemoved || path === 'node_modules')].filter(
    // A link may lead to a folder that holds the project, such as the home folder.
    ({ source }) => statOf(source) && !isWithin(source, realPathOf(root)) && !options.isWithheld?.(source),
  );
}

/** The ignored entries, and the installed packages that nobody has told git to ignore. A folder precedes what is in it. */
async function listUntracked(root: string): Promise<Entry[]> {
  const list = async (...flags: string[]) => {
    const output = await runGit(['ls-files', '-z', '--others', '--directory', '--exclude-standard', ...flags], {
      cwd: root,
    });
    return splitOutput(output, '\0').map((path) => path.replace(/\/$/, ''));
  };
  const [ignored, untracked] = await Promise.all([list('--ignored'), list()]);
  const holdsPackages = (path: string) =>
    basename(path) === 'node_modules' ||
    ['pyvenv.cfg', 'CACHEDIR.TAG', 'autoload.php'].some((marker) => existsSync(join(root, path, marker)));
  return [...ignored, ...untracked.filter(holdsPackages)]
    .filter((path) => !isClientFile(path) && !worktreeAround(`/top/${path}/name`))
    .sort()
    .map((path) => ({ path, source: realPathOf(join(root, path)) }));
}

/** Stops counting as soon as the limit is used up. */
function fitsIn(path: string, left: typeof SMALL): boolean {
  const stats = lstatOf(path);
  left.entries -= 1;
  left.bytes -= stats?.size ?? 0;
  if (left.entries < 0 || left.bytes < 0) return false;
  return !stats?.isDirectory() || entriesOf(path).every(({ name }) => fitsIn(join(path, name), left));
}

/** The secrets in a project's small ignored files. Outside a repository, those in the hidden files at its top. */
export async function readSecrets(root: string): Promise<string[]> {
  const hidden = () =>
    entriesOf(root).flatMap((entry) => (entry.isFile() && entry.name.startsWith('.') ? join(root, entry.name) : []));
  const paths = await listUntracked(root).then((entries) => entries.map(({ source }) => source), hidden);
  const secretsIn = (path: string): string[] =>
    lstatOf(path)?.isFile()
      ? findSecrets(contentOf(path))
      : entriesOf(path).flatMap((entry) => (entry.isSymbolicLink() ? [] : secretsIn(join(path, entry.name))));
  return paths.filter((path) => fitsIn(path, { ...SMALL })).flatMap(secretsIn);
}

function findSecrets(text: string): string[] {
  if (text.includes('\0')) return [];
  const values = SECRETS.flatMap((pattern) => Array.from(text.matchAll(pattern), ([, ...groups]) => groups.join('')));
  return values.filter((value) => value.length >= MIN_SECRET_LENGTH);
}

/** A Python environment has the project's path in its scripts and editable installs, so it would test today's code. */
function relocatePythonEnvironment(root: string, folder: string, from: string, to: string): void {
  if (!existsSync(join(root, folder, 'pyvenv.cfg'))) return;
  const inside = (path: string) =>
    lstatOf(join(root, path))?.isDirectory() ? entriesOf(join(root, path)).map(({ name }) => join(path, name)) : [];
  const packages = inside(join(folder, 'lib')).flatMap((python) => inside(join(python, 'site-packages')));
  const editable = packages.filter((each) => /\.pth$|__editable__.*\.py$/.test(each));
  for (const path of [...inside(join(folder, 'bin')), ...editable]) {
    const stats = lstatOf(join(root, path));
    const text = stats?.isFile() ? contentOf(join(root, path)) : '';
    if (text.includes(from) && !text.includes('\0')) writeWithin(root, path, text.split(from).join(to), stats?.mode);
  }
}
