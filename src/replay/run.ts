import { type Candidate, loadCandidate } from '../hooks/candidate';
import type { HookRequest } from '../hooks/request';
import { isCommand, isJudge } from '../hooks/types';
import { chooseSandbox, NO_SANDBOX } from '../sandbox';
import { isWithin, realPathOf } from '../shared/files';
import type { Selection, Stop } from '../shared/history';
import type { Store } from '../store/database';
import { createRun, finishRun, savePlan } from '../store/runs';
import { listBasicStops, listProjects, listStopIds } from '../store/stops';
import { chooseStopIds, loadStops } from './choose-stops';
import { RunContext } from './context';
import { Judges } from './judges';
import type { Replayed, ReplayOptions } from './options';
import { HookBroken, OutcomeWriter } from './outcome-writer';
import { findEarlierRun, fingerprintOf, type Plan, resumeWriter } from './resume';
import { chooseWorkspace, RunLoop } from './run-loop';

/** Replays any hook but a pattern list: loads it, asks the user what needs asking, and starts the run loop. */
export async function runHook(
  store: Store,
  named: HookRequest,
  selected: Selection,
  options: ReplayOptions,
): Promise<Replayed> {
  const { observer = {} } = options;
  const earlier = options.resume ? findEarlierRun(store, selected.sources, named) : undefined;
  const { request, cwd, asked: askedBefore } = earlier?.plan ?? { request: named, cwd: process.cwd() };
  const { workspace = askedBefore?.workspace, allowNetwork = askedBefore?.allowNetwork } = options;
  const candidate = await loadCandidate(request, cwd);
  const { selection, stops } = earlier ?? (await selectStops(store, candidate, selected, options));
  const sandbox = candidate.hooks.some(isCommand) ? await chooseSandbox(options) : NO_SANDBOX;
  const { sources } = selection;
  const context = new RunContext({ store, sources, candidate, stops, sandbox, allowNetwork, env: options.env });
  try {
    for (const text of notesOn(context)) observer.note?.(text);
    const plan: Plan = {
      request,
      cwd,
      asked: { workspace, allowNetwork },
      fingerprint: fingerprintOf(context),
      stopIds: stops.map(({ id }) => id),
    };
    const resumed = earlier && resumeWriter(store, earlier, plan, candidate, observer);
    const judges = candidate.hooks.some(isJudge) ? new Judges(context, options.maxCost) : undefined;
    const estimate = judges?.estimate(stops.filter(({ id }) => !resumed?.kept.has(id)));
    if (estimate?.calls) await observer.confirmSpending?.(estimate);

    // The run is created only now, so that a refusal leaves none behind.
    const choice = chooseWorkspace(context, workspace);
    const hook = context.mask.apply(candidate.name);
    const create = () =>
      createRun(store, { hook, startedAt: Date.now(), selection, workspace: choice.workspace, list: null });
    const writer = resumed ?? new OutcomeWriter(store, create());
    if (!resumed) savePlan(store, writer.run.id, plan);
    const loop = new RunLoop(context, stops, writer, choice, { ...options, judges });
    const { failure, wasInterrupted } = await runToEnd(loop, writer, options.signal);
    const finishedAt = writer.done >= stops.length && !wasInterrupted ? finishRun(store, writer.run.id) : null;
    const observed = {
      workspaceReason: loop.workspaceReason,
      lookedFor: [...loop.lookedFor],
      faults: writer.faults(),
      repeats: countRepeats(stops, writer),
      spent: judges?.spent,
    };
    savePlan(store, writer.run.id, { ...plan, observed });
    return { run: { ...writer.run, finishedAt }, failure, ...observed };
  } finally {
    await context.close();
  }
}

async function selectStops(store: Store, candidate: Candidate, selected: Selection, options: ReplayOptions) {
  const own = ownProject(store, candidate, selected);
  if (own) options.observer?.note?.(`These are the settings of ${own}, so only its sessions are replayed.`);
  const selection = (own && (await options.selectionForProject?.(own))) || selected;
  const inOwn = own ? listBasicStops(store, selection).filter(({ project }) => isWithin(own, project)) : undefined;
  const ownIds = inOwn && new Set(inOwn.map(({ id }) => id));
  const ids = listStopIds(store, selection, { ids: options.stopIds }).filter((id) => ownIds?.has(id) ?? true);
  return { selection, stops: loadStops(store, selection, await chooseStopIds(ids, options.sample)) };
}

/**
 * The project to whose sessions a project's own settings apply, as the history spells it. Where the history has no
 * such session, or the selection names another project, the file applies to all.
 */
function ownProject(store: Store, { project }: Candidate, selection: Selection): string | undefined {
  if (project === undefined) return undefined;
  const spellings = [project, realPathOf(project)].filter((folder) => (selection.project ?? folder) === folder);
  const projects = listProjects(store, selection.sources);
  return spellings.find((folder) => projects.some((each) => isWithin(folder, each)));
}

function notesOn(context: RunContext): string[] {
  if (!context.runsPrograms) return [];
  const { withheld } = context.variables;
  const script = context.projects.map((project) => context.hookFiles(project).withoutShebang).find(Boolean);
  return [
    ...(withheld.length > 0
      ? [`The hook does not get the secret ${withheld.join(', ')}; --env NAME passes one on.`]
      : []),
    ...(script ? [`${script} has no shebang (#! line), so it is run by /bin/sh.`] : []),
  ];
}

async function runToEnd(loop: RunLoop, writer: OutcomeWriter, signal?: AbortSignal) {
  try {
    await loop.run();
    return {};
  } catch (error) {
    if (error instanceof HookBroken) return { failure: error.message };
    if (signal?.aborted) return { wasInterrupted: true };
    throw error;
  } finally {
    writer.save();
  }
}

function countRepeats(stops: Stop[], { results }: OutcomeWriter): Replayed['repeats'] {
  const verdicts = stops.filter(({ stopHookActive }) => stopHookActive).map(({ id }) => results.get(id)?.verdict);
  const blocked = verdicts.filter((verdict) => verdict === 'block').length;
  return { stops: blocked + verdicts.filter((verdict) => verdict === 'allow').length, blocked };
}
