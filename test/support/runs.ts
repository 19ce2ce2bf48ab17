import { openStore } from '../../src/store/database';
import { createRun, finishRun, saveOutcomes } from '../../src/store/runs';

/** Stores a run without running a hook. `judge` gets each line of `stops --json`, and gives an outcome, a verdict or nothing. */
export async function storeRun(user, judge, { finished = true, ...fields } = {}) {
  const stops = await user.jsonLines(['stops']);
  const store = openStore(user.env.STOPSCORE_DB);
  const selection = { sources: [user.path('.claude')] };
  const { id } = createRun(store, {
    hook: 'hook.sh',
    startedAt: Date.now(),
    selection,
    workspace: 'empty',
    list: null,
    ...fields,
  });
  const outcomes = stops.flatMap((stop) => {
    const outcome = judge(stop);
    return outcome ? [[stop.id, typeof outcome === 'string' ? { verdict: outcome, reason: null } : outcome]] : [];
  });
  saveOutcomes(store, id, outcomes);
  if (finished) finishRun(store, id);
  store.close();
  return id;
}
