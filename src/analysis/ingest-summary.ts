import { listOtherSources } from '../ingest/sources';
import type { Ingested } from '../shared/history';
import type { Store } from '../store/database';
import { countRecords, type DamagedLine, listDamage } from '../store/files';

export interface IngestSummary extends Omit<Ingested, 'damagedLines'> {
  database: string;
  stops: number;
  prompts: number;
  /** All damaged lines of the sources, whenever they were read. */
  damaged: number;
  damage: DamagedLine[];
  /** The folders from which the database holds further stops. */
  otherSources: { path: string; stops: number }[];
}

/** What one ingest did, and what the database now holds. */
export function summarizeIngest(store: Store, { damagedLines: _, ...ingested }: Ingested): IngestSummary {
  const damage = listDamage(store, ingested.sources);
  return {
    database: store.name,
    ...countRecords(store, ingested.sources),
    ...ingested,
    damaged: damage.length,
    damage,
    otherSources: listOtherSources(store, ingested.sources),
  };
}
