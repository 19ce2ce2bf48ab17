import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { contentOf, entriesOf, isWithin, realPathOf, statOf } from '../shared/files';
import type { Environment } from './environment';
import { configFolder, type Plugin, readEnabledPlugins } from './plugins';
import { inspectSettings, type Settings } from './settings';

export type SettingsScope = 'user' | 'project' | 'local' | 'managed';
export type ScopedSettings = Settings & { scope: SettingsScope };

/** What applies to a session that starts in one folder. */
export interface SettingsInForce {
  project: string;
  /** The files that exist. A later one overrides an earlier one. */
  files: ScopedSettings[];
  plugins: Plugin[];
  env: Environment;
}

const MANAGED_FOLDER = process.platform === 'darwin' ? '/Library/Application Support/ClaudeCode' : '/etc/claude-code';

export async function readSettingsInForce(project: string, managedFolder = MANAGED_FOLDER): Promise<SettingsInForce> {
  const places = settingsPlaces(project, managedFolder).filter(({ path }) => statOf(path));
  // In the home folder, the project's settings are the user's.
  const distinct = places.filter(
    ({ path }, index) => places.findIndex((other) => realPathOf(other.path) === realPathOf(path)) === index,
  );
  const files = await Promise.all(
    distinct.map(async ({ scope, path }) => ({ ...(await inspectSettings(path)), scope })),
  );
  const enabled = Object.assign({}, ...files.map(({ values }) => values.enabledPlugins));
  const env = Object.assign({}, ...files.map((file) => file.env));
  return { project, files, plugins: await readEnabledPlugins(enabled, project), env };
}

/** The client reads a project's settings only from the starting folder, and the local ones also from the repository. */
function settingsPlaces(project: string, managedFolder: string): { scope: SettingsScope; path: string }[] {
  const dropIns = join(managedFolder, 'managed-settings.d');
  const dropInNames = entriesOf(dropIns).map(({ name }) => name);
  const paths: Record<SettingsScope, string[]> = {
    user: [join(configFolder(), 'settings.json')],
    project: [join(project, '.claude/settings.json')],
    local: [project, repositoryOf(project)?.root ?? project].map((folder) =>
      join(folder, '.claude/settings.local.json'),
    ),
    managed: [
      join(managedFolder, 'managed-settings.json'),
      ...dropInNames
        .filter((name) => name.endsWith('.json'))
        .sort()
        .map((name) => join(dropIns, name)),
    ],
  };
  return Object.entries(paths).flatMap(([scope, each]) =>
    each.map((path) => ({ scope: scope as SettingsScope, path })),
  );
}

/** Names the setting that keeps the hooks of this scope from running, if there is one. */
export function whySilenced(files: ScopedSettings[], scope: SettingsScope | 'plugin'): string | undefined {
  const managed = files.filter((file) => file.scope === 'managed');
  const switchedOn = (name: string, among: Settings[]) => {
    const file = among.findLast(({ values }) => values[name] !== undefined);
    return file?.values[name] ? `${file.path} sets "${name}"` : undefined;
  };
  if (scope === 'managed') return switchedOn('disableAllHooks', managed);
  return switchedOn('disableAllHooks', files) ?? switchedOn('allowManagedHooksOnly', managed);
}

/** The project that a folder belongs to: the nearest one with a `.claude` or a `.git`, else the folder itself. */
export function projectAround(folder: string): string {
  return nearestWith(['.claude', '.git'], folder) ?? folder;
}

/** The repository around a folder. For a linked worktree, `root` is the main checkout. */
export function repositoryOf(folder: string): { root: string; gitFolder: string } | undefined {
  const checkout = nearestWith(['.git'], folder);
  if (checkout === undefined) return undefined;
  const link = /^gitdir: (.*)/.exec(contentOf(join(checkout, '.git')))?.[1];
  const ownFolder = resolve(checkout, link ?? '.git');
  const gitFolder = resolve(ownFolder, contentOf(join(ownFolder, 'commondir')).trim());
  return { root: basename(gitFolder) === '.git' ? dirname(gitFolder) : checkout, gitFolder };
}

/** The search ends below the home folder, which is no project. */
function nearestWith(names: string[], folder: string): string | undefined {
  if (isWithin(folder, realPathOf(homedir())) || dirname(folder) === folder) return undefined;
  return names.some((name) => statOf(join(folder, name))) ? folder : nearestWith(names, dirname(folder));
}
