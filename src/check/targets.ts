import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadCandidate } from '../hooks/candidate';
import type { Environment } from '../hooks/environment';
import { configFolder, type Plugin, pluginRootOf, readPlugin } from '../hooks/plugins';
import { type HookRequest, wayOf } from '../hooks/request';
import { inspectSettings, nameOfHook, type Settings } from '../hooks/settings';
import { projectAround, readSettingsInForce, whySilenced } from '../hooks/settings-in-force';
import { loadList } from '../patterns/load';
import { standaloneHook } from '../patterns/standalone';
import { isList } from '../replay';
import type { Scratch } from '../sandbox/scratch';
import { UserError } from '../shared/errors';
import { statOf } from '../shared/files';
import { fault } from './findings';
import { missingScript } from './scripts';
import type { Finding, Target } from './types';

interface Targets {
  targets: Target[];
  findings: Finding[];
}

/** The hooks to try, and what is wrong before any of them has run. */
export async function findTargets(request: HookRequest, scratch: Scratch): Promise<Targets> {
  if (wayOf(request) === undefined) return targetsInForce(request);
  const { hook: path } = request;
  if (path === undefined) return single(request);
  if (isList(request)) return single({ ...request, hook: exportList(path, scratch) }, path);
  const pluginRoot = pluginRootOf(resolve(path));
  if (pluginRoot) return targetsOfFile(await readPlugin(pluginRoot), path, request);
  const exists = statOf(path) !== undefined;
  if (!/\.json$/i.test(path)) return exists ? single(request) : { targets: [], findings: [missingScript(path)] };
  if (!exists) throw new UserError(`Cannot read the settings file ${path}: there is no such file. Check the path.`);
  return targetsOfFile(await inspectSettings(path), path, request);
}

async function single(request: HookRequest, name?: string): Promise<Targets> {
  const candidate = await loadCandidate(request);
  const targets = candidate.hooks.map((hook) => ({ name: name ?? candidate.name, settings: null, hook, candidate }));
  return { targets, findings: [] };
}

/** A list is tried as the program that `install` would make of it. */
function exportList(path: string, scratch: Scratch): string {
  const program = join(scratch.folder('list'), 'hook.cjs');
  writeFileSync(program, standaloneHook(loadList(path === 'built-in' ? undefined : path)), { mode: 0o700 });
  return program;
}

/** The Stop hooks of all settings and plugins that apply in the current project. */
async function targetsInForce(request: HookRequest): Promise<Targets> {
  const { project, files, plugins, env } = await readSettingsInForce(projectAround(process.cwd()));
  const { targets, findings } = await targetsOf([...files, ...plugins], request, project, env);
  if (targets.length + findings.length === 0) {
    throw new UserError(
      `There is no Stop hook in ${join(configFolder(), 'settings.json')}, the settings of ${project} or an enabled ` +
        'plugin. Name a script, a settings file or a plugin, or give --command.',
    );
  }
  const scopes = [...files, ...plugins.map((plugin) => ({ ...plugin, scope: 'plugin' as const }))];
  const silenced = scopes.map(({ hooks, scope }) => hooks.length > 0 && whySilenced(files, scope)).find(Boolean);
  return { targets, findings: [...findings, ...disabled(silenced)] };
}

async function targetsOfFile(source: Settings | Plugin, path: string, request: HookRequest): Promise<Targets> {
  const { targets, findings } = await targetsOf([source], request, process.cwd(), {});
  if (targets.length + findings.length === 0) {
    const fix = 'Put the hook under "Stop" within "hooks", and give it no "if" condition.';
    return { targets, findings: [fault('no-hooks', `${path} has no hook that would run at a stop.`, fix)] };
  }
  const silenced = 'values' in source && whySilenced([{ ...source, scope: 'user' }], 'user');
  return { targets, findings: [...findings, ...disabled(silenced)] };
}

/** The hooks of the user's settings and of plugins belong to no project, so they are tried in `project`. */
async function targetsOf(
  sources: (Settings | Plugin)[],
  request: HookRequest,
  project: string,
  env: Environment,
): Promise<Targets> {
  const targets = new Map<string, Target>();
  for (const source of sources.filter(({ hooks, problems }) => hooks.length > 0 && problems.length === 0)) {
    const isPlugin = 'root' in source;
    const path = isPlugin ? source.root : source.path;
    const loaded = await loadCandidate({ ...request, hook: path });
    const base = isPlugin || loaded.base === configFolder() ? project : loaded.base;
    for (const hook of loaded.hooks) {
      const name = nameOfHook(hook);
      const candidate = { ...loaded, hooks: [hook], env: { ...loaded.env, ...env }, base };
      // The client runs a hook once if several settings files have it, but each plugin runs its own.
      targets.set(`${isPlugin ? path : ''} ${hook.type} ${name}`, { name, settings: path, hook, candidate });
    }
  }
  const problems = sources.flatMap((source) => source.problems);
  return {
    targets: [...targets.values()],
    findings: problems.map((problem) => fault('invalid-settings', problem, 'Mend the file, and check again.')),
  };
}

function disabled(cause: string | false | undefined): Finding[] {
  return cause ? [fault('disabled-settings', `${cause}, so no hook of yours runs.`, 'Remove that setting.')] : [];
}
