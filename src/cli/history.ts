import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Phrases } from '../classify';
import { resolveSources } from '../ingest/find-files';
import { ingest } from '../ingest/ingest';
import { historyRetention } from '../install/history';
import { plural } from '../render/format';
import { ingestWarnings, retentionWarning } from '../render/ingest';
import { isWithin, readUserFile, statOf, userFolder } from '../shared/files';
import type { Ingested } from '../shared/history';
import { defaultStorePath, openStore, readMeta, type Store, saveMeta } from '../store/database';
import type { SelectionOptions, SourceOptions } from './options';
import { note } from './output';

export interface History {
  store: Store;
  sources: string[];
}

/** Opens the database and quietly brings it up to date, as every command does first. */
export async function openHistory(options: SourceOptions, classifySince?: number): Promise<History> {
  const store = await openDatabase(options);
  const { sources, damagedLines } = await ingestFor(store, options, classifySince);
  if (damagedLines > 0) note(`Passed over ${plural(damagedLines, 'damaged line')}; \`stopscore ingest\` lists them.`);
  return { store, sources };
}

/** A default window of twelve weeks holds at least the last eleven, wherever its newest stop lies. */
const SURELY_SHOWN_MS = 11 * 7 * 24 * 3600 * 1000;

/** As `openHistory`, for a command that shows the weekly figures. What it is sure to show is classified during the read. */
export function openHistoryForFigures(options: SelectionOptions): Promise<History> {
  const { all, since, until, week, project, model } = options;
  if ([since, until, week, project, model].some(Boolean)) return openHistory(options);
  return openHistory(options, all ? 0 : Date.now() - SURELY_SHOWN_MS);
}

export async function openDatabase(options: SourceOptions): Promise<Store> {
  const phrases = await loadPhrases(options.config);
  return openStore(options.db ?? defaultStorePath(), phrases);
}

export async function ingestFor(store: Store, options: SourceOptions, classifySince?: number): Promise<Ingested> {
  const ingested = await ingest(store, options.from, { v8Flags: READ_FLAGS, classifySince });
  for (const warning of ingestWarnings(ingested)) note(warning);
  limitHeapGrowth(store);
  return ingested;
}

/** That the client will delete the transcripts of these sources, unless the user has seen to it. */
export function findRetentionWarning(sources: string[]): string | undefined {
  const isClients = resolveSources(undefined).some((own) => sources.some((source) => isWithin(source, own)));
  if (!isClients) return undefined;
  const { days, kept } = historyRetention();
  return kept ? undefined : retentionWarning(days);
}

const RETENTION_NOTED = 'retention noted';

/** Gives that warning the first time that a person looks at this database's figures. */
export function noteRetentionOnce({ store, sources }: History, options: SourceOptions): void {
  const warning = options.json || readMeta(store, RETENTION_NOTED) ? undefined : findRetentionWarning(sources);
  if (!warning) return;
  note(`\n${warning}`);
  saveMeta(store, RETENTION_NOTED, 'yes');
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

/** In a read of a second or two, Node 20's optimizing compiler spends more on inlining and on loops than it gives back. */
const READ_FLAGS = process.versions.node.startsWith('20.')
  ? '--max-inlined-bytecode-size-cumulative=150 --no-turbo-inline-array-builtins --no-turbo-loop-peeling'
  : undefined;

const LARGE_DATABASE_BYTES = 30e6;

/** Where memory is plentiful, V8 lets the heap grow to four times what is in use. On a long history that is too much. */
function limitHeapGrowth(store: Store): void {
  if ((statOf(store.name)?.size ?? 0) < LARGE_DATABASE_BYTES) return;
  process.getBuiltinModule('node:v8').setFlagsFromString('--heap-growing-percent=30');
}
