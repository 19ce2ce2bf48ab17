import { UserError } from '../shared/errors';
import {
  type BasicStop,
  type Ending,
  NEEDLESS_KINDS,
  type Reply,
  type ReplyKind,
  type Selection,
  type Stop,
  type StopFacts,
} from '../shared/history';
import type { Verdict } from '../shared/runs';
import { EARLIEST_TIME, type LiveTrace, latestPlausibleTime } from '../shared/session';
import type { Store } from './database';
import { ENDING, PROMPT_JOINS, promptReadings, queryWithReadings, RISKY, STOP_JOINS } from './readings';
import {
  among,
  inScope,
  type MetaRow,
  metaColumns,
  parametersOf,
  rankOf,
  selected,
  startsWith,
  toRecordMeta,
  winningCopy,
} from './sql';

/** Narrows a selection. A list lets any of its values through. */
export interface StopFilter {
  idPrefix?: string;
  ids?: string[];
  sessionPrefix?: string;
  endings?: Ending[];
  /** `none` stands for a stop without a reply. */
  replies?: (ReplyKind | 'none')[];
  risky?: boolean;
  /** Only the stops of this run, and of those only the ones with one of `verdicts`. */
  run?: number;
  verdicts?: Verdict[];
  headless?: boolean;
  sentBack?: boolean;
  /** A live hook ran. */
  hooked?: boolean;
  /** Text that the message or the reply contains. */
  contains?: string;
}

/** The ids of the selected stops. This and every other list of stops is oldest first. */
export function listStopIds(store: Store, selection: Selection, filter: StopFilter = {}): string[] {
  return queryStops<[string]>(store, selection, filter, 's.id').map((row) => row[0]);
}

/** For figures that do not ask whether a stop is risky, and so need not pay for reading that. */
export function listBasicStops(store: Store, selection: Selection, filter: StopFilter = {}): BasicStop[] {
  return queryFacts(store, selection, filter, '0');
}

/** The weekly figures ask only of needless stops whether they are risky, so `risky` holds for no other. */
export function listCountedStops(store: Store, selection: Selection): StopFacts[] {
  const needless = NEEDLESS_KINDS.map((kind) => `'${kind}'`);
  return queryFacts(store, selection, {}, `iif(${REPLY.kind} IN (${needless}), ${RISKY}, 0)`);
}

export function listStopFacts(store: Store, selection: Selection, filter: StopFilter = {}): StopFacts[] {
  return queryFacts(store, selection, filter, RISKY);
}

export function listStops(store: Store, selection: Selection, filter: StopFilter = {}): Stop[] {
  return queryStops<WholeRow>(store, selection, filter, WHOLE).map(toStop);
}

/** A stop with the end of its message, the start of its reply, and what live hooks did there. */
export interface ClippedStop extends StopFacts {
  messageEnd: string | null;
  replyId: string | null;
  replyStart: string | null;
  live: LiveTrace | null;
}

/** The selected stops, with at most so many characters of each text. */
export function listClippedStops(
  store: Store,
  selection: Selection,
  characters: number,
  filter: StopFilter = {},
): ClippedStop[] {
  const texts = `substr(s.message, -${characters}, ${characters}), p.id, substr(p.text, 1, ${characters}), s.live`;
  type Text = string | null;
  type Row = [string, Text, Text, Text, Text];
  const parse = ([facts, messageEnd, replyId, replyStart, live]: Row) =>
    Object.assign(toFacts(facts), { messageEnd, replyId, replyStart, live: JSON.parse(live ?? 'null') });
  return queryStops<Row>(store, selection, filter, `${FACTS}, ${texts}`).map(parse);
}

/** What live hooks did, by stop id, for the selected stops at which any ran. */
export function listLiveTraces(store: Store, selection: Selection, filter: StopFilter = {}): Map<string, LiveTrace> {
  const rows = queryStops<[string, string]>(store, selection, { ...filter, hooked: true }, 's.id, s.live');
  return new Map(rows.map(([id, live]) => [id, JSON.parse(live)]));
}

