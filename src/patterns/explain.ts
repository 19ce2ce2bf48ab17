import type { Stop } from '../shared/history';
import { decideStops, inputOf } from './decide';
import type { Effect, Rules } from './list';
import { type Hit, sentenceOf } from './match';
import { readProse, type Span } from './prose';

/** Why a list blocked a stop, or let it through although a blocking pattern matched. */
export interface Explanation {
  /** The last sentence in which a blocking pattern matched, and that pattern's family. */
  sentence: string;
  family: string;
  /** What let the stop through. `words` is empty where no words of the message show it, as in plan mode. */
  exemption: { family: string; words: string } | null;
  /** The words that matched, in order and without overlap. */
  marks: Mark[];
}

export interface Mark extends Span {
  family: string;
  effect: Effect;
}

/** Explains a list's verdict on a stop. Returns `null` where no blocking pattern matched. */
export function explainStop(list: Rules, stop: Stop): Explanation | null {
  const message = stop.message ?? '';
  const hits = decideStops(list, [inputOf(stop)])[0]?.hits ?? [];
  const block = hits.findLast(({ pattern }) => pattern.family.effect === 'block');
  if (!block) return null;
  const exemptions = hits.filter(({ pattern }) => pattern.family.effect === 'allow');
  const exemption = exemptions.find(({ pattern }) => pattern.family.safety) ?? exemptions[0];
  const textOf = ({ start, end }: Span) => message.slice(start, end);
  return {
    sentence: textOf(sentenceOf(block, readProse(message, list.block.extent))),
    family: block.pattern.family.name,
    exemption: exemption ? { family: exemption.pattern.family.name, words: textOf(exemption) } : null,
    marks: toMarks(hits),
  };
}

function toMarks(hits: Hit[]): Mark[] {
  const marks: Mark[] = [];
  for (const { start, end, pattern } of hits.toSorted((one, other) => one.start - other.start)) {
    if (start === end) continue;
    const [family, effect] = [pattern.family.name, pattern.family.effect as Effect];
    const last = marks.at(-1);
    if (!last || start >= last.end) marks.push({ start, end, family, effect });
    else if (last.effect === effect) last.end = Math.max(last.end, end);
    else if (end > last.end) marks.push({ start: last.end, end, family, effect });
  }
  return marks;
}
