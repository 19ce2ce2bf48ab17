import type { Move } from './moves';
import type { Step } from './steps';
import {
  dropChanges,
  trackCopy,
  trackRemove,
  trackRestore,
  trackStage,
  trackUnstage,
  trackUnstash,
  trackWrite,
} from './track-commands';
import { trackEdit, trackFile, trackLines } from './track-files';
import { trackMove } from './track-moves';
import { trackStatus } from './track-status';
import type { Tracking } from './tracking';

/** Enters the step at `at` in the ledger, after the moves of HEAD that belong to it. */
export async function track(tracking: Tracking, steps: Step[], at: number, moves: Move[]): Promise<unknown> {
  tracking.ledger.at = at;
  for (const move of moves) await trackMove(tracking, move);
  const step = steps[at];
  switch (step?.type) {
    case 'edit':
      return trackEdit(tracking, step);
    case 'file':
      return trackFile(tracking, step);
    case 'lines':
      return trackLines(tracking, step);
    case 'write':
      return trackWrite(tracking, step);
    case 'remove':
      return trackRemove(tracking, step);
    case 'copy':
      return trackCopy(tracking, step);
    case 'stage':
      return trackStage(tracking, step);
    case 'unstage':
      return trackUnstage(tracking, step);
    case 'restore':
      return trackRestore(tracking, step);
    case 'git':
      return step.paths && moves.length === 0 && !step.call?.unfinished && trackRestore(tracking, step);
    case 'stash':
      return tracking.stashes.push(await dropChanges(tracking, step.untracked));
    case 'unstash':
      return trackUnstash(tracking);
    case 'discard':
      return dropChanges(tracking);
    case 'status':
      return trackStatus(tracking, step);
    case 'prompt':
      return step.rewinds && trackRewind(tracking, steps, step.rewinds);
    default:
      return undefined;
  }
}

/** The person chooses whether a rewind also restores files, and the transcript does not say which. */
function trackRewind({ ledger }: Tracking, steps: Step[], since: number): void {
  const edited = ledger.revisions.filter(({ at, area }) => area === 'changes' && (steps[at]?.time ?? 0) > since);
  for (const path of new Set(edited.map((each) => each.path))) {
    ledger.doubt({ reason: `a rewind may have undone the changes to ${path}`, path });
  }
}
