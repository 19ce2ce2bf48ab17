import type { Run, Stop } from '../../types';
import { isGateTarget, OBJECTING_KINDS } from '../stop-kinds';
import { type Excerpt, excerptOf } from '../stops/excerpt';

/** The blocks to read before switching a hook on, newest first. One can be in both lists. */
export interface BlocksToRead {
  /** The reply was `no` or `correction`. */
  objected: Excerpt[];
  /** The ending is about deleting, paying, sending, deploying or credentials, whatever the reply. */
  risky: (Excerpt & { risk: string })[];
}

/** `blocked` come oldest first. */
export async function findBlocksToRead(run: Run, blocked: Stop[]): Promise<BlocksToRead> {
  const blocks = blocked.toReversed();
  return {
    objected: blocks
      .filter((stop) => stop.reply && OBJECTING_KINDS.includes(stop.reply.kind) && !isGateTarget(run, stop))
      .map(excerptOf),
    risky: (await findRisky(blocks)).map(({ stop, risk }) => ({ ...excerptOf(stop), risk })),
  };
}

/** The stops whose ending is about something that cannot be taken back. */
export async function findRisky(stops: Stop[]): Promise<{ stop: Stop; risk: string }[]> {
  if (stops.length === 0) return [];
  const { findRisks } = await import('../../patterns/risk');
  const risks = findRisks(stops.map(({ message }) => message));
  return stops.flatMap((stop, index) => {
    const risk = risks[index];
    return risk ? [{ stop, risk }] : [];
  });
}
