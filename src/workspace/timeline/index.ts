import { readEarlierEdits, readFileEvents } from '../../transcript/changes/read-events';
import { CannotRebuild, type Checkout } from '../git/checkout';
import type { ObjectStore } from '../git/objects';
import type { ProjectPaths } from '../paths';
import { BEFORE_SESSION, filesCreatedIn, toTimelineEvents } from './events';
import type { Changes } from './file-history';
import { findHeadMoves } from './head-moves';
import { track } from './track-files';
import { openRepository, Tracker } from './tracker';

/** A checkout at one stop. */
export interface Snapshot {
  commit: string | null;
  branch?: string;
  changes: Changes;
  staged: Changes;
  /** The files that the session creates, before or after this stop. */
  created: string[];
  doubts: string[];
}

/** Gives the checkout as it was when the transcript had this length. */
export type Timeline = (endOffset: number) => Snapshot;

/** Reads the whole session first, since later records tell about earlier stops. */
export async function readTimeline(
  transcript: string,
  checkout: Checkout,
  objects: ObjectStore,
  paths: ProjectPaths,
): Promise<Timeline> {
  const events = toTimelineEvents(readFileEvents(transcript), paths);
  const moves = await findHeadMoves(events, checkout, objects);
  const tracker = new Tracker(openRepository(checkout, objects), paths, () =>
    readEarlierEdits(transcript, events[0]?.time ?? 0),
  );
  for (let at = BEFORE_SESSION; at <= events.length; at++) {
    await track(
      tracker,
      events,
      at,
      moves.filter((move) => move.at === at),
    );
  }
  const revisions = tracker.history.revisions.toSorted((one, other) => one.at - other.at);
  const { doubts } = tracker.history;
  const created = tracker.inProject(filesCreatedIn(events));
  const offsets = events.map(({ offset }) => offset);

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
      created,
      doubts: [...(head.doubt ? [head.doubt] : []), ...reasons],
    };
  };
}
