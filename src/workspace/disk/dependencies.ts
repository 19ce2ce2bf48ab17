import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, rmdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { lstatOf, parentsOf } from '../../shared/files';
import type { Tree } from '../git/objects';
import { makeFolderWithin, writeWithin } from './confined';

const FOLDERS = ['node_modules', '.venv', 'venv', 'target', 'vendor', 'deps', '_build', 'Pods'];
const MANIFEST =
  /^(?:package\.json|pyproject\.toml|setup\.py|requirements.*\.txt|Cargo\.toml|go\.mod|Gemfile|composer\.json|mix\.exs|Podfile|pom\.xml)$/;

/** The live project's untracked dependency folders: at its top, in the session's folder, and beside any manifest. */
export function findDependencies(liveRoot: string, project: string, tree: Tree): string[] {
  const paths = [...tree.keys()];
  const homes = new Set(['.', project, ...paths.filter((path) => MANIFEST.test(basename(path))).map(dirname)]);
  const candidates = new Set([...homes].flatMap((home) => FOLDERS.map((name) => join(home, name))));
  return [...candidates].filter(
    (folder) =>
      existsSync(`${join(liveRoot, folder)}/`) &&
      ![...parentsOf(folder), folder].some((each) => tree.has(each)) &&
      !paths.some((path) => path.startsWith(`${folder}/`)),
  );
}

/** Copies a dependency folder, unless that was done. Where the file system can clone files, it takes no space. */
export async function copyDependency(liveRoot: string, root: string, folder: string): Promise<boolean> {
  const target = join(root, folder);
  makeFolderWithin(root, folder);
  if (readdirSync(target).length > 0) return false;
  rmdirSync(target);
  const flags = process.platform === 'darwin' ? ['-cRp'] : ['-RP', '--preserve=mode,timestamps', '--reflink=auto'];
  await promisify(execFile)('cp', [...flags, realpathSync(join(liveRoot, folder)), target]);
  return true;
}

/** A Python environment names the project by its path, in scripts and editable installs, and would test today's code. */
export function relocateEnvironment(liveRoot: string, root: string, folder: string): void {
  if (!existsSync(join(root, folder, 'pyvenv.cfg'))) return;
  const inside = (path: string) =>
    (lstatOf(join(root, path))?.isDirectory() ? readdirSync(join(root, path)) : []).map((name) => join(path, name));
  const packages = inside(join(folder, 'lib')).flatMap((python) => inside(join(python, 'site-packages')));
  for (const path of [
    ...inside(join(folder, 'bin')),
    ...packages.filter((each) => /\.pth$|__editable__.*\.py$/.test(each)),
  ]) {
    const stats = lstatOf(join(root, path));
    const text = stats?.isFile() ? readFileSync(join(root, path), 'utf8') : '';
    if (text.includes(liveRoot) && !text.includes('\0'))
      writeWithin(root, path, text.split(liveRoot).join(root), stats?.mode);
  }
}
