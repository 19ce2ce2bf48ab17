import { UserError } from '../errors';
import type { Ending, LiveTrace, ReplyKind, Selection, Stop, StopFacts, Verdict } from '../types';
import type { Store } from './database';
import { OCCASION_COLUMNS, type OccasionRow, toOccasion } from './occasion';
import { IN_SCOPE, parametersOf, selected, winningCopy } from './scope';

/** Narrows a selection. A list lets any of its values through. */
export interface StopFilter {
  idPrefix?: string;
  ids?: string[];
  sessionPrefix?: string;
  endings?: Ending[];
  /** `none` stands for a stop without a reply. */
  replies?: (ReplyKind | 'none')[];
  /** Only the stops of this run, and of those only the ones with one of `verdicts`. */
  run?: number;
  verdicts?: Verdict[];
  headless?: boolean;
  sentBack?: boolean;
  /** Text that the message or the reply contains. */
  contains?: string;
}

/** The selected stops without their text, oldest first. */
export function listStopFacts(store: Store, selection: Selection, filter: StopFilter = {}): StopFacts[] {
  return query<FactsRow>(store, FACTS, selection, filter).map(toFacts);
}

/** The ids of the selected stops, oldest first. */
export function listStopIds(store: Store, selection: Selection, filter: StopFilter = {}): string[] {
  return query<[string]>(store, 's.id', selection, filter).map((row) => row[0]);
}

/** The selected stops, oldest first. */
export function listStops(store: Store, selection: Selection, filter: StopFilter = {}): Stop[] {
  return query<StopRow>(store, WHOLE, selection, filter).map(toStop);
}

/** A stop with the end of its message, the start of its reply, and what live hooks did there. */
export interface ClippedStop extends StopFacts {
  messageEnd: string | null;
  replyId: string | null;
  replyStart: string | null;
  live: LiveTrace | null;
}

/** The selected stops, oldest first, with at most so many characters of each text. */
export function listClippedStops(store: Store, selection: Selection, characters: number): ClippedStop[] {
  const texts = `${stopText(`substr(message, -${characters}, ${characters})`)}, p.id, substr(${REPLY_TEXT}, 1, ${characters})`;
  type Row = [...FactsRow, string | null, string | null, string | null, string | null];
  return query<Row>(store, `${FACTS}, ${texts}, ${stopText('live')}`, selection, {}).map((row) =>
    Object.assign(toFacts(row), {
      messageEnd: row[12],
      replyId: row[13],
      replyStart: row[14],
      live: JSON.parse(row[15] ?? 'null'),
    }),
  );
}

export function countStops(store: Store, selection: Selection): number {
  const count = store.prepare<[object], number>(`SELECT count(*) FROM stops s WHERE ${selected('stops', 's')}`);
  return count.pluck().get(parametersOf(store, selection)) ?? 0;
}

/** The stop that has this id, or the only one whose id starts with it. */
export function findStop(store: Store, sources: string[], idPrefix: string): Stop {
  const matches = idPrefix ? listStops(store, { sources }, { idPrefix }) : [];
  const stop = matches.length === 1 ? matches[0] : matches.find(({ id }) => id === idPrefix);
  if (stop) return stop;
  if (matches.length === 0) {
    throw new UserError(`No stop has an id that starts with "${idPrefix}". \`stopscore stops\` lists the ids.`);
  }
  const some = matches.slice(0, 3).map(({ id }) => id);
  throw new UserError(
    `${matches.length} stops start with "${idPrefix}", such as ${some.join(', ')}. Give more of the id.`,
  );
}

/** The times of the oldest and the newest selected stop. */
export function stopTimeRange(store: Store, selection: Selection): { first: number; last: number } | null {
  const edge = (order: string) =>
    store
      .prepare<[object], number>(
        `SELECT time FROM stops s WHERE ${selected('stops', 's')} ORDER BY time ${order} LIMIT 1`,
      )
      .pluck()
      .get(parametersOf(store, selection));
  const [first, last] = [edge('ASC'), edge('DESC')];
  return first === undefined || last === undefined ? null : { first, last };
}

/** What live hooks did, by stop id, for the selected stops at which any ran. */
export function listLiveTraces(store: Store, selection: Selection, filter: StopFilter = {}): Map<string, LiveTrace> {
  const rows = query<[string, string | null]>(store, `s.id, ${stopText('live')}`, selection, filter);
  return new Map(rows.flatMap(([id, live]) => (live ? [[id, JSON.parse(live)]] : [])));
}

/** The first `endOffset` bytes of the file at `path` are the transcript up to and including a stop. */
export interface StopLocation {
  path: string;
  endOffset: number;
}

