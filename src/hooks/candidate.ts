import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, relative, resolve, sep } from 'node:path';
import { UserError } from '../shared/errors';
import { quoteForShell } from '../shared/shell';
import type { Environment } from './environment';
import { pluginRootOf, readPlugin } from './plugins';
import { type HookRequest, wayOf } from './request';
import { readSettings, refuseProblems } from './settings';
import { DEFAULT_TIMEOUT_MS, type Hook } from './types';

/** The hooks that run together at each stop. */
export interface Candidate {
  name: string;
  hooks: Hook[];
  /** A function that a user of the API gave in place of hooks. */
  decide?: HookRequest['decide'];
  env: Environment;
  /** The folder in which its relative paths are looked up first. */
  base: string;
  /** Set for a project's own settings file. */
  project?: string;
  /** Set for a plugin's hooks. */
  plugin?: { root: string; dataFolder: string };
  extraFiles: string[];
}

/** Loads any hook but a pattern list. Relative paths start at `cwd`. */
export async function loadCandidate(request: HookRequest, cwd = process.cwd()): Promise<Candidate> {
  const candidate = await load(request, cwd);
  const hooks = candidate.hooks.map((hook) => ({
    ...hook,
    ...(request.timeout !== undefined && { timeoutMs: request.timeout * 1000 }),
    ...(request.judgeModel !== undefined && 'prompt' in hook && { model: request.judgeModel }),
  }));
  const extraFiles = (request.with ?? []).map((path) => resolve(cwd, path));
  return { env: {}, base: cwd, ...candidate, hooks, extraFiles };
}

type Loaded = Pick<Candidate, 'name' | 'hooks'> & Partial<Candidate>;

async function load(request: HookRequest, cwd: string): Promise<Loaded> {
  const way = wayOf(request) ?? 'hook';
  if (way === 'decide') {
    const { decide = () => false } = request;
    const isNamed = !['', 'decide'].includes(decide.name);
    return { name: isNamed ? decide.name : 'function', hooks: [], decide };
  }
  const text = request[way] ?? '';
  if (way === 'command') return { name: text, hooks: [commandHook(text, text)] };
  if (way !== 'hook') {
    const type = way === 'agent' ? 'agent' : 'prompt';
    return { name: `${way}: ${text}`, hooks: [{ type, prompt: text, timeoutMs: DEFAULT_TIMEOUT_MS[type] }] };
  }
  const path = resolve(cwd, text);
  const pluginRoot = pluginRootOf(path);
  if (pluginRoot) return loadPlugin(text, pluginRoot);
  return /\.json$/i.test(path) ? loadSettings(text, path) : loadScript(text, path);
}

async function loadSettings(name: string, path: string): Promise<Loaded> {
  const { hooks, conditional, env } = await readSettings(path);
  if (hooks.length + conditional === 0) throw new UserError(`${name} has no Stop hook. Add one to hooks.Stop.`);
  const project = projectOwning(path);
  return { name, hooks, env, project, base: project ?? dirname(path) };
}

async function loadPlugin(name: string, root: string): Promise<Loaded> {
  const { hooks, conditional, dataFolder } = refuseProblems(await readPlugin(root));
  if (hooks.length + conditional === 0) throw new UserError(`The plugin ${name} has no Stop hook.`);
  return { name, hooks, plugin: { root, dataFolder } };
}

async function loadScript(name: string, path: string): Promise<Loaded> {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found?.isFile()) {
    const cause = found ? 'it is a folder, and no plugin' : 'there is no such file';
    throw new UserError(`Cannot run the hook ${name}: ${cause}. Name a script, or give a shell line with --command.`);
  }
  const base = projectOwning(path);
  // A project's hook may find the project from its own path, so it has to run from each session's copy.
  const command = base ? `"$CLAUDE_PROJECT_DIR"/${quoteForShell(relative(base, path))}` : quoteForShell(path);
  const root = [dirname(path), dirname(dirname(path))].find((folder) => pluginRootOf(folder) === folder);
  const plugin = root && !base ? { root, dataFolder: (await readPlugin(root)).dataFolder } : undefined;
  return { name, hooks: [commandHook(command, name)], plugin, ...(base && { base }) };
}

/** The project in whose `.claude` folder a file lies. The user's own `.claude` is no project's. */
function projectOwning(path: string): string | undefined {
  const at = path.lastIndexOf(`${sep}.claude${sep}`);
  if (at <= 0 || path.startsWith(`${sep}.claude${sep}worktrees${sep}`, at)) return undefined;
  const project = path.slice(0, at);
  const isConfig =
    project === homedir() || resolve(project, '.claude') === resolve(process.env.CLAUDE_CONFIG_DIR ?? '/');
  return isConfig ? undefined : project;
}

function commandHook(command: string, label: string): Hook {
  return { type: 'command', command, label, timeoutMs: DEFAULT_TIMEOUT_MS.command, async: false };
}
