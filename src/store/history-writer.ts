import type { Ending, PromptPredecessor, ReplyKind } from '../shared/history';
import type { Store } from './database';
import type { Bookmark } from './files';
import type { MetaRow } from './occasion';

/** Rows are plain arrays: they cross between threads and bind to SQL much faster than objects. */
export type CopyRow = [...MetaRow, copied: number, endOffset: number];
export type StopRow = [
  CopyRow,
  facts: [Ending, hookActive: number, sentBack: number],
  texts: [context: string, live: string | null, message: string | null],
];
export type PromptRow = [
  CopyRow,
  facts: [PromptPredecessor, stopId: string | null, looseParent: string | null, ReplyKind, confidence: number],
  texts: [text: string],
];

export function isLoose([, [, , looseParent]]: PromptRow): boolean {
  return looseParent !== null;
}

/** What was found in one stretch of a file. */
export interface Batch {
  stops: StopRow[];
  prompts: PromptRow[];
  anchors: string;
  damage: { line: number; cause: string }[];
}

const COPY_COLUMNS = 'id, session_id, time, project, model, version, headless, copied, end_offset';

/** Stores what ingest finds. Use it inside one transaction. */
export class HistoryWriter {
  private readonly forgotten: Set<string>;
  private readonly lastStops = new Map<number, string>();
  private readonly stops;
  private readonly prompts;
  private readonly statements;

  constructor(private readonly store: Store) {
    this.forgotten = new Set(store.prepare<[], string>('SELECT id FROM forgotten').pluck().all());
    this.stops = this.prepareCopies('stop', 'ending, hook_active, sent_back, reply', 'context, live, message');
    this.prompts = this.prepareCopies('prompt', 'follows, stop_id, loose_parent, kind, confidence', 'text');
    this.statements = {
      addFile: store.prepare("INSERT INTO files VALUES (NULL, ?, -1, 0, NULL, '', '')"),
      finishFile: store.prepare(
        'UPDATE files SET size = ?, modified = ?, version = coalesce(?, version), fingerprint = ?, cursor = ? WHERE key = ?',
      ),
      addAnchors: store.prepare('INSERT INTO anchors VALUES (?, ?)'),
      addDamage: store.prepare('INSERT OR REPLACE INTO damage VALUES (?, ?, ?)'),
    };
  }

  addFile(path: string): number {
    return Number(this.statements.addFile.run(path).lastInsertRowid);
  }

  /** Drops what was found past the cursor of a file that has grown, since it is about to be found again. */
  reopenFile(file: number, cursor: { offset: number; line: number }): void {
    for (const table of ['stops', 'prompts']) {
      this.store.prepare(`DELETE FROM ${table} WHERE file = ? AND end_offset > ?`).run(file, cursor.offset);
    }
    this.store.prepare('DELETE FROM damage WHERE file = ? AND line >= ?').run(file, cursor.line);
  }

  /** Keeps all that a rewritten file once held, but no longer claims to know where it is. */
  restartFile(file: number): void {
    for (const table of ['stops', 'prompts']) {
      this.store.prepare(`UPDATE ${table} SET end_offset = NULL WHERE file = ?`).run(file);
    }
    this.store.prepare('DELETE FROM damage WHERE file = ?').run(file);
  }

  save(file: number, batch: Batch): void {
    const replies = new Map(
      batch.prompts.map(([copy, facts, texts]) => [facts[1], this.prompts(file, copy, facts, texts)]),
    );
    for (const [copy, facts, texts] of batch.stops) this.stops(file, copy, [...facts, replies.get(copy[0])], texts);
    const last = batch.stops.at(-1);
    if (last) this.lastStops.set(file, last[0][0]);
    for (const { line, cause } of batch.damage) this.statements.addDamage.run(file, line, cause);
    this.statements.addAnchors.run(file, batch.anchors);
  }

  /** Whether the last stop just read in a file is one that the user had deleted. */
  endsForgotten(file: number): boolean {
    return this.forgotten.has(this.lastStops.get(file) ?? '');
  }

  finishFile(file: number, { size, fingerprint, cursor }: Bookmark, modified: number, version?: string): void {
    this.statements.finishFile.run(size, modified, version, fingerprint, cursor, file);
  }

  /** The last step: marks each stop that has several copies, or a reply other than the one saved with it. */
  markContested(): void {
    this.store.exec(`UPDATE stops SET contested = 1 WHERE NOT contested AND id IN (
      SELECT id FROM stops GROUP BY id HAVING count(*) > 1
      UNION ALL SELECT stop_id FROM prompts WHERE stop_id NOT NULL AND key NOT IN (SELECT reply FROM stops WHERE reply NOT NULL))`);
  }

  private prepareCopies(name: string, factColumns: string, textColumns: string) {
    const insert = (table: string, columns: string) =>
      this.store.prepare(`INSERT OR IGNORE INTO ${table} (${columns}) VALUES (${columns.replace(/\w+/g, '?')})`);
    const addFacts = insert(`${name}s`, `file, ${COPY_COLUMNS}, ${factColumns}`);
    const addTexts = insert(`${name}_texts`, `key, ${textColumns}`);
    const dropStale = this.store.prepare(`DELETE FROM ${name}s WHERE file = ? AND id = ? AND end_offset IS NULL`);

    /** Gives the key of the new row, if there is one. */
    return (file: number, copy: CopyRow, facts: unknown[], texts: unknown[]): number | bigint | undefined => {
      if (this.forgotten.has(copy[0])) return undefined;
      let added = addFacts.run(file, copy, facts);
      // Within a file the first copy of a record wins, unless it dates from before a rewrite.
      if (added.changes === 0 && dropStale.run(file, copy[0]).changes > 0) added = addFacts.run(file, copy, facts);
      if (added.changes === 0) return undefined;
      addTexts.run(added.lastInsertRowid, texts);
      return added.lastInsertRowid;
    };
  }
}