/** Each stop's copies, the best first, by stop id. A file may have been deleted since it was read. */
export function locateStops(store: Store, sources: string[], ids: string[]): Map<string, StopLocation[]> {
  const rows = store
    .prepare<[object], StopLocation & { id: string }>(
      `SELECT s.id, f.path, s.end_offset AS endOffset FROM stops s JOIN files f ON f.key = s.file
       WHERE s.id ${among('ids')} AND +s.file ${IN_SCOPE} AND s.end_offset IS NOT NULL
       ORDER BY s.time, s.copied, s.session_id, f.path`,
    )
    .all({ ...parametersOf(store, { sources }), ids: JSON.stringify(ids) });
  const locations = new Map<string, StopLocation[]>();
  for (const { id, ...location } of rows) locations.set(id, [...(locations.get(id) ?? []), location]);
  return locations;
}

const among = (list: string) => `IN (SELECT value FROM json_each(@${list}))`;
const stopText = (column: string) => `(SELECT ${column} FROM stop_texts WHERE key = s.key)`;
const startsWith = (column: string, prefix: string) =>
  `${column} >= @${prefix} AND ${column} < @${prefix} || char(1114111)`;

const KIND = 'coalesce(l.kind, p.kind)';
const REPLY_TEXT = '(SELECT text FROM prompt_texts WHERE key = p.key)';
const FACTS = `${OCCASION_COLUMNS('s')}, s.ending, s.hook_active, s.sent_back, ${KIND}, p.time`;
const WHOLE = `${FACTS}, ${stopText('message')}, ${stopText('context')}, p.id, ${REPLY_TEXT}, p.confidence, l.kind`;

type FactsRow = [...OccasionRow, Ending, number, number, ReplyKind | null, number];
type StopRow = [...FactsRow, string | null, string, string, string, number, ReplyKind | null];

const CONDITIONS: Record<keyof StopFilter, string> = {
  idPrefix: startsWith('s.id', 'idPrefix'),
  ids: `s.id ${among('ids')}`,
  sessionPrefix: startsWith('s.session_id', 'sessionPrefix'),
  endings: `s.ending ${among('endings')}`,
  // The first test is loose, but spares most stops the search for their reply.
  replies: `('none' ${among('replies')} OR s.id IN (
      SELECT stop_id FROM prompts WHERE kind ${among('replies')} UNION ALL SELECT stop_id FROM labels))
    AND coalesce(${KIND}, 'none') ${among('replies')}`,
  run: 's.id IN (SELECT stop_id FROM outcomes WHERE run = @run)',
  verdicts: `s.id IN (SELECT stop_id FROM outcomes WHERE run = @run AND verdict ${among('verdicts')})`,
  headless: 's.headless = @headless',
  sentBack: 's.sent_back = @sentBack',
  contains: `(contains(${stopText('message')}, @contains) OR contains(${REPLY_TEXT}, @contains))`,
};

function query<Row>(store: Store, columns: string, selection: Selection, filter: StopFilter): Row[] {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const conditions = given.map(([name]) => `AND ${CONDITIONS[name as keyof StopFilter]}`);
  const values = given.map(([name, value]) => [name, toParameter(value)]);
  return store
    .prepare<[object], Row>(
      `SELECT ${columns} FROM stops s
       LEFT JOIN prompts p ON p.key = (
         SELECT key FROM prompts reply WHERE reply.stop_id = s.id AND ${winningCopy('prompts', 'reply')}
         ORDER BY reply.time DESC, reply.id DESC LIMIT 1)
       LEFT JOIN labels l ON l.prompt_id = p.id
       WHERE ${selected('stops', 's')} ${conditions.join(' ')}
       ORDER BY s.time, s.end_offset, s.id`,
    )
    .raw()
    .all({ ...parametersOf(store, selection), ...Object.fromEntries(values) });
}

function toParameter(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  return Array.isArray(value) ? JSON.stringify(value) : value;
}

function toFacts(row: [...FactsRow, ...unknown[]]): StopFacts {
  const kind = row[10];
  return Object.assign(toOccasion(row), {
    ending: row[7],
    stopHookActive: row[8] === 1,
    sentBack: row[9] === 1,
    reply: kind && { kind, time: row[11] },
  });
}

function toStop(row: StopRow): Stop {
  const facts = toFacts(row);
  const reply = facts.reply && { ...facts.reply, id: row[14], text: row[15], confidence: row[16], labelled: !!row[17] };
  return Object.assign(facts, { message: row[12], context: JSON.parse(row[13]), reply });
}
