import { homedir } from 'node:os';
import { join } from 'node:path';
import { configFolder } from '../hooks/plugins';
import { repositoryOf } from '../hooks/settings-in-force';
import { contentOf, realPathOf } from '../shared/files';

export const SCOPES = ['user', 'project', 'local'] as const;
export type Scope = (typeof SCOPES)[number];

/** The program that `install` makes of a pattern list. */
export const LIST_PROGRAM = 'stopscore-hook.cjs';

/** Where one scope's hook goes. */
export interface InstallTarget {
  scope: Scope;
  /** The folder whose sessions get the hook. For the user's scope it is only the current one. */
  project: string;
  settings: string;
  listProgram: string;
  /** Settings may hold secrets, so in a project their backups go to a folder that git ignores. */
  privateFolder?: string;
}

export function installTarget(scope: Scope, cwd = process.cwd()): InstallTarget {
  if (scope === 'user') {
    const settings = join(configFolder(), 'settings.json');
    return { scope, project: cwd, settings, listProgram: join(configFolder(), 'hooks', LIST_PROGRAM) };
  }
  const project = scope === 'local' ? localProject(cwd) : cwd;
  const privateFolder = join(project, '.claude/stopscore');
  return {
    scope,
    project,
    settings: join(project, '.claude', scope === 'local' ? 'settings.local.json' : 'settings.json'),
    listProgram: join(scope === 'local' ? privateFolder : join(project, '.claude/hooks'), LIST_PROGRAM),
    privateFolder,
  };
}

/** The local settings of a repository's root apply in all its folders and worktrees. A hook that is here stays here. */
function localProject(cwd: string): string {
  const isInstalledHere = contentOf(join(cwd, '.claude/settings.local.json')).includes(LIST_PROGRAM);
  return isInstalledHere ? cwd : (repositoryOf(cwd)?.root ?? cwd);
}

/** In the home folder, the project's settings file is the user's own. */
export function isUserFolder(project: string): boolean {
  const folder = join(realPathOf(project), '.claude');
  const userFolders = [configFolder(), join(realPathOf(homedir()), '.claude')];
  return userFolders.map(realPathOf).includes(realPathOf(folder));
}
