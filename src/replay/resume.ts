import { createHash } from 'node:crypto';
import { dirname, join, resolve } from 'node:path';
import type { Candidate } from '../hooks/candidate';
import { type HookRequest, wayOf } from '../hooks/request';
import { isCommand } from '../hooks/types';
import { isCode } from '../sandbox/hook-files';
import { isSmall } from '../sandbox/scratch-files';
import { UserError } from '../shared/errors';
import { entriesOf, statOf } from '../shared/files';
import type { Selection, Stop } from '../shared/history';
import type { Run } from '../shared/runs';
import type { Store } from '../store/database';
import { listRuns, loadOutcomes, loadPlan } from '../store/runs';
import { loadStops } from './choose-stops';
import type { RunContext } from './context';
import type { Observations, Observer, ReplayOptions } from './options';
import { OutcomeWriter } from './outcome-writer';
import { projectFiles } from './project-files';

/** What is stored of a run so that it can be resumed. Variables are not, since they may be secrets. */
export interface Plan {
  request: HookRequest;
  cwd: string;
  asked: Pick<ReplayOptions, 'workspace' | 'allowNetwork'>;
  fingerprint: string;
  stopIds: string[];
  /** Added when the run ends. */
  observed?: Observations;
}

interface EarlierRun {
  run: Run;
  plan: Plan;
  stateful: boolean;
  selection: Selection;
  stops: Stop[];
}

/** The newest run of this hook, or with none named, of any hook but a pattern list or a function. */
export function findEarlierRun(store: Store, sources: string[], named: HookRequest): EarlierRun {
  const way = wayOf(named);
  const isNamed = ({ request, cwd }: Plan) =>
    way === 'hook'
      ? request.hook !== undefined && resolve(cwd, request.hook) === resolve(named.hook ?? '')
      : wayOf(request) && (!way || request[way] === named[way]);
  for (const run of listRuns(store, sources).reverse()) {
    const { plan, stateful = false } = loadPlan<Plan>(store, run.id) ?? {};
    if (!plan || !isNamed(plan)) continue;
    const { timeout = plan.request.timeout, judgeModel = plan.request.judgeModel } = named;
    const stops = loadStops(store, run.selection, plan.stopIds);
    const request = { ...plan.request, timeout, judgeModel };
    return { run, plan: { ...plan, request }, stateful, selection: run.selection, stops };
  }
  throw new UserError(`There is no run${way ? ' of this hook' : ''} to resume. Leave out --resume to start one.`);
}

/** A writer that goes on with the earlier run. Nothing if its verdicts no longer hold, so that a new run is needed. */
export function resumeWriter(
  store: Store,
  { run, plan: before, stateful, stops }: EarlierRun,
  now: Plan,
  { hooks }: Candidate,
  observer: Observer,
): OutcomeWriter | undefined {
  const isProgram = hooks.every(isCommand);
  // No fingerprint covers all that a program depends on, so the verdicts of a finished run are not used again.
  const isOver = isProgram && run.finishedAt !== null;
  if (isOver || now.fingerprint !== before.fingerprint || now.asked.workspace !== before.asked.workspace) {
    const cause = isOver ? `Run ${run.id} has finished` : `The hook has changed since run ${run.id}`;
    observer.note?.(`${cause}, so its stops are replayed from the start.`);
    return undefined;
  }
  const outcomes = [...loadOutcomes(store, run.id)].filter(([, { verdict }]) => verdict !== 'skipped');
  const verdicts = outcomes.filter(([, { verdict }]) => verdict !== 'error');
  // A working program gives the same error again, but a rate limit or a missing tool may have passed.
  const kept = new Map(isProgram && verdicts.length > 0 ? outcomes : verdicts);
  observer.note?.(`Resuming run ${run.id}: ${kept.size} of its ${stops.length} stops are done.`);
  return new OutcomeWriter(store, run, kept, stateful);
}

/** Changes when the hook does: its settings, its scripts, or the code beside them, but not the logs there. */
export function fingerprintOf(context: RunContext): string {
  const { projects, candidate } = context;
  const files = projects.map((project) => context.hookFiles(project));
  const outside = files.flatMap((each) => each.outside);
  const inProjects = projects.flatMap((project) => projectFiles(context, project)).filter(({ fallback }) => !fallback);
  const beside = [...new Set(outside.map(dirname))].filter((folder) => isSmall(folder));
  const paths = new Set([...outside, ...beside, ...inProjects.map(({ from }) => from)]);
  const hooks = candidate.hooks.map((hook) => ({ ...hook, timeoutMs: 0 }));
  const parts = [hooks, candidate.env, [...new Set(files.map(({ source }) => source))], [...paths].flatMap(stampsOf)];
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex');
}

function stampsOf(path: string): string[] {
  const found = statOf(path);
  if (!found?.isDirectory()) return [`${path} ${found?.size} ${found?.mtimeMs}`];
  return (isSmall(path) ? entriesOf(path) : [])
    .filter((entry) => entry.isDirectory() || isCode(entry.name))
    .flatMap(({ name }) => stampsOf(join(path, name)));
}
