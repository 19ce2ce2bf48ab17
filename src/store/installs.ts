import type { Store } from './database';

/** When a hook was switched on with `install`, oldest first. */
export function listInstallTimes(store: Store): number[] {
  return store.prepare<[], number>('SELECT installed_at FROM installs ORDER BY installed_at').pluck().all();
}
