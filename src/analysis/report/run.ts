import type { Store } from '../../store/database';
import { loadOutcomes } from '../../store/runs';
import { NEEDLESS_KINDS, type Run, type Selection, type StopFacts, VERDICTS, type Verdict } from '../../types';
import { ratio } from '../rates';
import { isBlocked, type JudgedStop, ratedStops, withOutcomes } from '../runs/judged';
import { type Score, scoreRun } from '../runs/score';
import { REPLY_GROUPS, type ReplyGroup, replyGroupOf } from '../stop-kinds';

/** A run's score, with the stops behind each of its numbers. */
export interface ReportedRun {
  score: Score;
  stops: JudgedStop[];
  caught: JudgedStop[];
  wrong: JudgedStop[];
  replies: VerdictRow[];
  total: VerdictRow;
}

export interface VerdictRow {
  reply: ReplyGroup | 'all';
  needless: boolean;
  stops: JudgedStop[];
  verdicts: Record<Verdict, { stops: JudgedStop[]; share: number | null }>;
}

/** The newest of the runs that judged any selected stop. */
export async function reportRun(
  store: Store,
  selection: Selection,
  runs: Run[],
  selected: StopFacts[],
): Promise<ReportedRun | null> {
  for (const run of runs.toReversed()) {
    const stops = withOutcomes(selected, loadOutcomes(store, run.id));
    if (stops.length === 0) continue;
    const { needless, others } = ratedStops(stops, [run]);
    const withReply = (group: ReplyGroup) => stops.filter((stop) => replyGroupOf(stop) === group);
    return {
      score: await scoreRun(store, run, selection, stops),
      stops,
      caught: needless.filter(isBlocked),
      wrong: others.filter(isBlocked),
      replies: REPLY_GROUPS.map((group) => verdictRow(group, withReply(group))),
      total: verdictRow('all', stops),
    };
  }
  return null;
}

function verdictRow(reply: VerdictRow['reply'], stops: JudgedStop[]): VerdictRow {
  const verdicts = VERDICTS.map((verdict) => {
    const given = stops.filter(({ outcome }) => outcome.verdict === verdict);
    return [verdict, { stops: given, share: ratio(given.length, stops.length) }];
  });
  const needless = NEEDLESS_KINDS.some((kind) => kind === reply);
  return { reply, needless, stops, verdicts: Object.fromEntries(verdicts) };
}
