import { loadCandidate } from '../hooks/candidate';
import type { HookRequest } from '../hooks/request';
import { isWithin } from '../shared/files';
import type { Selection } from '../shared/history';
import type { Store } from '../store/database';
import { createRun, savePlan } from '../store/runs';
import { listStops } from '../store/stops';
import { chooseStops } from './choose-stops';
import { Ledger } from './ledger';
import type { Replayed, ReplayOptions } from './options';
import { ownProject } from './own-project';
import { perform } from './perform';
import type { Plan } from './resume';

/** Replays any hook but a pattern list, as a new run. */
export async function startRun(
  store: Store,
  request: HookRequest,
  selection: Selection,
  options: ReplayOptions,
): Promise<Replayed> {
  const cwd = process.cwd();
  const candidate = await loadCandidate(request, cwd);
  const own = ownProject(store, candidate, selection);
  if (own) options.observer?.note?.(`These are the settings of ${own}, so only its sessions are replayed.`);
  const selected = listStops(store, selection, { ids: options.stopIds }).filter(
    ({ project }) => !own || isWithin(own, project),
  );
  const stops = await chooseStops(selected, options.sample);

  return perform({ store, sources: selection.sources, candidate, stops }, options, (fingerprint, workspace) => {
    const run = createRun(store, { hook: candidate.name, startedAt: Date.now(), selection, workspace, list: null });
    const stopIds = stops.map(({ id }) => id);
    const asked = { workspace: options.workspace, allowNetwork: options.allowNetwork };
    savePlan(store, run.id, { request, cwd, asked, fingerprint, stopIds } satisfies Plan);
    return new Ledger(store, run, new Map(), false);
  });
}
