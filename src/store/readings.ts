import type { Ending, ReplyKind } from '../shared/history';
import type { Store } from './database';

/** Names the reader and the phrases that made the stored endings and kinds. */
export function storedReader(store: Store): string | undefined {
  return store.prepare<[], string>("SELECT value FROM meta WHERE name = 'reader'").pluck().get();
}

export function saveReader(store: Store, reader: string): void {
  store.prepare("INSERT OR REPLACE INTO meta VALUES ('reader', ?)").run(reader);
}

/** Sets the ending of every stop whose message is stored. */
export function updateEndings(store: Store, read: (message: string) => Ending): void {
  const messages = store.prepare<[], [number, string]>('SELECT key, message FROM stop_texts WHERE message IS NOT NULL');
  const endings = Array.from(messages.raw().iterate(), ([key, message]) => [read(message), key]);
  const update = store.prepare('UPDATE stops SET ending = ? WHERE key = ?');
  for (const values of endings) update.run(values);
}

/** `stop` is `null` for a prompt that answers none. */
type ReadPrompt = (text: string, stop: { message: string | null } | null) => { kind: ReplyKind; confidence: number };

/** Sets the kind of every prompt whose text is stored. Labels are kept apart, so they stay as they are. */
export function updateKinds(store: Store, read: ReadPrompt): void {
  const prompts = store.prepare<[], [number, string, string | null, string | null]>(
    `SELECT key, text, stop_id, (SELECT message FROM stops JOIN stop_texts USING (key) WHERE id = p.stop_id)
     FROM prompts p JOIN prompt_texts USING (key)`,
  );
  const kinds = Array.from(prompts.raw().iterate(), ([key, text, stopId, message]) => {
    const { kind, confidence } = read(text, stopId === null ? null : { message });
    return [kind, confidence, key];
  });
  const update = store.prepare('UPDATE prompts SET kind = ?, confidence = ? WHERE key = ?');
  for (const values of kinds) update.run(values);
}
