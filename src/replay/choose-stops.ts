import { UserError } from '../shared/errors';
import type { Stop } from '../shared/history';

/** The stops to replay, oldest first. A sample goes by the ids alone, so two hooks get the same one. */
export async function chooseStops(stops: Stop[], sample?: number): Promise<Stop[]> {
  if (stops.length === 0) {
    throw new UserError('There is no stop to replay in this selection. Widen it, for instance with --all.');
  }
  if (sample === undefined || sample >= stops.length) return stops;
  const { createHash } = await import('node:crypto');
  const lots = stops.map((stop) => ({ stop, lot: createHash('sha256').update(stop.id).digest().readUInt32BE() }));
  const drawn = new Set(
    lots
      .sort((one, other) => one.lot - other.lot)
      .slice(0, sample)
      .map(({ stop }) => stop),
  );
  return stops.filter((stop) => drawn.has(stop));
}
