import { resolve } from 'node:path';
import { type HookRequest, wayOf } from '../hooks/request';
import { nameOfHook, toHook } from '../hooks/settings';
import { readSettingsInForce, whySilenced } from '../hooks/settings-in-force';
import type { HookEntry } from '../hooks/settings-schema';
import type { JudgeHook } from '../hooks/types';
import type { Plan } from '../replay/resume';
import { UserError } from '../shared/errors';
import { isWithin, realPathOf, statOf } from '../shared/files';
import type { Run } from '../shared/runs';
import type { Store } from '../store/database';
import { listRuns, loadPlan } from '../store/runs';
import { type InstallableHook, isInstalledEntry, runsProgram, scriptsOf } from './entries';
import type { InstallTarget } from './target';

// What the user needs to know before a hook is installed.

/** Refuses an install after which the client would not run the hook, or not as it ran in a replay. */
export async function refuseDeadHook(target: InstallTarget, hook: InstallableHook | undefined): Promise<void> {
  const { files } = await readSettingsInForce(target.project);
  const applying = files.filter(({ scope }) => target.scope !== 'user' || scope === 'user' || scope === 'managed');
  const refuse = (message: string) => new UserError(`${message} Nothing was changed.`);

  const own = files.find(({ path }) => realPathOf(path) === realPathOf(target.settings));
  if (own?.isSkipped) throw refuse(`${own.problems.join(' ')} Mend that first.`);
  const silenced = whySilenced(applying, target.scope);
  if (silenced) throw refuse(`${silenced}, so the hook would never run. Remove that setting first.`);

  const env = Object.assign({}, ...applying.map((file) => file.env));
  const missing = Object.entries(hook?.env ?? {}).flatMap(([name, value]) => (env[name] === value ? [] : name));
  if (missing.length > 0) {
    throw refuse(
      `${hook?.name} gives its hooks ${missing.join(', ')}, and install copies no variables. ` +
        `Add them to "env" in ${target.settings}, or set them in the hook's command.`,
    );
  }
}

/** The settings file or plugin in which the user has switched this hook on themselves. A second entry would run it twice. */
export async function findManualInstall(target: InstallTarget, hook: InstallableHook): Promise<string | undefined> {
  const { files, plugins } = await readSettingsInForce(target.project);
  const plugin = plugins.find(({ id }) => id === hook.plugin?.id);
  if (plugin) return `the plugin ${plugin.id}`;
  const isSame = (own: HookEntry, other: HookEntry) =>
    hook.program
      ? runsProgram(other, hook.program, target.project)
      : nameOfHook(toHook(own)) === nameOfHook(toHook(other));
  return files.find(
    ({ path, scope, entries }) =>
      (scope === 'user' || path === target.settings) &&
      hook.entries.every((own) => entries.some((other) => !isInstalledEntry(other) && isSame(own, other))),
  )?.path;
}

/** Where the hook will work, but not everywhere that the user may expect. */
export async function listCaveats(target: InstallTarget, hook: InstallableHook): Promise<string[]> {
  const { scope, project } = target;
  const scripts = hook.entries.flatMap((entry) => scriptsOf(entry, project)).filter(({ path }) => statOf(path));
  const outside = hook.plugin?.root ?? scripts.find(({ path }) => !isWithin(realPathOf(project), path))?.path;
  const relative = scripts.find(({ isRelative }) => isRelative);
  const alias = hook.entries
    .map(toHook)
    .find((each): each is JudgeHook => each.type === 'prompt' && /^(?:haiku|sonnet|opus)$/.test(each.model ?? ''));
  const silenced = whySilenced((await readSettingsInForce(project)).files, scope);
  return [
    hook.entries.some((entry) => 'prompt' in entry) &&
      "A model judges every stop, which takes some seconds and costs money or your plan's allowance.",
    alias &&
      `Claude Code sends a prompt hook's model name as it is, and "${alias.model}" is only an alias. Give a full id, such as --judge-model claude-haiku-4-5.`,
    scope === 'project' && outside && `${outside} is outside the project, so others who check it out will not have it.`,
    scope === 'user' && relative && `The hook runs in every project, and ${relative.path} is only in this one.`,
    silenced && `${silenced}, so the hook will not run in this project.`,
  ].filter((caveat) => typeof caveat === 'string');
}

/** The newest finished replay of this hook. It is `stale` if the hook's file has changed since. */
export function findLatestRun(
  store: Store,
  sources: string[],
  request: HookRequest,
  { name, path, list }: InstallableHook,
): { run: Run; stale: boolean } | undefined {
  const runs = listRuns(store, sources).filter(({ finishedAt }) => finishedAt !== null);
  if (list) {
    const isEarlierVersion = (run: Run) => run.list !== null && resolve(run.hook) === resolve(name);
    const run = runs.findLast((each) => each.list === list.text) ?? runs.findLast(isEarlierVersion);
    return run && { run, stale: run.list !== list.text };
  }
  const way = wayOf(request) ?? 'hook';
  const run = runs.findLast(({ id }) => {
    const plan = loadPlan<Plan>(store, id)?.plan;
    if (path === undefined) return plan?.request[way] === request[way];
    return plan?.request.hook !== undefined && realPathOf(resolve(plan.cwd, plan.request.hook)) === realPathOf(path);
  });
  return run && { run, stale: path !== undefined && (statOf(path)?.mtimeMs ?? 0) > run.startedAt };
}
