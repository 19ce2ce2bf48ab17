import { readActivity, readEarlierEdits } from '../../transcript/changes/read-activity';
import type { Checkout } from '../git/checkout';
import type { Objects } from '../git/objects';
import { CannotRebuild } from '../git/run-git';
import type { ProjectPaths } from '../paths';
import type { Changes } from './ledger';
import { findMoves } from './moves';
import { BEFORE_SESSION } from './place-entries';
import { openRepository } from './repository';
import { toSteps } from './steps';
import { track } from './track';
import { Tracking } from './tracking';

/** A checkout at one stop. */
export interface Snapshot {
  commit: string | null;
  branch?: string;
  changes: Changes;
  staged: Changes;
  doubts: string[];
}

/** Gives the checkout as it was when the transcript had this length. */
export type Timeline = (endOffset: number) => Snapshot;

/** Reads the whole session first, since later records tell about earlier stops. */
export async function readTimeline(
  transcript: string,
  checkout: Checkout,
  objects: Objects,
  paths: ProjectPaths,
): Promise<Timeline> {
  const steps = toSteps(readActivity(transcript), paths);
  const moves = await findMoves(steps, checkout, objects);
  const tracking = new Tracking(openRepository(checkout, objects), paths, () =>
    readEarlierEdits(transcript, steps[0]?.time ?? 0),
  );
  for (let at = BEFORE_SESSION; at <= steps.length; at++) {
    await track(
      tracking,
      steps,
      at,
      moves.filter((move) => move.at === at),
    );
  }
  const revisions = tracking.ledger.revisions.toSorted((one, other) => one.at - other.at);
  const { doubts } = tracking.ledger;
  const offsets = steps.map(({ offset }) => offset);

  return (endOffset) => {
    const at = offsets.findLastIndex((offset) => offset !== undefined && offset <= endOffset);
    const head = moves.findLast((move) => move.at <= at);
    if (!head || head.gone)
      throw new CannotRebuild(head?.gone ?? 'the transcript does not tell which commit was checked out');
    const areas: Pick<Snapshot, 'changes' | 'staged'> = { changes: new Map(), staged: new Map() };
    for (const { area, path, content } of revisions.filter((each) => each.at <= at)) {
      if (content === undefined) areas[area].delete(path);
      else areas[area].set(path, content);
    }
    const reasons = doubts.filter(({ from, to }) => from <= at && at < to).map(({ reason }) => reason);
    return {
      commit: head.commit,
      branch: head.branch,
      ...areas,
      doubts: [...(head.doubt ? [head.doubt] : []), ...reasons],
    };
  };
}
