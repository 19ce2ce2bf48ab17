import { UserError } from '../shared/errors';
import type { Ending, ReplyKind, Selection, Stop, StopFacts } from '../shared/history';
import type { LiveTrace } from '../shared/session';
import type { Store } from './database';
import { META_COLUMNS, type MetaRow, toRecordMeta } from './occasion';
import { among, inScope, parametersOf, selected } from './scope';
import { KIND, queryStops, REPLY_TEXT, type StopFilter, stopText } from './stop-query';

export type { StopFilter };

/** The selected stops without their text, oldest first. */
export function listStopFacts(store: Store, selection: Selection, filter: StopFilter = {}): StopFacts[] {
  // One string a row, parsed together, is quicker to fetch than twelve values.
  const rows: FactsRow[] = JSON.parse(`[${queryStops(store, `json_array(${FACTS})`, selection, filter)}]`);
  return rows.map(toFacts);
}

/** The ids of the selected stops, oldest first. */
export function listStopIds(store: Store, selection: Selection, filter: StopFilter = {}): string[] {
  return queryStops<[string]>(store, 's.id', selection, filter).map((row) => row[0]);
}

/** The selected stops, oldest first. */
export function listStops(store: Store, selection: Selection, filter: StopFilter = {}): Stop[] {
  return queryStops<StopRow>(store, WHOLE, selection, filter).map(toStop);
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
  return queryStops<Row>(store, `${FACTS}, ${texts}, ${stopText('live')}`, selection, {}).map((row) =>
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
  const rows = queryStops<[string, string | null]>(store, `s.id, ${stopText('live')}`, selection, filter);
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
       WHERE s.id ${among('ids')} AND ${inScope('s.file')} AND s.end_offset IS NOT NULL
       ORDER BY s.time, s.copied, s.session_id, f.path`,
    )
    .all({ ...parametersOf(store, { sources }), ids: JSON.stringify(ids) });
  const locations = new Map<string, StopLocation[]>();
  for (const { id, ...location } of rows) locations.set(id, [...(locations.get(id) ?? []), location]);
  return locations;
}

const FACTS = `${META_COLUMNS('s')}, s.ending, s.hook_active, s.sent_back, ${KIND}, p.time`;
const WHOLE = `${FACTS}, ${stopText('message')}, ${stopText('context')}, p.id, ${REPLY_TEXT}, p.confidence, l.kind`;

type FactsRow = [...MetaRow, Ending, number, number, ReplyKind | null, number];
type StopRow = [...FactsRow, string | null, string, string, string, number, ReplyKind | null];

function toFacts(row: [...FactsRow, ...unknown[]]): StopFacts {
  const facts = toRecordMeta(row) as StopFacts;
  const kind = row[10];
  facts.ending = row[7];
  facts.stopHookActive = row[8] === 1;
  facts.sentBack = row[9] === 1;
  facts.reply = kind && { kind, time: row[11] };
  return facts;
}

function toStop(row: StopRow): Stop {
  const facts = toFacts(row);
  const reply = facts.reply && { ...facts.reply, id: row[14], text: row[15], confidence: row[16], labelled: !!row[17] };
  return Object.assign(facts, { message: row[12], context: JSON.parse(row[13]), reply });
}
