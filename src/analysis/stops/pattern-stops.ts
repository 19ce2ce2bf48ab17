import { UserError } from '../../errors';
import { inputOf } from '../../patterns/input';
import { judgeStops } from '../../patterns/judge';
import type { Pattern } from '../../patterns/list';
import { parseList } from '../../patterns/load';
import type { Run, Stop } from '../../types';

/** The stops at which a run's list matched a pattern that is named by its family, its text, or else a part of its text. */
export function withPattern<Each extends Stop>(run: Run, stops: Each[], name: string): Each[] {
  if (run.list === null) throw new UserError(`Run ${run.id} is of ${run.hook}, which is no pattern list.`);
  const list = parseList(run.list, run.hook);
  const wanted = name.toLowerCase();
  const patterns = [...list.block.patterns, ...list.allow.patterns];
  const exact = patterns.filter(({ text, family }) =>
    [text, family.name].some((each) => each.toLowerCase() === wanted),
  );
  const named = new Set<Pattern>(
    exact.length > 0 ? exact : patterns.filter(({ text }) => text.toLowerCase().includes(wanted)),
  );
  if (named.size === 0) throw new UserError(`${run.hook} has no family or pattern "${name}" that is switched on.`);
  const judgements = judgeStops(list, stops.map(inputOf));
  return stops.filter((_, index) => judgements[index]?.hits.some(({ pattern }) => named.has(pattern)));
}
