import { isNeedless, REPLY_KINDS, type ReplyKind, type Selection, type Stop, type StopFacts } from '../shared/history';
import { type Outcome, type Run, VERDICTS, type Verdict } from '../shared/runs';
import { isPlausibleTime } from '../shared/session';
import type { Store } from '../store/database';
import { loadOutcomes } from '../store/runs';
import { listStopFacts } from '../store/stops';
import { type Rate, rateOf } from './rates';
import { isDecided, isGateTarget } from './stop-kinds';

/** A stop with the hook's outcome there. */
export type ReplayedStop = StopFacts & { outcome: Outcome };

export interface HookRates {
  caught: Rate;
  wrongBlocks: Rate;
}

/** The stops that a hook could catch, and those that it could block wrongly. */
interface RatedStops {
  needless: ReplayedStop[];
  others: ReplayedStop[];
}

/** The selected stops of a run, oldest first. */
export function listReplayedStops(store: Store, run: Run, selection: Selection = run.selection): ReplayedStop[] {
  return withOutcomes(listStopFacts(store, selection, { run: run.id }), loadOutcomes(store, run.id));
}

/** Those of the stops that have an outcome. */
export function withOutcomes<Each extends { id: string }>(
  stops: Each[],
  outcomes: Map<string, Outcome>,
): (Each & { outcome: Outcome })[] {
  return stops.flatMap((stop) => {
    const outcome = outcomes.get(stop.id);
    // V8 reads the fields of a spread copy several times more slowly.
    return outcome ? Object.assign({}, stop, { outcome }) : [];
  });
}

export function isBlocked({ outcome }: { outcome: Outcome }): boolean {
  return outcome.verdict === 'block';
}

/** What a block would have done to the user. */
export type BlockEffect = 'saved' | 'overrode' | 'risky' | 'unanswered';

/** The blocked stops by their effect. Each is in one list, and a risky one is in `risky` whatever the reply was. */
export function blocksByEffect(stops: ReplayedStop[]): Record<BlockEffect, ReplayedStop[]> {
  const blocks: ReturnType<typeof blocksByEffect> = { saved: [], overrode: [], risky: [], unanswered: [] };
  for (const stop of stops.filter(isBlocked)) {
    if (stop.risky) blocks.risky.push(stop);
    else if (!stop.reply) blocks.unanswered.push(stop);
    else blocks[isNeedless(stop) ? 'saved' : 'overrode'].push(stop);
  }
  return blocks;
}

/** The stops with one kind of reply. Of those without a reply, `sent-back` has the ones that a live hook blocked. */
export interface VerdictRow {
  reply: ReplyKind | 'none' | 'sent-back' | 'all';
  stops: ReplayedStop[];
  verdicts: Record<Verdict, ReplayedStop[]>;
}

export interface VerdictsByReply {
  /** One for each kind, then `none` and `sent-back`. */
  rows: VerdictRow[];
  total: VerdictRow;
}

export function verdictsByReply(stops: ReplayedStop[]): VerdictsByReply {
  const replyOf = ({ reply, sentBack }: ReplayedStop) => reply?.kind ?? (sentBack ? 'sent-back' : 'none');
  const rows = ([...REPLY_KINDS, 'none', 'sent-back'] as const).map((reply) =>
    verdictRow(
      reply,
      stops.filter((stop) => replyOf(stop) === reply),
    ),
  );
  return { rows, total: verdictRow('all', stops) };
}

function verdictRow(reply: VerdictRow['reply'], stops: ReplayedStop[]): VerdictRow {
  const verdicts = VERDICTS.map((verdict) => [verdict, stops.filter(({ outcome }) => outcome.verdict === verdict)]);
  return { reply, stops, verdicts: Object.fromEntries(verdicts) };
}

/** Leaves out the stops without a reply or a verdict, and those that any of these runs is a gate for. */
export function ratedStops(stops: ReplayedStop[], runs: Run[]): RatedStops {
  const rated = stops.filter(
    (stop) => stop.reply && isDecided(stop.outcome) && !runs.some((run) => isGateTarget(run, stop)),
  );
  return { needless: rated.filter(isNeedless), others: rated.filter((stop) => !isNeedless(stop)) };
}

export function hookRates({ needless, others }: RatedStops, blocks: (stop: ReplayedStop) => boolean): HookRates {
  return { caught: rateOf(needless, blocks), wrongBlocks: rateOf(others, blocks) };
}

/** The days that were asked for, or else those of the stops. `until` is the first moment outside. */
export function windowOf({ since, until }: Selection, stops: StopFacts[]): { since?: number; until?: number } {
  const dated = stops.filter(({ time }) => isPlausibleTime(time));
  const last = dated.at(-1);
  return { since: since ?? dated[0]?.time, until: until ?? (last && last.time + 1) };
}

/** Enough of a stop to recognise it in a list: how its message ends, and how the reply starts. */
export interface Excerpt {
  id: string;
  messageEnd: string | null;
  reply: { text: string; kind: ReplyKind } | null;
}

const EXCERPT_CHARACTERS = 300;

export function excerptOf({ id, message, reply }: Stop): Excerpt {
  return {
    id,
    messageEnd: message?.trimEnd().slice(-EXCERPT_CHARACTERS) ?? null,
    reply: reply && { text: reply.text.slice(0, EXCERPT_CHARACTERS), kind: reply.kind },
  };
}
