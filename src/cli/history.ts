import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Phrases } from '../classify';
import { ingest } from '../ingest/ingest';
import { plural } from '../render/format';
import { ingestWarnings } from '../render/ingest';
import { readUserFile, userFolder } from '../shared/files';
import type { Ingested } from '../shared/history';
import { defaultStorePath, openStore, type Store } from '../store/database';
import type { SourceOptions } from './options';
import { note } from './output';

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
  const ingested = await ingest(store, options.from, phrases, limitOptimizingCompiler);
  for (const warning of ingestWarnings(ingested)) note(warning);
  return { store, ingested };
}

/** The user's own phrases. A file that they named must exist; the one in their config folder need not. */
export async function loadPhrases(path: string | undefined): Promise<Phrases> {
  const named = path ?? (process.env.STOPSCORE_CONFIG || undefined);
  const file = named ?? join(userFolder('config'), 'config.yaml');
  if (named === undefined && !existsSync(file)) return {};
  const text = readUserFile(file, 'config file');
  const { parseConfig } = await import('../classify/config');
  return parseConfig(text, file);
}

/**
 * Node 20's optimizing compiler spends more on a second of reading, in every thread, than it gives back. This has it
 * compile less. Later releases have a quicker tier, and no longer know the second flag.
 */
export async function limitOptimizingCompiler(): Promise<void> {
  if (!process.versions.node.startsWith('20.')) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--max-inlined-bytecode-size=60 --interrupt-budget=500000');
}
