import type { PromptPredecessor } from '../shared/history';
import type { Store } from './database';
import { type DiskFile, forgetFile, forgottenFileSearch, holdsRecords } from './files';
import type { ReadAhead, StoredPrompt } from './readings';
import { redactContext, redactTrace } from './redact';
import type { MetaRow } from './sql';

/** Rows are plain arrays: they cross between threads and bind to SQL much faster than objects. */
export type CopyRow = [...MetaRow, copied: number, endOffset: number];
export type StopRow = [
  CopyRow,
  [
    hookActive: number,
    sentBack: number,
    askCalls: number,
    context: string,
    live: string | null,
    message: string | null,
  ],
];
export type PromptRow = [CopyRow, [PromptPredecessor, stopId: string | null, looseParent: string | null, text: string]];

/** What was found in one part of a file. A file gives its batches in order. */
export interface Batch {
  stops: StopRow[];
  prompts: PromptRow[];
  damage: { line: number; cause: string }[];
  /** The release of the client. */
  version: string | undefined;
  /** Where reading begins, or begins again. `null` is the start of a file that is new or was rewritten. */
  start?: { offset: number; line: number } | null;
  /** On the last batch. */
  end?: FileEnd;
}

interface FileEnd {
  fingerprint: string;
  cursor: string;
  /** The keys of the files that this one was, before it moved. */
  movedFrom?: number[];
}

/** A file that is being read. It has a key if it was read before. */
export interface ChangedFile extends DiskFile {
  key?: number;
}

/** A prompt whose ancestors lead out of the part of the file that it was read in. */
export interface LoosePrompt {
  key: number;
  path: string;
  parent: string;
  /** It was stored just now, so no file has been searched for its parent yet. */
  isNew: boolean;
}

interface OpenFile {
  key: number;
  version?: string;
  hasForgotten: boolean;
}

/** Stores what ingest finds. Use it inside one transaction, and call `finish` last. */
export class HistoryWriter {
  private readonly openFiles = new Map<ChangedFile, OpenFile>();
  private readonly newLoosePrompts = new Set<number>();
  private readonly forgotten: Set<string>;
  private readonly forgottenSince: Map<string, number>;
  private readonly findForgottenFile;
  private readonly addStop;
  private readonly addPrompt;
  private readonly addDamage;
  private readonly addFile;
  private lastFileKey: number;

  /** `rules` is the version of the rules that the files are read by. */
  constructor(
    private readonly store: Store,
    private readonly rules: string,
    private readonly ahead?: ReadAhead,
  ) {
    this.forgotten = new Set(store.prepare<[], string>('SELECT id FROM forgotten').pluck().all());
    this.forgottenSince = new Map(store.prepare<[], [string, number]>('SELECT * FROM forgotten_sessions').raw().all());
    this.findForgottenFile = forgottenFileSearch(store);
    this.lastFileKey = store.prepare<[], number | null>('SELECT max(key) FROM files').pluck().get() ?? 0;
    this.addStop = prepareInsert(store, 'stops', 'hook_active, sent_back, ask_calls, context, live, message, reply');
    this.addPrompt = prepareInsert(store, 'prompts', 'follows, stop_id, loose_parent, text');
    this.addDamage = store.prepare('INSERT OR REPLACE INTO damage VALUES (?, ?, ?)');
    this.addFile = store.prepare(
      `INSERT INTO files VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET
         size = excluded.size, modified = excluded.modified, rules = excluded.rules,
         version = coalesce(excluded.version, version), fingerprint = excluded.fingerprint, cursor = excluded.cursor`,
    );
  }

  save(file: ChangedFile, batch: Batch): void {
    const open = this.openFiles.get(file) ?? this.open(file);
    if (batch.start) this.dropAfter(open.key, batch.start);
    else if (batch.start === null && file.key !== undefined) this.detach(open.key);
    const { stops, prompts } = this.forgotten.size > 0 ? this.withoutForgotten(batch, open) : batch;
    const replies = new Map<string, StoredPrompt>();
    for (const [copy, rest] of prompts) {
      const [, stopId, looseParent, text] = rest;
      const key = this.addPrompt(open.key, copy, rest);
      if (key === undefined) continue;
      if (looseParent !== null) this.newLoosePrompts.add(key);
      if (stopId === null) this.ahead?.add(copy[2], undefined, { key, text });
      else replies.set(stopId, { key, text });
    }
    for (const [copy, rest] of stops) {
      const prompt = replies.get(copy[0]);
      const key = this.addStop(open.key, copy, [...rest, prompt?.key]);
      if (key !== undefined) this.ahead?.add(copy[2], { key, message: rest[5] }, prompt);
    }
    for (const { line, cause } of batch.damage) this.addDamage.run(open.key, line, cause);
    open.version = batch.version ?? open.version;
    if (batch.end) this.close(file, open, batch.end);
  }

  listLoosePrompts(): LoosePrompt[] {
    return this.store
      .prepare<[], Omit<LoosePrompt, 'isNew'>>(
        `SELECT p.key, path, loose_parent AS parent FROM prompts p JOIN files f ON f.key = p.file
         WHERE loose_parent IS NOT NULL`,
      )
      .all()
      .map((prompt) => ({ ...prompt, isNew: this.newLoosePrompts.has(prompt.key) }));
  }

