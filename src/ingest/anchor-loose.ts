import { dirname } from 'node:path';
import { type Phrases, readReply, readStop } from '../classify';
import type { Store } from '../store/database';
import { anchorPrompt, iterateAnchors, listLoosePrompts } from '../store/loose-prompts';
import { filesUnder } from '../store/scope';
import type { Anchor, Anchors } from '../transcript/chain';

/**
 * Finds what the prompts follow whose parents lie elsewhere: far back in the file after a rewind, or in another
 * session of the same project. Only the folders of the files just read can have news, and only the anchors from
 * `fromKey` on are searched.
 */
export function anchorLoosePrompts(store: Store, pathsRead: string[], fromKey: number, phrases: Phrases): void {
  const foldersRead = new Set(pathsRead.map(dirname));
  const loose = listLoosePrompts(store).filter(({ path }) => foldersRead.has(dirname(path)));
  if (loose.length === 0) return;

  const wanted = new Set(loose.map(({ parent }) => parent));
  const found = new Map<string, Anchor>();
  const folders = new Set(loose.map(({ path }) => dirname(path)));
  for (const entries of iterateAnchors(store, filesUnder(store, [...folders]), fromKey)) {
    for (const [anchor, ids] of JSON.parse(entries) as Anchors) {
      for (const id of ids) if (wanted.has(id)) found.set(id, anchor);
    }
  }
  for (const { key, parent } of loose) {
    const anchor = found.get(parent);
    if (!anchor) continue;
    anchorPrompt(store, key, anchor, (text, message) =>
      readReply(text, anchor.stopId ? readStop(message) : null, phrases),
    );
  }
}
