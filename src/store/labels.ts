import type { ReplyKind, Selection } from '../shared/history';
import { type Store, write } from './database';
import { among, filesUnder, inScope, parametersOf, selected, startsWith } from './scope';
import { KIND } from './stop-query';

/** What a label is put on. `stopId` is `null` for a prompt that answers no stop. */
interface LabelTarget {
  promptId: string;
  stopId: string | null;
}

/** The user's own word on what a prompt did. It wins over the reader's in every query. */
export interface Label extends LabelTarget {
  kind: ReplyKind;
}

/** Saves all of them or none. */
export function saveLabels(store: Store, labels: Label[]): void {
  const save = store.prepare('INSERT OR REPLACE INTO labels VALUES (?, ?, ?, ?)');
  write(store, () => {
    for (const { promptId, stopId, kind } of labels) save.run(promptId, stopId, kind, Date.now());
  });
}

/** Tells whether there was one. */
export function removeLabel(store: Store, promptId: string): boolean {
  return store.prepare('DELETE FROM labels WHERE prompt_id = ?').run(promptId).changes > 0;
}

/** The labels of the selected prompts, oldest prompt first. */
export function listLabels(store: Store, selection: Selection): Label[] {
  return store
    .prepare<[object], Label>(
      `SELECT p.id AS promptId, p.stop_id AS stopId, l.kind FROM labels l JOIN prompts p ON p.id = l.prompt_id
       WHERE ${selected('prompts', 'p')} ORDER BY p.time, p.id`,
    )
    .all(parametersOf(store, selection));
}

/** A prompt with its kind as it stands: the label if there is one, else the reader's. */
export type Labelable = LabelTarget & { kind: ReplyKind; readAs: ReplyKind };

/**
 * Gives a search for the prompts that an id can mean: the replies to the stops whose id starts with it, or else the
 * prompts whose own id does. The latest comes first, which after a rewind is the stop's reply.
 */
export function labelableSearch(store: Store, sources: string[]): (idPrefix: string) => Labelable[] {
  const files = new Set(filesUnder(store, sources));
  const by = (column: string) =>
    store.prepare<[object], Labelable & { file: number }>(
      `SELECT p.id AS promptId, p.stop_id AS stopId, ${KIND} AS kind, p.kind AS readAs, p.file
       FROM prompts p LEFT JOIN labels l ON l.prompt_id = p.id
       WHERE ${startsWith(column, 'idPrefix')} ORDER BY p.time DESC, p.id DESC`,
    );
  const searches = [by('p.stop_id'), by('p.id')];
  return (idPrefix) => {
    const found = searches.map((search) => search.all({ idPrefix }).filter(({ file }) => files.has(file)));
    return found.find((prompts) => prompts.length > 0) ?? [];
  };
}

/** The ids of the stops whose reply is selected and has no label, the reader's least certain first. */
export function listUnlabelledStopIds(store: Store, selection: Selection, kinds: readonly ReplyKind[]): string[] {
  return store
    .prepare<[object], string>(
      `SELECT p.stop_id FROM prompts p
       WHERE p.kind ${among('kinds')} AND ${selected('prompts', 'p')}
         AND p.id NOT IN (SELECT prompt_id FROM labels)
         AND EXISTS (SELECT 1 FROM stops s WHERE s.id = p.stop_id AND ${inScope('s.file')})
         AND NOT EXISTS (
           SELECT 1 FROM prompts later
           WHERE later.stop_id = p.stop_id AND ${inScope('later.file')} AND later.id != p.id
             AND (later.time, later.id) > (p.time, p.id))
       ORDER BY p.confidence, p.time DESC, p.id`,
    )
    .pluck()
    .all({ ...parametersOf(store, selection), kinds: JSON.stringify(kinds) });
}
