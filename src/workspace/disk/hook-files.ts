import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ProjectPaths } from '../paths';
import type { Content } from '../timeline/ledger';
import { readContent } from '../timeline/repository';
import type { WorkspaceOptions } from '../types';

export interface OwnFile {
  path: string;
  content: Content;
  fallback: boolean;
}

/** Today's files of the hook, at their paths in the checkout. */
export function readHookFiles({ hookFiles, project }: WorkspaceOptions, paths: ProjectPaths): OwnFile[] {
  return hookFiles.flatMap(({ from, to, fallback = false }) => {
    const isFolder = statSync(from, { throwIfNoEntry: false })?.isDirectory();
    return (isFolder ? readdirSync(from, { recursive: true, encoding: 'utf8' }) : ['']).flatMap((name) => {
      const path = paths.within(join(project, to, name));
      const stats = statSync(join(from, name), { throwIfNoEntry: false });
      return path && stats?.isFile() ? [{ path, content: readContent(join(from, name), stats.mode), fallback }] : [];
    });
  });
}
