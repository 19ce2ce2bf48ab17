import { UserError } from '../errors';
import { loadCandidate } from '../hooks/candidate';
import { type HookRequest, wayOf } from '../hooks/request';
import { isCommand } from '../hooks/types';
import type { Store } from '../store/database';
import { createRun, listRuns, loadOutcomes, loadPlan, savePlan } from '../store/runs';
import { listStops } from '../store/stops';
import { Ledger } from './ledger';
import type { Replayed, ReplayOptions } from './options';
import { type OpenLedger, perform } from './perform';

/** What is stored of a run so that it can be taken up again. */
export interface Plan {
  request: HookRequest;
  cwd: string;
  workspace?: ReplayOptions['workspace'];
  fingerprint: string;
  stopIds: string[];
}

/** Goes on with the newest run of this hook, or with none named, of any hook but a pattern list. */
export async function resumeRun(
  store: Store,
  sources: string[],
  request: HookRequest,
  options: ReplayOptions,
): Promise<Replayed> {
  const { run, plan, stateful } = findResumable(store, sources, request);
  const candidate = await loadCandidate({ ...plan.request, ...definedIn(request) }, plan.cwd);
  const stops = listStops(store, { sources: run.selection.sources }, { ids: plan.stopIds });
  const outcomes = [...loadOutcomes(store, run.id)];
  // A program gives the same error again, but a rate limit, a spending cap or a missing tool may have passed.
  const retries = !candidate.hooks.every(isCommand) || !outcomes.some(([, { verdict }]) => isVerdict(verdict));
  const kept = new Map(outcomes.filter(([, { verdict }]) => !retries || isVerdict(verdict)));

  const work = { store, sources: run.selection.sources, candidate, stops };
  const asked = options.workspace ?? plan.workspace;
  const isSame = (fingerprint: string) => fingerprint === plan.fingerprint && asked === plan.workspace;
  const open: OpenLedger = (fingerprint, workspace) => {
    if (isSame(fingerprint)) {
      options.observer?.note?.(`Resuming run ${run.id}: ${kept.size} of its ${stops.length} stops are done.`);
      return new Ledger(store, { ...run, finishedAt: null }, kept, stateful);
    }
    options.observer?.note?.(`The hook has changed since run ${run.id}, so its stops are replayed from the start.`);
    const fresh = createRun(store, { ...run, startedAt: Date.now(), workspace });
    savePlan(store, fresh.id, {
      ...plan,
      request: { ...plan.request, ...definedIn(request) },
      workspace: asked,
      fingerprint,
    });
    return new Ledger(store, fresh, new Map(), false);
  };
  return perform(
    { ...work, done: (fingerprint) => (isSame(fingerprint) ? kept : undefined) },
    { ...options, workspace: asked },
    open,
  );
}

function findResumable(store: Store, sources: string[], request: HookRequest) {
  const way = wayOf(request);
  for (const run of listRuns(store, sources).reverse()) {
    const stored = loadPlan<Plan>(store, run.id);
    if (stored && (!way || stored.plan.request[way] === request[way])) return { run, ...stored };
  }
  throw new UserError(`There is no run${way ? ' of this hook' : ''} to resume. Leave out --resume to start one.`);
}

function isVerdict(verdict: string): boolean {
  return verdict === 'block' || verdict === 'allow';
}

function definedIn(request: HookRequest): HookRequest {
  return Object.fromEntries(Object.entries(request).filter(([, value]) => value !== undefined));
}
