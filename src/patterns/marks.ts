import { decideStops } from './judge';
import type { Effect } from './list';
import { parseList } from './load';
import type { Span } from './markup';

export interface Mark extends Span {
  family: string;
  effect: Effect;
}

/** The spans of a message that a list matched, in order. Matches that overlap become one mark. */
export function markMatches(listText: string, listName: string, message: string): Mark[] {
  const [judgement] = decideStops(parseList(listText, listName), [{ last_assistant_message: message }]);
  const marks: Mark[] = [];
  for (const { start, end, pattern } of judgement?.hits.sort((one, other) => one.start - other.start) ?? []) {
    const { name: family, effect } = pattern.family;
    const last = marks.at(-1);
    if (!last || start >= last.end) marks.push({ start, end, family, effect });
    else if (last.effect === effect) last.end = Math.max(last.end, end);
    else if (end > last.end) marks.push({ start: last.end, end, family, effect });
  }
  return marks;
}
