import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { type Candidate, loadCandidate } from '../hooks/candidate';
import type { HookRequest } from '../hooks/request';
import { readSettings, type Settings } from '../hooks/settings';
import type { Hook } from '../hooks/types';
import { UserError } from '../shared/errors';
import { isWithin, readUserFile, realPathOf, statOf } from '../shared/files';
import { parseObject } from '../shared/json';
import { defaultConfigFolders } from '../transcript/locations';
import { fault } from './findings';
import type { Finding, Target } from './types';

export interface Targets {
  targets: Target[];
  findings: Finding[];
}

/** The Stop hooks of the user's settings and of the project's, shared and local. */
export async function targetsInForce(request: HookRequest): Promise<Targets> {
  const project = projectAround(process.cwd()) ?? process.cwd();
  const places = [
    ...defaultConfigFolders().map((folder) => resolve(folder, 'settings.json')),
    ...['settings.json', 'settings.local.json'].map((name) => join(project, '.claude', name)),
  ];
  const found = await targetsOf(
    [...new Map(places.filter(statOf).map((path) => [realPathOf(path), path])).values()],
    request,
    project,
  );
  if (found.targets.length + found.findings.length > 0) return found;
  throw new UserError(
    `There is no Stop hook in ${[...new Set(places)].join(', ')}. Name a script or a settings file, or give --command.`,
  );
}

export async function targetsOfFile(path: string, request: HookRequest): Promise<Targets> {
  const found = await targetsOf([path], request, process.cwd());
  if (found.targets.length + found.findings.length > 0) return found;
  const fix = 'Put the hook under "Stop" within "hooks", and give it no "if" condition.';
  return { targets: [], findings: [fault('no-hooks', `${path} has no hook that would run at a stop.`, fix)] };
}

/** Later files override earlier ones. The user's own hooks run in `project`. */
async function targetsOf(paths: string[], request: HookRequest, project: string): Promise<Targets> {
  const findings: Finding[] = [];
  const files = new Map<string, Settings>();
  for (const path of paths) {
    try {
      files.set(path, await readSettings(path));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      findings.push(fault('invalid-settings', error.message, 'Mend the file, then start a new session to load it.'));
    }
  }
  const env = Object.assign({}, ...[...files.values()].map((settings) => settings.env));
  const targets = new Map<string, Target>();
  for (const [path, { hooks }] of files) {
    if (hooks.length === 0) continue;
    const loaded = await loadCandidate({ ...request, hook: path });
    const isUsers = defaultConfigFolders().some((folder) => resolve(folder) === loaded.base);
    for (const hook of loaded.hooks) {
      const candidate: Candidate = { ...loaded, hooks: [hook], env, base: isUsers ? project : loaded.base };
      const name = nameOf(hook);
      targets.set(`${hook.type} ${name}`, { name, settings: path, hook, candidate });
    }
  }
  if (targets.size > 0) findings.push(...disabledBy(files));
  return { targets: [...targets.values()], findings };
}

function disabledBy(files: Map<string, Settings>): Finding[] {
  const hasSay = (path: string) => parseObject(readUserFile(path, 'settings file'))?.disableAllHooks !== undefined;
  const path = [...files.keys()].findLast(hasSay);
  if (path === undefined || !files.get(path)?.values.disableAllHooks) return [];
  return [fault('disabled-settings', `${path} sets "disableAllHooks", so no hook runs.`, 'Remove that setting.')];
}

function nameOf(hook: Hook): string {
  if (hook.type === 'command') return hook.label;
  if (hook.type === 'http') return hook.url;
  return hook.type === 'foreign' ? hook.name : `${hook.type}: ${hook.prompt}`;
}

/** The nearest folder with a `.claude` or a repository, short of the home folder. */
function projectAround(folder: string): string | undefined {
  if (isWithin(folder, homedir())) return undefined;
  return ['.claude', '.git'].some((name) => statOf(join(folder, name))) ? folder : projectAround(dirname(folder));
}