/** A reply, with how far the reader is from sure whether its stop was needless: from 0 to 0.5. */
export interface ReplyDoubt extends Pick<Reply, 'id' | 'kind' | 'source' | 'confidence'> {
  stopId: string;
  doubt: number;
}

/** The replies to the selected stops, without their text. */
export function listReplyDoubts(store: Store, selection: Selection, filter: StopFilter = {}): ReplyDoubt[] {
  const sql = `p.id, s.id, ${REPLY.kind}, ${SOURCE}, ${REPLY.confidence}, ${REPLY.needless}`;
  type Row = [string, string, ReplyKind, Reply['source'], number, number];
  const parse = ([id, stopId, kind, source, confidence, needless]: Row) => ({
    id,
    stopId,
    kind,
    source,
    confidence,
    doubt: Math.min(needless, 1 - needless),
  });
  return queryStops<Row>(store, selection, filter, sql)
    .map(parse)
    .filter(({ id }) => id !== null);
}

export function countStops(store: Store, selection: Selection): number {
  const count = store.prepare<[object], number>(`SELECT count(*) FROM stops s WHERE ${selected('stops', 's')}`);
  return count.pluck().get(parametersOf(store, selection)) ?? 0;
}

/** The stop that has this id, or the only one whose id starts with it. */
export function findStop(store: Store, sources: string[], idPrefix: string): Stop {
  const ids = idPrefix ? listStopIds(store, { sources }, { idPrefix }) : [];
  const id = ids.length === 1 ? ids[0] : ids.find((each) => each === idPrefix);
  const [stop] = id === undefined ? [] : listStops(store, { sources }, { ids: [id] });
  if (stop) return stop;
  if (ids.length === 0) {
    throw new UserError(`No stop has an id that starts with "${idPrefix}". \`stopscore stops\` lists the ids.`);
  }
  throw new UserError(
    `${ids.length} stops start with "${idPrefix}", such as ${ids.slice(0, 3).join(', ')}. Give more of the id.`,
  );
}

/** The times of the oldest and the newest selected stop. An impossible date counts only if there is no other. */
export function stopTimeRange(store: Store, selection: Selection): { first: number; last: number } | null {
  const edge = (order: string) => `(SELECT time FROM stops s WHERE ${selected('stops', 's')} ORDER BY time ${order})`;
  const query = store.prepare<[object], { first: number; last: number }>(
    `SELECT ${edge('ASC')} AS first, ${edge('DESC')} AS last WHERE first NOT NULL`,
  );
  const all = parametersOf(store, selection);
  const plausible = {
    ...all,
    since: Math.max(all.since, EARLIEST_TIME),
    until: Math.min(all.until, latestPlausibleTime()),
  };
  return query.get(plausible) ?? query.get(all) ?? null;
}

