import { basename, dirname, join, resolve } from 'node:path';
import { contentOf, entriesOf, isWithin, realPathOf, statOf } from '../shared/files';
import { isObject, type JsonObject, parseObject } from '../shared/json';
import { defaultConfigFolders } from '../transcript/locations';
import { inspectSettings, joinStopHooks, type StopHooks, stopHooksOf } from './settings';

export interface Plugin extends StopHooks {
  /** `name@marketplace`, as in `enabledPlugins`. One that is not installed is `name@inline`, as with `--plugin-dir`. */
  id: string;
  /** `CLAUDE_PLUGIN_ROOT`. */
  root: string;
  /** `CLAUDE_PLUGIN_DATA`. The client creates it, so it may not exist yet. */
  dataFolder: string;
}

/** A plugin that the client knows of. */
interface Installed {
  id: string;
  root: string;
  /** Set where it was installed for one project. */
  project?: string;
  /** It is on unless the settings switch it off. */
  isOnByDefault?: boolean;
  /** The Stop hooks of its marketplace entry, which replace its own. */
  marketplaceHooks?: JsonObject;
}

const MANIFEST = '.claude-plugin/plugin.json';
const HOOKS_FILE = 'hooks/hooks.json';

/** The plugin's root, if this absolute path is a plugin's folder or a file of hooks in it. */
export function pluginRootOf(path: string): string | undefined {
  if (statOf(path)?.isDirectory())
    return [MANIFEST, HOOKS_FILE].some((file) => statOf(join(path, file))) ? path : undefined;
  if (!statOf(path)) return undefined;
  if ([MANIFEST, HOOKS_FILE].some((file) => path.endsWith(`/${file}`))) {
    const root = dirname(dirname(path));
    // The manifest is optional, but a `.claude` folder with such a file is no plugin.
    return basename(root) === '.claude' ? undefined : root;
  }
  const owns = (root: string) =>
    declaredHooks(root).some((each) => typeof each === 'string' && resolve(root, each) === path);
  return [dirname(path), dirname(dirname(path))].find(owns);
}

/** Reads a plugin's Stop hooks. What is wrong with them is in `problems`; `refuseProblems` makes that an error. */
export function readPlugin(root: string): Promise<Plugin> {
  const installed = listInstalled().find((each) => realPathOf(each.root) === realPathOf(root));
  return load({ id: `${nameOf(root)}@inline`, ...installed, root });
}

/** The plugins that are on in a project. `enabled` is the merged `enabledPlugins` of the settings that apply there. */
export function readEnabledPlugins(enabled: JsonObject, project: string): Promise<Plugin[]> {
  const isOn = ({ id, isOnByDefault }: Installed) => enabled[id] ?? isOnByDefault;
  const rank = (each: Installed) => (each.project === undefined ? 1 : isWithin(each.project, project) ? 2 : 0);
  // Of several installs of one plugin, the last one stays: this project's, else the user's.
  const installs = listInstalled(project)
    .filter(isOn)
    .toSorted((one, other) => rank(one) - rank(other));
  return Promise.all([...new Map(installs.map((each) => [each.id, each])).values()].map(load));
}

async function load({ id, root, marketplaceHooks }: Installed): Promise<Plugin> {
  const declared = declaredHooks(root);
  const files = new Set([
    ...[join(root, HOOKS_FILE)].filter(statOf),
    ...declared.filter((each) => typeof each === 'string').map((file) => resolve(root, file)),
  ]);
  const parts = marketplaceHooks
    ? [stopHooksOf(marketplaceHooks, `the marketplace entry of ${id}`)]
    : [
        ...[...files].map((file) => inspectSettings(file, 'plugin')),
        ...declared.filter(isObject).map((events) => stopHooksOf(events, join(root, MANIFEST))),
      ];
  const dataFolder = join(pluginsFolder(), 'data', id.replace(/[^\w-]/g, '-'));
  return { id, root, dataFolder, ...joinStopHooks(await Promise.all(parts)) };
}

/** What the manifest adds to `hooks/hooks.json`: paths of more files, and hooks written in place. */
function declaredHooks(root: string): unknown[] {
  return [readObject(join(root, MANIFEST)).hooks ?? []].flat();
}

function listInstalled(project?: string): Installed[] {
  const { plugins } = readObject(join(pluginsFolder(), 'installed_plugins.json'));
  // Older clients keep one install for each id, newer ones a list.
  const installs = Object.entries(isObject(plugins) ? plugins : {}).flatMap(([id, written]) =>
    [written].flat().flatMap((install) => (isObject(install) ? toInstalled(id, install) : [])),
  );
  const skillFolders = [configFolder(), ...(project ? [join(project, '.claude')] : [])].map((each) =>
    join(each, 'skills'),
  );
  const amongSkills = skillFolders
    .flatMap((folder) => entriesOf(folder).map(({ name }) => join(folder, name)))
    .filter((root) => statOf(join(root, MANIFEST)))
    .map((root) => ({
      id: `${nameOf(root)}@skills-dir`,
      root,
      isOnByDefault: readObject(join(root, MANIFEST)).defaultEnabled !== false,
    }));
  return [...installs, ...amongSkills];
}

function toInstalled(id: string, { installPath, projectPath, entryDeclarations }: JsonObject): Installed[] {
  const { hooks, relativeSource } = isObject(entryDeclarations) ? entryDeclarations : ({} as JsonObject);
  const root = inLocalMarketplace(id, relativeSource) ?? installPath;
  if (typeof root !== 'string') return [];
  const project = typeof projectPath === 'string' ? projectPath : undefined;
  return [{ id, root, project, marketplaceHooks: isObject(hooks) && hooks.Stop ? hooks : undefined }];
}

/** A plugin of a marketplace that is a folder runs from that folder, not from the client's copy. */
function inLocalMarketplace(id: string, relativeSource: unknown): string | undefined {
  const known = readObject(join(pluginsFolder(), 'known_marketplaces.json'))[id.slice(id.lastIndexOf('@') + 1)];
  if (!isObject(known) || !isObject(known.source) || known.source.source !== 'directory') return undefined;
  return typeof relativeSource === 'string' ? resolve(String(known.installLocation), relativeSource) : undefined;
}

function nameOf(root: string): string {
  const { name } = readObject(join(root, MANIFEST));
  return typeof name === 'string' ? name : basename(root);
}

function pluginsFolder(): string {
  return process.env.CLAUDE_CODE_PLUGIN_CACHE_DIR || join(configFolder(), 'plugins');
}

/** The folder from which the client reads the user's settings and plugins. */
export function configFolder(): string {
  return resolve(defaultConfigFolders()[0] ?? '');
}

/** Empty for a file that is missing or damaged. */
export function readObject(path: string): JsonObject {
  return parseObject(contentOf(path).trim()) ?? {};
}
