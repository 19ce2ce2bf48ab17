// A reading is what the classifier makes of stored text. It is made when a query first needs it, and then kept.
import { READER_VERSION, readReply, readRisk, readStop } from '../classify';
import { NEEDLESS_KINDS } from '../shared/history';
import { readMeta, type Store, saveMeta, write } from './database';
import { among } from './sql';

/** The tables of readings. Kinds come first, because reading a reply also gives the ending of its stop. */
const READINGS = ['kinds', 'endings', 'risks'] as const;
export type Reading = (typeof READINGS)[number];

/** For each reading that a query uses, SQL that gives the `key` of each prompt or stop that it uses it for. */
export type Needs = Partial<Record<Reading, string>>;

/**
 * Runs `query` with every reading that it needs present and current. The check and the query are one transaction,
 * so another command cannot come between them. Every query of `kinds`, `endings` or `risks` goes through here.
 */
export function withReadings<T>(store: Store, needs: Needs, parameters: object, query: () => T): T {
  const needed = READINGS.filter((reading) => needs[reading] !== undefined);
  const missing = (reading: Reading) =>
    store
      .prepare<[object], number>(
        `SELECT key FROM (${needs[reading]}) WHERE key NOT NULL AND key NOT IN (SELECT key FROM ${reading})`,
      )
      .pluck();
  const isReady = (reading: Reading) => isCurrent(store, reading) && missing(reading).get(parameters) === undefined;

  const ready = store.transaction(() => (needed.every(isReady) ? { result: query() } : undefined))();
  if (ready) return ready.result;
  return write(store, () => {
    for (const reading of READINGS) discardIfStale(store, reading);
    for (const reading of needed) READERS[reading](store, JSON.stringify(missing(reading).all(parameters)));
    return query();
  });
}

/**
 * Gives a function that makes the readings which the weekly figures need, for the records from `since` on that were
 * stored since its last call. A query would make them anyway; this only lets it happen earlier.
 */
export function readingAhead(store: Store, since: number): () => void {
  const newest = store.prepare<[], object>(
    'SELECT (SELECT ifnull(max(key), 0) FROM stops) AS stop, (SELECT ifnull(max(key), 0) FROM prompts) AS prompt',
  );
  const stops = 'SELECT key FROM stops s WHERE key > @stop AND +time >= @since';
  const needs = {
    kinds: 'SELECT key FROM prompts WHERE key > @prompt AND time >= @since',
    endings: stops,
    risks: `${stops} AND (SELECT kind FROM kinds WHERE key = s.reply) ${among('needless')}`,
  };
  let done = newest.get();
  return () => {
    withReadings(store, needs, { ...done, since, needless: JSON.stringify(NEEDLESS_KINDS) }, () => {});
    done = newest.get();
  };
}

/** Joins to the prompt `p` the reader's reading `k`, a model's label `m` and the user's label `l`. */
export const KIND_JOINS = `LEFT JOIN kinds k ON k.key = p.key
  LEFT JOIN model_labels m ON m.prompt_id = p.id LEFT JOIN labels l ON l.prompt_id = p.id`;
export const KIND = 'coalesce(l.kind, m.kind, k.kind)';

function versionOf(store: Store, reading: Reading): string {
  return reading === 'kinds' ? JSON.stringify([READER_VERSION, store.phrases]) : READER_VERSION;
}

function isCurrent(store: Store, reading: Reading): boolean {
  return readMeta(store, reading) === versionOf(store, reading);
}

function discardIfStale(store: Store, reading: Reading): void {
  if (isCurrent(store, reading)) return;
  store.exec(`DELETE FROM ${reading}`);
  saveMeta(store, reading, versionOf(store, reading));
}

/** Each gets a JSON list of keys. */
const READERS: Record<Reading, (store: Store, keys: string) => void> = {
  kinds: readKinds,
  endings: (store, keys) => readMessages(store, 'endings', keys, (message) => readStop(message).ending),
  risks: (store, keys) => readMessages(store, 'risks', keys, (message) => Number(readRisk(message) !== null)),
};

function readKinds(store: Store, keys: string): void {
  const prompts = store.prepare<[object], [number, string, number, number | null, string | null]>(
    `SELECT p.key, p.text, p.stop_id NOT NULL, s.key, s.message FROM prompts p
     LEFT JOIN stops s ON s.key = (SELECT max(key) FROM stops WHERE id = p.stop_id) WHERE p.key ${among('keys')}`,
  );
  const [kinds, endings]: [unknown[][], unknown[][]] = [[], []];
  for (const [key, text, isReply, stopKey, message] of prompts.raw().iterate({ keys })) {
    const stop = isReply ? readStop(message) : null;
    const { kind, confidence, needless } = readReply(text, stop, store.phrases);
    kinds.push([key, kind, confidence, needless]);
    if (stop && stopKey !== null) endings.push([stopKey, stop.ending]);
  }
  save(store, 'kinds', kinds);
  save(store, 'endings', endings);
}

function readMessages(store: Store, reading: Reading, keys: string, read: (message: string | null) => unknown): void {
  const stops = store.prepare<[object], [number, string | null]>(
    `SELECT key, message FROM stops WHERE key ${among('keys')}`,
  );
  const rows = Array.from(stops.raw().iterate({ keys }), ([key, message]) => [key, read(message)]);
  save(store, reading, rows);
}

function save(store: Store, reading: Reading, rows: unknown[][]): void {
  if (!rows[0]) return;
  const insert = store.prepare(`INSERT OR REPLACE INTO ${reading} VALUES (${rows[0].map(() => '?')})`);
  for (const row of rows) insert.run(row);
}
