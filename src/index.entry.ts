import { type IngestSummary, summarizeIngest } from './analysis/ingest-summary';
import { type Score, scoreRun } from './analysis/score';
import { buildScoreboard, type Scoreboard, type ScoreboardOptions } from './analysis/scoreboard';
import type { Phrases } from './classify';
import type { HookRequest } from './hooks/request';
import { ingest as ingestInto } from './ingest/ingest';
import { replayHook } from './replay';
import type { ReplayOptions } from './replay/options';
import { UserError } from './shared/errors';
import type { Ingested, Selection } from './shared/history';
import { IN_MEMORY, openStore, type Store } from './store/database';

export type { Ending, ReplyKind } from './shared/history';
export type { Verdict } from './shared/runs';
export type { HookRequest, IngestSummary, Score, Scoreboard };
export { UserError };

export interface HistoryOptions {
  /** Config folders, projects folders or transcripts. By default Claude Code's own. */
  from?: string[];
  /** The database. By default one in memory, so that nothing is left behind. */
  db?: string;
  /** Your own phrases for each kind of reply. */
  phrases?: Phrases;
}

/** Left out, the whole history is taken. */
export interface Filters extends Pick<Selection, 'project' | 'model'> {
  since?: Date;
  /** Exclusive. */
  until?: Date;
}

/** Brings the database up to date, as `stopscore ingest --json` does. */
export function ingest(options: HistoryOptions = {}): Promise<IngestSummary> {
  return withHistory(options, summarizeIngest);
}

/** Replays a hook and scores it, as `stopscore replay --json` does. Rejects if the hook fails on all its first stops. */
export function replay(
  hook: string | HookRequest,
  options: HistoryOptions & Filters & ReplayOptions = {},
): Promise<Score> {
  return withHistory(options, async (store, { sources }) => {
    const request = typeof hook === 'string' ? { hook } : hook;
    const { run, failure } = await replayHook(store, request, selectionOf(sources, options), options);
    if (failure) throw new UserError(failure);
    return scoreRun(store, run);
  });
}

/** The weekly figures, as `stopscore scoreboard --json` gives them, in the time zone of this process. */
export function scoreboard(
  options: HistoryOptions & Filters & Omit<ScoreboardOptions, 'activity'> = {},
): Promise<Scoreboard> {
  return withHistory(options, (store, { sources }) => buildScoreboard(store, selectionOf(sources, options), options));
}

async function withHistory<T>(
  { from, db = IN_MEMORY, phrases = {} }: HistoryOptions,
  use: (store: Store, ingested: Ingested) => T | Promise<T>,
): Promise<T> {
  const store = openStore(db);
  try {
    return await use(store, await ingestInto(store, from, phrases));
  } finally {
    store.close();
  }
}

function selectionOf(sources: string[], { since, until, project, model }: Filters): Selection {
  return { sources, since: since?.getTime(), until: until?.getTime(), project, model };
}