  isStop(id: string): boolean {
    return this.store.prepare('SELECT 1 FROM stops WHERE id = ?').get(id) !== undefined;
  }

  /** Stores what a loose prompt turned out to follow. */
  anchorPrompt(key: number, { follows, stopId }: { follows: PromptPredecessor; stopId?: string }): void {
    this.ahead?.flush();
    const sql = 'UPDATE prompts SET follows = ?, stop_id = ?, loose_parent = NULL WHERE key = ?';
    this.store.prepare(sql).run(follows, stopId, key);
  }

  /** Marks each stop that has several copies, or a reply other than the one saved with it. It reads only indexes. */
  finish(): void {
    this.ahead?.flush();
    this.store.exec(`UPDATE stops SET contested = 1 WHERE NOT contested AND id IN (
      SELECT id FROM stops GROUP BY id HAVING count(*) > 1
      UNION ALL SELECT stop_id FROM prompts
        WHERE stop_id NOT NULL AND key NOT IN (SELECT reply FROM stops WHERE reply NOT NULL))`);
  }

  private open(file: ChangedFile): OpenFile {
    const open = { key: file.key ?? ++this.lastFileKey, hasForgotten: this.findForgottenFile(file.path) !== undefined };
    this.openFiles.set(file, open);
    return open;
  }

  /** What lies past this place is about to be found again. */
  private dropAfter(file: number, { offset, line }: { offset: number; line: number }): void {
    this.ahead?.flush();
    for (const table of ['stops', 'prompts']) {
      this.store.prepare(`DELETE FROM ${table} WHERE file = ? AND end_offset > ?`).run(file, offset);
    }
    this.store.prepare('DELETE FROM damage WHERE file = ? AND line >= ?').run(file, line);
  }

  /** Keeps all that a rewritten file once held, but no longer claims to know where it is. */
  private detach(file: number): void {
    for (const table of ['stops', 'prompts']) {
      this.store.prepare(`UPDATE ${table} SET end_offset = NULL WHERE file = ?`).run(file);
    }
    this.store.prepare('DELETE FROM damage WHERE file = ?').run(file);
  }

  /** Drops what older rules found in a file at its former place, and today's do not find in it. */
  private dropMisread(former: number, file: number): void {
    for (const table of ['stops', 'prompts']) {
      const isMisread = `end_offset NOT NULL AND id NOT IN (SELECT id FROM ${table} WHERE file = @file)`;
      this.store.prepare(`DELETE FROM ${table} WHERE file = @former AND ${isMisread}`).run({ former, file });
    }
  }

  private close(file: ChangedFile, { key, version, hasForgotten }: OpenFile, end: FileEnd): void {
    this.openFiles.delete(file);
    for (const former of end.movedFrom ?? []) this.dropMisread(former, key);
    if (
      hasForgotten &&
      !this.store
        .prepare(`SELECT ${holdsRecords('@key')}`)
        .pluck()
        .get({ key })
    ) {
      forgetFile(this.store, { ...file, key });
      return;
    }
    // A cursor holds text of earlier turns, such as the commands of background tasks.
    const cursor = hasForgotten ? null : end.cursor;
    this.addFile.run(key, file.path, file.size, file.modified, this.rules, version, end.fingerprint, cursor);
  }

  private withoutForgotten({ stops, prompts }: Batch, open: OpenFile): Pick<Batch, 'stops' | 'prompts'> {
    const isKept = ([[id]]: StopRow | PromptRow) => !this.forgotten.has(id);
    for (const [[, sessionId, time]] of [...stops, ...prompts].filter((row) => !isKept(row))) {
      open.hasForgotten = true;
      if (this.isAfterForgotten(sessionId, time)) continue;
      // A session that was forked since then holds copies of forgotten records.
      this.forgottenSince.set(sessionId, time);
      this.store.prepare('INSERT OR REPLACE INTO forgotten_sessions VALUES (?, ?)').run(sessionId, time);
    }
    return {
      stops: stops.filter(isKept).map((row) => (this.isAfterForgotten(row[0][1], row[0][2]) ? redactStop(row) : row)),
      prompts: prompts.filter(isKept),
    };
  }

  private isAfterForgotten(sessionId: string, time: number): boolean {
    return time >= (this.forgottenSince.get(sessionId) ?? Infinity);
  }
}

function redactStop([copy, [hookActive, sentBack, askCalls, context, live, message]]: StopRow): StopRow {
  return [copy, [hookActive, sentBack, askCalls, redactContext(context), redactTrace(live), message]];
}

/** Gives a function that adds a copy of a record, and returns the key of the new row if there is one. */
function prepareInsert(store: Store, table: string, ownColumns: string) {
  const columns = `file, id, session_id, time, project, model, version, headless, copied, end_offset, ${ownColumns}`;
  const insert = store.prepare(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${columns.replace(/\w+/g, '?')})`);
  const dropStale = store.prepare(`DELETE FROM ${table} WHERE file = ? AND id = ? AND end_offset IS NULL`);
  return (file: number, copy: CopyRow, rest: unknown[]): number | undefined => {
    let added = insert.run(file, copy, rest);
    // Within a file the first copy of a record wins, unless it dates from before a rewrite.
    if (added.changes === 0 && dropStale.run(file, copy[0]).changes > 0) added = insert.run(file, copy, rest);
    return added.changes > 0 ? Number(added.lastInsertRowid) : undefined;
  };
}