/** The folders that the sessions of these sources were started in, in alphabetical order. */
export function listProjects(store: Store, sources: string[]): string[] {
  const projectsOf = (table: string) => `SELECT project FROM ${table} WHERE ${inScope('file')}`;
  return store
    .prepare<[object], string>(`${projectsOf('stops')} UNION ${projectsOf('prompts')} ORDER BY 1`)
    .pluck()
    .all(parametersOf(store, { sources }));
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
       WHERE s.id ${among('ids')} AND ${inScope('s.file')} AND s.end_offset IS NOT NULL ORDER BY ${rankOf('s')}`,
    )
    .all({ ...parametersOf(store, { sources }), ids: JSON.stringify(ids) });
  const locations = new Map<string, StopLocation[]>();
  for (const { id, ...location } of rows) locations.set(id, [...(locations.get(id) ?? []), location]);
  return locations;
}

function queryFacts(store: Store, selection: Selection, filter: StopFilter, risky: string): StopFacts[] {
  return queryStops<[string]>(store, selection, filter, factsWith(risky)).map((row) => toFacts(row[0]));
}

/** `columns` may name the stop `s`, its reply `p`, and their readings. */
function queryStops<Row>(store: Store, selection: Selection, filter: StopFilter, columns: string): Row[] {
  const given = (Object.keys(FILTERS) as (keyof StopFilter)[]).filter((name) => filter[name] !== undefined);
  const values = given.map((name) => [name, toParameter(filter[name])]);
  const where = [selected('stops', 's'), ...given.map((name) => FILTERS[name])].join(' AND ');
  // Where the window has no start, going through the table and sorting is quicker than following the index of times.
  const stops = selection.since === undefined ? 'stops s NOT INDEXED' : 'stops s';
  const sql = `SELECT ${columns} FROM ${stops} LEFT JOIN prompts p ON p.key = ${REPLY_KEY} ${PROMPT_JOINS} ${STOP_JOINS}
    WHERE ${where} ORDER BY s.time, s.end_offset, s.id`;
  return queryWithReadings(store, sql, { ...parametersOf(store, selection), ...Object.fromEntries(values) });
}

const REPLY = promptReadings('s.message');

/** After a rewind, the latest prompt is the reply. */
const REPLY_KEY = `iif(s.contested, (
  SELECT reply.key FROM prompts reply WHERE reply.stop_id = s.id AND ${winningCopy('prompts', 'reply')}
  ORDER BY reply.time DESC, reply.id DESC LIMIT 1), s.reply)`;

const OUTCOMES = 'SELECT stop_id FROM outcomes WHERE run = @run';

/** Starts from the index of ids. Given only the condition, SQLite would go through all stops in order of time. */
function byId(condition: string): string {
  return `s.key IN (SELECT key FROM stops WHERE ${condition})`;
}

const FILTERS: Record<keyof StopFilter, string> = {
  idPrefix: byId(startsWith('id', 'idPrefix')),
  ids: byId(`id ${among('ids')}`),
  sessionPrefix: startsWith('s.session_id', 'sessionPrefix'),
  run: `EXISTS (${OUTCOMES} AND stop_id = s.id)`,
  verdicts: byId(`id IN (${OUTCOMES} AND verdict ${among('verdicts')})`),
  headless: 's.headless = @headless',
  sentBack: 's.sent_back = @sentBack',
  hooked: '(s.live NOT NULL) = @hooked',
  contains: '(contains(s.message, @contains) OR contains(p.text, @contains))',
  endings: `${ENDING} ${among('endings')}`,
  replies: `coalesce(${REPLY.kind}, 'none') ${among('replies')}`,
  risky: `${RISKY} = @risky`,
};

function toParameter(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  return Array.isArray(value) ? JSON.stringify(value) : value;
}

/** One string a row is quicker to fetch than a dozen values. */
function factsWith(risky: string): string {
  const own = `${ENDING}, s.hook_active, s.sent_back, s.ask_calls`;
  return `json_array(${metaColumns('s')}, ${own}, ${REPLY.kind}, p.time, ${risky})`;
}

const FACTS = factsWith(RISKY);
const SOURCE = "CASE WHEN l.kind NOT NULL THEN 'user' WHEN m.kind NOT NULL THEN 'model' ELSE 'reader' END";
const WHOLE = `${FACTS}, s.message, s.context, p.id, p.text, ${REPLY.confidence}, ${SOURCE}`;

type FactsRow = [...MetaRow, Ending, number, number, number, ReplyKind | null, number, risky: number];
type WholeRow = [facts: string, string | null, string, string, string, number, Reply['source']];

function toFacts(json: string): StopFacts {
  const row: FactsRow = JSON.parse(json);
  const stop = toRecordMeta(row) as StopFacts;
  const kind = row[11];
  stop.ending = row[7];
  stop.stopHookActive = row[8] === 1;
  stop.sentBack = row[9] === 1;
  stop.askCalls = row[10];
  stop.reply = kind && { kind, time: row[12] };
  stop.risky = row[13] === 1;
  return stop;
}

function toStop([json, message, context, id, text, confidence, source]: WholeRow): Stop {
  const facts = toFacts(json);
  const reply = facts.reply && Object.assign(facts.reply, { id, text, confidence, source });
  return Object.assign(facts, { message, context: JSON.parse(context), reply });
}
