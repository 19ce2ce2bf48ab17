import { resolve } from 'node:path';
import { loadCandidate } from '../hooks/candidate';
import { type HookRequest, wayOf } from '../hooks/request';
import { isCommand } from '../hooks/types';
import { UserError } from '../shared/errors';
import type { Outcome } from '../shared/runs';
import type { Store } from '../store/database';
import { createRun, listRuns, loadOutcomes, loadPlan, savePlan } from '../store/runs';
import { listStops } from '../store/stops';
import { Ledger } from './ledger';
import type { Replayed, ReplayOptions } from './options';
import { type OpenLedger, perform } from './perform';

/** What is stored of a run so that it can be taken up again. Variables are not, since they may be secrets. */
export interface Plan {
  request: HookRequest;
  cwd: string;
  asked: Pick<ReplayOptions, 'workspace' | 'allowNetwork'>;
  fingerprint: string;
  stopIds: string[];
}

/** Goes on with the newest run of this hook, or with none named, of any hook but a pattern list. */
export async function resumeRun(
  store: Store,
  sources: string[],
  named: HookRequest,
  options: ReplayOptions,
): Promise<Replayed> {
  const { run, plan, stateful } = findRun(store, sources, named);
  const { timeout = plan.request.timeout, judgeModel = plan.request.judgeModel } = named;
  const { workspace = plan.asked.workspace, allowNetwork = plan.asked.allowNetwork, observer } = options;
  const request = { ...plan.request, timeout, judgeModel };
  const candidate = await loadCandidate(request, plan.cwd);
  const stops = listStops(store, { sources: run.selection.sources }, { ids: plan.stopIds });
  const isProgram = candidate.hooks.every(isCommand);
  const kept = worthKeeping(loadOutcomes(store, run.id), isProgram);

  // Verdicts of a program are kept only within one run, since no fingerprint covers all that it depends on.
  const isOver = isProgram && run.finishedAt !== null;
  const goesOn = (fingerprint: string) =>
    !isOver && fingerprint === plan.fingerprint && workspace === plan.asked.workspace;
  const open: OpenLedger = (fingerprint, chosen) => {
    if (goesOn(fingerprint)) {
      observer?.note?.(`Resuming run ${run.id}: ${kept.size} of its ${stops.length} stops are done.`);
      return new Ledger(store, run, kept, stateful);
    }
    const cause = isOver ? `Run ${run.id} has finished` : `The hook has changed since run ${run.id}`;
    observer?.note?.(`${cause}, so its stops are replayed from the start.`);
    const fresh = createRun(store, { ...run, startedAt: Date.now(), workspace: chosen });
    savePlan(store, fresh.id, { ...plan, request, asked: { workspace, allowNetwork }, fingerprint } satisfies Plan);
    return new Ledger(store, fresh, new Map(), false);
  };
  const done = (fingerprint: string) => (goesOn(fingerprint) ? kept : undefined);
  const work = { store, sources: run.selection.sources, candidate, stops, done };
  return perform(work, { ...options, workspace, allowNetwork }, open);
}

function findRun(store: Store, sources: string[], named: HookRequest) {
  const way = wayOf(named);
  const isNamed = ({ request, cwd }: Plan) =>
    way === 'hook'
      ? request.hook !== undefined && resolve(cwd, request.hook) === resolve(named.hook ?? '')
      : !way || request[way] === named[way];
  for (const run of listRuns(store, sources).reverse()) {
    const stored = loadPlan<Plan>(store, run.id);
    if (stored && isNamed(stored.plan)) return { run, ...stored };
  }
  throw new UserError(`There is no run${way ? ' of this hook' : ''} to resume. Leave out --resume to start one.`);
}

/** A working program gives the same error again, but a rate limit, a spending cap or a missing tool may have passed. */
function worthKeeping(outcomes: Map<string, Outcome>, isProgram: boolean): Map<string, Outcome> {
  const verdicts = [...outcomes].filter(([, { verdict }]) => verdict === 'block' || verdict === 'allow');
  return isProgram && verdicts.length > 0 ? outcomes : new Map(verdicts);
}
