// A reading is what the classifier makes of stored text. It is made when a query first uses it, and then kept.
import type Database from 'better-sqlite3';
import { READER_VERSION, type ReplyReading, readReply, readRisk, readStop, type StopReading } from '../classify';
import { getOrAdd } from '../shared/collections';
import { codeOf } from '../shared/errors';
import { type Ending, NEEDLESS_KINDS } from '../shared/history';
import { readMeta, type Store, saveMeta, write } from './database';

// Each of these SQL expressions gives the stored reading, and classifies the text only where there is none.

/** Joins its readings to the stop `s`. */
export const STOP_JOINS = 'LEFT JOIN endings e ON e.key = s.key LEFT JOIN risks r ON r.key = s.key';
export const ENDING = 'coalesce(e.ending, read_ending(s.key, s.message))';
export const RISKY = 'coalesce(r.risky, read_risk(s.key, s.message))';

/** Joins to the prompt `p` the reader's reading `k`, a model's label `m` and the user's label `l`. */
export const PROMPT_JOINS = `LEFT JOIN kinds k ON k.key = p.key
  LEFT JOIN model_labels m ON m.prompt_id = p.id LEFT JOIN labels l ON l.prompt_id = p.id`;

/** The readings of the prompt `p`, given SQL for the message that it answers. `readAs` leaves out the user's label. */
export function promptReadings(message: string) {
  const read = (field: keyof ReplyReading) => `coalesce(k.${field},
    iif(p.key NOT NULL, read_prompt('${field}', p.key, p.text, p.stop_id NOT NULL, ${message}), NULL))`;
  const readAs = `coalesce(m.kind, ${read('kind')})`;
  return { kind: `coalesce(l.kind, ${readAs})`, readAs, confidence: read('confidence'), needless: read('needless') };
}

/** Runs a query that uses those expressions, and stores the readings that it made. Each row is an array. */
export function queryWithReadings<Row>(store: Store, sql: string, parameters: object): Row[] {
  function query(): Row[] {
    const reader = new Reader(store);
    store.function('read_ending', (key: number, message: Text) => reader.ending(key, message));
    store.function('read_risk', (key: number, message: Text) => reader.risky(key, message));
    store.function(
      'read_prompt',
      (field: keyof ReplyReading, key: number, text: string, isReply: number, message: Text) =>
        reader.prompt(key, text, isReply ? message : undefined)[field],
    );
    const rows = store.prepare<[object], Row>(sql).raw().all(parameters);
    try {
      reader.save();
    } catch (error) {
      // Another command is writing, and has to wait for this read to end. The readings can be made again.
      if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    }
    return rows;
  }

  // One transaction, so that no other command changes the records or the phrases in between.
  const queryIfCurrent = store.transaction(() => (staleTables(store).length === 0 ? query() : undefined));
  return queryIfCurrent() ?? write(store, query);
}

type Text = string | null;
type StoredStop = { key: number; message: Text };
export type StoredPrompt = { key: number; text: string };

/** Storing and classifying are both quicker when they do not take turns for each record. */
const RECORDS_AT_ONCE = 100;

/** Makes the readings that the weekly figures use while ingest has the text at hand. A query would make them anyway. */
export class ReadAhead {
  private readonly reader: Reader;
  private readonly waiting: { stop?: StoredStop; prompt?: StoredPrompt }[] = [];

  constructor(
    store: Store,
    private readonly since: number,
  ) {
    this.reader = new Reader(store);
  }

  /** Takes a stop with its reply if it has one, or a prompt that answers no stop. */
  add(time: number, stop: StoredStop | undefined, prompt: StoredPrompt | undefined): void {
    if (time >= this.since && this.waiting.push({ stop, prompt }) >= RECORDS_AT_ONCE) this.flush();
  }

  /** Call this before any of the records is changed or deleted, so that its reading goes with it. */
  flush(): void {
    const { reader } = this;
    for (const { stop, prompt } of this.waiting.splice(0)) {
      if (stop) reader.ending(stop.key, stop.message);
      const kind = prompt && reader.prompt(prompt.key, prompt.text, stop?.message).kind;
      if (stop && kind && NEEDLESS_KINDS.includes(kind)) reader.risky(stop.key, stop.message);
    }
    reader.save();
  }
}

/** Classifies each record once, and holds the readings until `save`. Use it inside one transaction. */
class Reader {
  private readonly endings = new Map<number, Ending>();
  private readonly risks = new Map<number, number>();
  private readonly kinds = new Map<number, ReplyReading>();
  private readonly inserts = new Map<string, Database.Statement<unknown[]>>();
  /** The kind of a reply is mostly asked for right after the ending of its stop, and needs this too. */
  private latest: StopReading | undefined;

  /** Discards what another classifier or other phrases gave. */
  constructor(private readonly store: Store) {
    for (const [table, version] of staleTables(store)) {
      store.exec(`DELETE FROM ${table}`);
      saveMeta(store, table, version);
    }
  }

  ending(key: number, message: Text): Ending {
    return getOrAdd(this.endings, key, () => {
      this.latest = readStop(message);
      return this.latest.ending;
    });
  }

  risky(key: number, message: Text): number {
    return getOrAdd(this.risks, key, () => Number(readRisk(message) !== null));
  }

  /** `message` is left out for a prompt that answers no stop. */
  prompt(key: number, text: string, message?: Text): ReplyReading {
    return getOrAdd(this.kinds, key, () => readReply(text, this.stopWith(message), this.store.phrases));
  }

  save(): void {
    this.saveAll('endings VALUES (?, ?)', this.endings, (ending) => [ending]);
    this.saveAll('risks VALUES (?, ?)', this.risks, (risky) => [risky]);
    this.saveAll('kinds VALUES (?, ?, ?, ?)', this.kinds, (read) => [read.kind, read.confidence, read.needless]);
  }

  private saveAll<Reading>(into: string, readings: Map<number, Reading>, toRow: (reading: Reading) => unknown[]): void {
    if (readings.size === 0) return;
    const insert = getOrAdd(this.inserts, into, () => this.store.prepare<unknown[]>(`INSERT OR REPLACE INTO ${into}`));
    readings.forEach((reading, key) => void insert.run(key, toRow(reading)));
    readings.clear();
  }

  private stopWith(message: Text | undefined): StopReading | null {
    if (message === undefined) return null;
    return this.latest?.message.text === message ? this.latest : readStop(message);
  }
}

/** Each with the version that it should have. */
function staleTables(store: Store): [table: string, version: string][] {
  const kinds = JSON.stringify([READER_VERSION, store.phrases]);
  const versions = Object.entries({ kinds, endings: READER_VERSION, risks: READER_VERSION });
  return versions.filter(([table, version]) => readMeta(store, table) !== version);
}
