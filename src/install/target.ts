import { join, resolve } from 'node:path';

export const SCOPES = ['user', 'project', 'local'] as const;
export type Scope = (typeof SCOPES)[number];

/** Where one scope's hook goes. */
export interface InstallTarget {
  scope: Scope;
  settings: string;
  hookFile: string;
  command: string;
  /** Settings may hold secrets, so in a project their backups go to a folder that git ignores. */
  privateFolder?: string;
}

/** Matches the command of a hook that was installed in any scope, also after the config folder has moved. */
export const INSTALLED_COMMAND = /^node .*\/(?:hooks|stopscore)\/stopscore-hook\.cjs['"]?$/;

export function installTarget(scope: Scope, folders: { config: string; project: string }): InstallTarget {
  if (scope === 'user') {
    const hookFile = resolve(folders.config, 'hooks/stopscore-hook.cjs');
    const command = `node "${hookFile.replace(/["$`\\]/g, '\\$&')}"`;
    return { scope, settings: resolve(folders.config, 'settings.json'), hookFile, command };
  }
  const hook = `.claude/${scope === 'project' ? 'hooks' : 'stopscore'}/stopscore-hook.cjs`;
  return {
    scope,
    settings: join(folders.project, '.claude', scope === 'project' ? 'settings.json' : 'settings.local.json'),
    hookFile: join(folders.project, hook),
    command: `node "$CLAUDE_PROJECT_DIR/${hook}"`,
    privateFolder: join(folders.project, '.claude/stopscore'),
  };
}
