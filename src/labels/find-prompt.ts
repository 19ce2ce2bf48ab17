import { UserError } from '../shared/errors';
import type { Store } from '../store/database';
import { type Labelable, labelTargetSearch, withKinds } from '../store/labels';
import { findStop, listStopIds } from '../store/stops';

/** The reply to the stop with this id, or else the prompt with it. Any unique start of an id will do. */
export function findLabelable(store: Store, sources: string[], idPrefix: string): Labelable {
  const search = labelTargetSearch(store, sources);
  const prompts = idPrefix && listStopIds(store, { sources }, { idPrefix }).length === 0 ? search(idPrefix) : [];
  const [prompt] = prompts;
  if (prompt) {
    if (prompts.every(({ promptId }) => promptId === prompt.promptId)) return withKinds(store, prompt);
    throw new UserError(`Several prompts start with "${idPrefix}". Give more of the id.`);
  }
  const stop = findStop(store, sources, idPrefix);
  const reply = search(stop.id).find(({ promptId }) => promptId === stop.reply?.id);
  if (reply) return withKinds(store, reply);
  throw new UserError(
    `The stop "${idPrefix}" has no reply to label. \`stopscore stops --reply any\` lists those that do.`,
  );
}
