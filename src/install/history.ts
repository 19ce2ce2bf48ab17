import { join } from 'node:path';
import { configFolder, readObject } from '../hooks/plugins';

/** The `statusMessage` of the SessionStart hook that `install --keep-history` adds. */
export const HISTORY_MARK = 'stopscore: keeping the history';

const DEFAULT_DAYS = 30;
const ENOUGH_DAYS = 365;

/** After how many days the client deletes transcripts, and whether the user has taken care of that. Cheap to call. */
export function historyRetention(): { days: number; kept: boolean } {
  const { cleanupPeriodDays, hooks } = readObject(join(configFolder(), 'settings.json'));
  const days = typeof cleanupPeriodDays === 'number' && cleanupPeriodDays >= 1 ? cleanupPeriodDays : DEFAULT_DAYS;
  return { days, kept: days >= ENOUGH_DAYS || JSON.stringify(hooks ?? {}).includes(HISTORY_MARK) };
}
