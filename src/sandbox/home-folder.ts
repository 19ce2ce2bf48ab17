import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { statOf } from '../shared/files';
import type { HookFile } from '../workspace/types';
import { copyTree, isFreePlace, isSmall, link } from './copy';

/** Where tools are installed that are looked for through HOME rather than the PATH. */
const TOOL_PATHS = [
  ['bin', '.local/bin', '.local/lib', '.tool-versions', '.asdf', '.config/mise', '.nix-profile'],
  ['.nvm', '.volta', '.bun', '.deno', '.npm-global', '.pyenv', '.rbenv', '.gem', '.sdkman', '.dotnet'],
  ['.rustup', '.cargo', 'go', 'miniconda3', 'miniforge3', 'anaconda3', 'Library/Python'],
  ['mise', 'uv', 'pipx', 'pnpm', 'fnm', 'gem'].map((name) => `.local/share/${name}`),
].flat();

/** Fills a fresh home folder: copies of the hook's own files, and links to the user's tools. */
export function furnishHome(home: string, ownFiles: HookFile[]): void {
  mkdirSync(join(home, '.claude'), { recursive: true });
  const tools = TOOL_PATHS.map((to) => ({ from: join(homedir(), to), to })).filter(({ from }) => statOf(from));
  for (const { from, to } of tools) linkInto(home, to, from);
  for (const { from, to } of ownFiles) {
    if (isSmall(from)) copyTree(from, join(home, to));
    else linkInto(home, to, from);
  }
}

export function linkInto(home: string, name: string, target: string): void {
  if (!isFreePlace(join(home, name))) return;
  mkdirSync(dirname(join(home, name)), { recursive: true });
  link(target, join(home, name));
}
