import type { PromptPredecessor, ReplyKind } from '../shared/history';
import type { Store } from './database';
import { among } from './scope';

/** A prompt whose ancestors lead out of the stretch that it was read in. */
export interface LoosePrompt {
  key: number;
  path: string;
  parent: string;
}

export function listLoosePrompts(store: Store): LoosePrompt[] {
  return store
    .prepare<[], LoosePrompt>(
      `SELECT p.key, path, loose_parent AS parent FROM prompts p JOIN files f ON f.key = p.file
       WHERE loose_parent IS NOT NULL`,
    )
    .all();
}

/** The stored anchors of these files as JSON, oldest first, from a key on. */
export function iterateAnchors(store: Store, files: number[], fromKey: number): Iterable<string> {
  return store
    .prepare<[object], string>(
      `SELECT entries FROM anchors WHERE file ${among('files')} AND rowid >= @fromKey ORDER BY rowid`,
    )
    .pluck()
    .iterate({ files: JSON.stringify(files), fromKey });
}

export function nextAnchorsKey(store: Store): number {
  return (store.prepare<[], number | null>('SELECT max(rowid) FROM anchors').pluck().get() ?? 0) + 1;
}

/** Stores what a prompt turned out to follow, and the kind that `read` gives it in that light. */
export function anchorPrompt(
  store: Store,
  key: number,
  { follows, stopId }: { follows: PromptPredecessor; stopId?: string },
  read: (text: string, message: string | null) => { kind: ReplyKind; confidence: number },
): void {
  const [text, message] = store
    .prepare<[string | undefined, number], [string, string | null]>(
      'SELECT text, (SELECT message FROM stops JOIN stop_texts USING (key) WHERE id = ?) FROM prompt_texts WHERE key = ?',
    )
    .raw()
    .get(stopId, key) ?? ['', null];
  const { kind, confidence } = read(text, message);
  store
    .prepare('UPDATE prompts SET follows = ?, stop_id = ?, loose_parent = NULL, kind = ?, confidence = ? WHERE key = ?')
    .run(follows, stopId, kind, confidence, key);
}
