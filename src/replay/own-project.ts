import type { Candidate } from '../hooks/candidate';
import { isWithin, realPathOf } from '../shared/files';
import type { Selection } from '../shared/history';
import type { Store } from '../store/database';
import { listStopFacts } from '../store/stops';

/**
 * The project to whose sessions a project's own settings apply, as the history spells it. Where the history has no
 * such session, or the selection names another project, the file is a candidate like any other.
 */
export function ownProject(store: Store, { project }: Candidate, selection: Selection): string | undefined {
  if (project === undefined) return undefined;
  const spellings = [project, realPathOf(project)].filter((folder) => (selection.project ?? folder) === folder);
  const stops = listStopFacts(store, { sources: selection.sources });
  return spellings.find((folder) => stops.some((stop) => isWithin(folder, stop.project)));
}
