import { ingest } from '../ingest/ingest';
import { plural } from '../report/format';
import { ingestWarnings } from '../report/views/ingest';
import { defaultStorePath, openStore, type Store } from '../store/database';
import type { Ingested } from '../types';
import { loadPhrases } from './config';
import { favourShortRuns } from './engine';
import { note } from './output';
import type { SourceOptions } from './spec';

export interface History {
  store: Store;
  sources: string[];
}

/** Opens the database and quietly brings it up to date, as every command does first. */
export async function openHistory(options: SourceOptions): Promise<History> {
  const { store, ingested } = await ingestFor(options);
  if (ingested.damagedLines > 0) {
    note(`Passed over ${plural(ingested.damagedLines, 'damaged line')}; \`stopscore ingest\` lists them.`);
  }
  return { store, sources: ingested.sources };
}

export async function ingestFor(options: SourceOptions): Promise<{ store: Store; ingested: Ingested }> {
  const phrases = await loadPhrases(options.config);
  const store = openStore(options.db ?? defaultStorePath());
  const ingested = await ingest(store, options.from, phrases, favourShortRuns);
  for (const warning of ingestWarnings(ingested)) note(warning);
  return { store, ingested };
}
