import { UserError } from '../shared/errors';
import type { Stop } from '../shared/history';

/** The stops to replay, oldest first. A sample depends only on the ids, so two hooks get the same one. */
export async function chooseStops(stops: Stop[], sample?: number): Promise<Stop[]> {
  if (stops.length === 0) {
    throw new UserError('There is no stop to replay in this selection. Widen it, for instance with --all.');
  }
  if (sample === undefined || sample >= stops.length) return stops;
  const { createHash } = await import('node:crypto');
  const ranked = stops.map((stop) => ({ stop, rank: createHash('sha256').update(stop.id).digest().readUInt32BE() }));
  const chosen = new Set(
    ranked
      .sort((one, other) => one.rank - other.rank)
      .slice(0, sample)
      .map(({ stop }) => stop),
  );
  return stops.filter((stop) => chosen.has(stop));
}
