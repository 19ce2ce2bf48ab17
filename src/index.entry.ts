import { z } from 'zod';
import { type IngestSummary, summarizeIngest } from './analysis/ingest-summary';
import { missingVerdicts, type Score, scoreRun } from './analysis/score';
import { buildScoreboard, GROUPINGS, type Scoreboard, type ScoreboardOptions } from './analysis/scoreboard';
import type { Phrases } from './classify';
import type { HookInput, HookRequest } from './hooks/request';
import { ingest as ingestInto } from './ingest/ingest';
import { replayHook } from './replay';
import type { ReplayOptions } from './replay/options';
import { parseDate } from './shared/dates';
import { UserError } from './shared/errors';
import { type Ingested, REPLY_KINDS, type Selection } from './shared/history';
import { IN_MEMORY, openStore, type Store } from './store/database';

export type { Advice } from './analysis/advice';
export type { Ending, ReplyKind } from './shared/history';
export type { Verdict } from './shared/runs';
export type { HookInput, HookRequest, IngestSummary, Score, Scoreboard };
export { UserError };

export interface HistoryOptions {
  /** Config folders, projects folders or transcripts. By default Claude Code's own. */
  from?: string | string[];
  /** The database. By default one in memory, so that nothing is left behind. */
  db?: string;
  /** Your own phrases for each kind of reply. */
  phrases?: Phrases;
}

/** Left out, the whole history is taken. */
export interface Filters extends Pick<Selection, 'project' | 'model'> {
  /** A string is read as `--since` reads it. */
  since?: Date | string;
  /** A `Date` is the first moment outside. A string is read as `--until` reads it, so its day is included. */
  until?: Date | string;
}

/** Gets what a hook gets on stdin. To block, it returns `true`, a reason, or `{ decision: 'block', reason }`. */
export type HookFunction = NonNullable<HookRequest['decide']>;

/** Brings the database up to date, as `stopscore ingest --json` does. */
export function ingest(options: HistoryOptions = {}): Promise<IngestSummary> {
  return withHistory(options, summarizeIngest);
}

/** Replays a hook and scores it, as `stopscore replay --json` does. Rejects if the hook gives no verdict. */
export async function replay(
  hook: string | HookFunction | HookRequest,
  options: HistoryOptions & Filters & Omit<ReplayOptions, 'resume' | 'selectionForProject'> = {},
): Promise<Score> {
  const request = toRequest(hook);
  return withHistory(options, async (store, { sources }) => {
    const { run, failure } = await replayHook(store, request, await selectionOf(sources, options), options);
    const score = await scoreRun(store, run);
    const error = failure ?? (options.signal?.aborted ? undefined : missingVerdicts(score));
    if (error) throw new UserError(error);
    return score;
  });
}

/** The weekly figures, as `stopscore scoreboard --json` gives them, in the time zone of this process. */
export function scoreboard(
  options: HistoryOptions & Filters & Omit<ScoreboardOptions, 'activity'> = {},
): Promise<Scoreboard> {
  return withHistory(options, async (store, { sources }) =>
    buildScoreboard(store, await selectionOf(sources, options), options),
  );
}

/** A request that names no hook means the built-in list, so anything that might only look like one is refused. */
function toRequest(hook: string | HookFunction | HookRequest): HookRequest {
  if (typeof hook === 'string') return { hook };
  if (typeof hook === 'function') return { decide: hook };
  if (Object.prototype.toString.call(hook) !== '[object Object]') {
    throw new UserError('The hook must be a path, a function, or an object such as { command }.');
  }
  const keys = Object.keys(hook);
  if (keys.length > 0 && Object.values(hook).every((value) => value === undefined)) {
    throw new UserError(`The hook's "${keys[0]}" is undefined. For the built-in list, pass 'built-in'.`);
  }
  return hook;
}

const date = z.union([z.date(), z.string()], 'expected a valid Date or a string');
const count = z.int().positive();

/** One set for all three functions, so that a caller can pass them the same object. */
const OPTIONS = z
  .strictObject({
    from: z.union([z.string(), z.array(z.string())], 'expected a path or a list of paths'),
    db: z.string(),
    phrases: z.partialRecord(z.enum(REPLY_KINDS), z.array(z.string()).optional()),
    since: date,
    until: date,
    project: z.string(),
    model: z.string(),
    by: z.enum(GROUPINGS),
    weekStart: z.int().min(0).max(6),
    sandbox: z.boolean(),
    workspace: z.enum(['rebuild', 'empty']),
    allowNetwork: z.boolean(),
    env: z.array(z.string()),
    sample: count,
    stopIds: z.array(z.string()),
    jobs: count,
    maxCost: z.number().nonnegative(),
    signal: z.instanceof(AbortSignal),
    observer: z.object({}),
  })
  .partial();

async function withHistory<T>(
  options: HistoryOptions,
  use: (store: Store, ingested: Ingested) => T | Promise<T>,
): Promise<T> {
  const [issue] = OPTIONS.safeParse(options).error?.issues ?? [];
  if (issue?.path.length) throw new UserError(`The option "${issue.path.join('.')}" is wrong: ${issue.message}.`);
  if (issue) throw new UserError(`${issue.message}. The options are: ${Object.keys(OPTIONS.shape).join(', ')}.`);

  const { from, db = IN_MEMORY, phrases = {} } = options;
  const store = openStore(db, phrases);
  try {
    return await use(store, await ingestInto(store, typeof from === 'string' ? [from] : from));
  } finally {
    store.close();
  }
}

async function selectionOf(sources: string[], options: Filters & { weekStart?: number }): Promise<Selection> {
  const { project, model, weekStart } = options;
  async function timeOf(flag: 'since' | 'until'): Promise<number | undefined> {
    const value = options[flag];
    return typeof value === 'string' ? (await parseDate(value, { flag, weekStart }))[flag] : value?.getTime();
  }
  const [since, until] = [await timeOf('since'), await timeOf('until')];
  if (since !== undefined && until !== undefined && since > until) {
    throw new UserError('The option "since" lies after "until". Swap them.');
  }
  return { sources, since, until, project, model };
}
