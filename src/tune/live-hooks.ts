import { APPROVAL_RULE } from '../patterns/decide';
import { WEEK_MS } from '../shared/calendar';
import type { Stop } from '../shared/history';
import type { LiveTrace } from '../shared/session';
import { groupBy } from './asks';

/** A hook is assumed to stay on for this long after its last block. */
const AFTER_LAST_BLOCK_MS = WEEK_MS;
/** Another hook resembles the list if it blocked this often, and the two agree on this share of their blocks. */
const FEWEST_BLOCKS = 3;
const AGREEMENT = 2 / 3;
/** A hook that always reports a failure is a gate, even where every such stop also ended on a question. */
const GATE_FEEDBACK = /\b(?:fail(?:s|ed|ing|ures?)?|errors?|uncommitted)\b/i;

/**
 * Finds the stops from a time when a live hook blocked what the list blocks. A blocked stop gets no reply, so the
 * replies from that time make the list look worse than it is. A hook with another job, such as a test gate, does not
 * count. `stops` are oldest first, and `blocked` are those that the list blocks.
 */
export function findShadowed(stops: Stop[], blocked: Set<Stop>, traces: Map<string, LiveTrace>): Set<Stop> {
  const liveBlocks = stops.flatMap((stop) =>
    (traces.get(stop.id)?.blocks ?? []).map(({ command, reason }) => ({
      stop,
      isGate: GATE_FEEDBACK.test(reason),
      hook: reason.includes(APPROVAL_RULE) ? APPROVAL_RULE : (command ?? reason),
    })),
  );
  const shadowed = new Set<Stop>();
  for (const [hook, blocks] of groupBy(liveBlocks, (block) => block.hook)) {
    const shared = blocks.map(({ stop }) => stop).filter((stop) => blocked.has(stop));
    const [since, until] = [shared[0]?.time ?? Infinity, shared.at(-1)?.time ?? 0];
    const sessions = new Set(shared.map(({ sessionId }) => sessionId));
    const listBlocks = stops.filter((stop) => blocked.has(stop) && sessions.has(stop.sessionId));
    const isAlike =
      shared.length >= Math.max(FEWEST_BLOCKS, AGREEMENT * blocks.length, AGREEMENT * listBlocks.length) &&
      !blocks.every(({ isGate }) => isGate);
    if (hook !== APPROVAL_RULE && !isAlike) continue;
    for (const stop of stops) {
      if (sessions.has(stop.sessionId) || (stop.time >= since && stop.time <= until + AFTER_LAST_BLOCK_MS)) {
        shadowed.add(stop);
      }
    }
  }
  return shadowed;
}
