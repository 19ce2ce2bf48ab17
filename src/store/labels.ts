import type { ReplyKind, Selection } from '../shared/history';
import { type Store, write } from './database';
import { kindsOf } from './prompts';
import { filesUnder, parametersOf, selected, startsWith } from './sql';

/** What a label is put on. `stopId` is `null` for a prompt that answers no stop. */
export interface LabelTarget {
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

/** Saves what a model made of these prompts, all or none. A prompt that was forgotten meanwhile is left out. */
export function saveModelLabels(store: Store, model: string, labels: Pick<Label, 'promptId' | 'kind'>[]): void {
  const save = store.prepare(
    'INSERT OR REPLACE INTO model_labels SELECT @promptId, @kind, @model, @now WHERE @promptId NOT IN forgotten',
  );
  write(store, () => {
    for (const { promptId, kind } of labels) save.run({ promptId, kind, model, now: Date.now() });
  });
}

/** Removes the model's labels of the selected prompts, and tells how many there were. */
export function removeModelLabels(store: Store, selection: Selection): number {
  return store
    .prepare(`DELETE FROM model_labels WHERE prompt_id IN (SELECT id FROM prompts p WHERE ${selected('prompts', 'p')})`)
    .run(parametersOf(store, selection)).changes;
}

/**
 * Gives a search for the prompts that an id can mean: the replies to the stops whose id starts with it, or else the
 * prompts whose own id does. The latest comes first, which after a rewind is the stop's reply.
 */
export function labelTargetSearch(store: Store, sources: string[]): (idPrefix: string) => LabelTarget[] {
  const files = new Set(filesUnder(store, sources));
  const searches = ['stop_id', 'id'].map((column) =>
    store.prepare<[object], LabelTarget & { file: number }>(
      `SELECT id AS promptId, stop_id AS stopId, file FROM prompts
       WHERE ${startsWith(column, 'idPrefix')} ORDER BY time DESC, id DESC`,
    ),
  );
  return (idPrefix) => {
    const found = searches.map((search) => search.all({ idPrefix }).filter(({ file }) => files.has(file)));
    return found.find((prompts) => prompts.length > 0) ?? [];
  };
}

/** A prompt with its kind as it stands, and the kind that it would have without the user's label. */
export type Labelable = LabelTarget & { kind: ReplyKind; readAs: ReplyKind };

export function withKinds(store: Store, { promptId, stopId }: LabelTarget): Labelable {
  return { promptId, stopId, ...kindsOf(store, promptId) };
}
