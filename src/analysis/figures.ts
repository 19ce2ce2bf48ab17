import { isNeedless, type PromptFacts, type Selection, type StopFacts } from '../shared/history';
import type { Store } from '../store/database';
import { listPromptFacts } from '../store/prompts';
import { listCountedStops } from '../store/stops';
import { ratio } from './rates';
import { isQuestion } from './stop-kinds';

/** What the scoreboard counts, oldest first. A nudge is a prompt of the kind `keep-going`. */
export interface Activity {
  stops: StopFacts[];
  nudges: PromptFacts[];
}

/** The test for each count of stops. Nobody answers a headless session, so only `headlessStops` counts one. */
export const STOP_COUNTS = {
  stops: (stop) => !stop.headless,
  answered: (stop) => !stop.headless && stop.reply !== null,
  needless: (stop) => !stop.headless && isNeedless(stop),
  needlessRisky: (stop) => !stop.headless && isNeedless(stop) && stop.risky,
  questions: (stop) => !stop.headless && isQuestion(stop),
  questionsYes: (stop) => !stop.headless && isQuestion(stop) && isNeedless(stop),
  questionsNo: (stop) => !stop.headless && isQuestion(stop) && stop.reply?.kind === 'no',
  askingStops: (stop) => !stop.headless && stop.askCalls > 0,
  sentBack: (stop) => !stop.headless && stop.sentBack,
  headlessStops: (stop) => stop.headless,
} satisfies Record<string, (stop: StopFacts) => boolean>;

/** The test for each count of nudges. No Stop hook runs after an API error, an interrupt or a stall. */
export const NUDGE_COUNTS = {
  keepGoing: (nudge) => !nudge.headless,
  keepGoingUncatchable: (nudge) => !nudge.headless && nudge.follows !== 'stop',
} satisfies Record<string, (nudge: PromptFacts) => boolean>;

export interface Figures extends Record<keyof typeof STOP_COUNTS | keyof typeof NUDGE_COUNTS, number> {
  /** The sessions with a stop or a nudge. */
  sessions: number;
  keepGoingSessions: number;
  headlessSessions: number;
  /** Calls of AskUserQuestion, which asks without a stop. */
  askCalls: number;
  /** Needless stops for every 100 answered. */
  needlessPer100: number | null;
  /** From each needless stop to its reply. */
  idleMinutes: number;
}

/** The most that one wait counts for. A longer wait is a break, and no hook would have saved that time. */
export const IDLE_CAP_MINUTES = 30;

export function loadActivity(store: Store, selection: Selection): Activity {
  return { stops: listCountedStops(store, selection), nudges: listPromptFacts(store, selection, 'keep-going') };
}

export function figuresOf({ stops, nudges }: Activity): Figures {
  const counts = { ...countEach(STOP_COUNTS, stops), ...countEach(NUDGE_COUNTS, nudges) };
  const typed = nudges.filter(NUDGE_COUNTS.keepGoing);
  const needlessShare = ratio(counts.needless, counts.answered);
  return {
    sessions: sessionsOf([...stops.filter(STOP_COUNTS.stops), ...typed]).size,
    ...counts,
    keepGoingSessions: sessionsOf(typed).size,
    headlessSessions: sessionsOf(stops.filter(STOP_COUNTS.headlessStops)).size,
    askCalls: stops.filter(STOP_COUNTS.askingStops).reduce((sum, { askCalls }) => sum + askCalls, 0),
    needlessPer100: needlessShare && oneDecimal(needlessShare * 100),
    idleMinutes: oneDecimal(stops.filter(STOP_COUNTS.needless).reduce((sum, stop) => sum + idleMinutesAt(stop), 0)),
  };
}

export function sessionsOf(items: { sessionId: string }[]): Set<string> {
  return new Set(items.map(({ sessionId }) => sessionId));
}

function countEach<Name extends string, Item>(tests: Record<Name, (item: Item) => boolean>, items: Item[]) {
  const counts = Object.entries<(item: Item) => boolean>(tests).map(([name, test]) => [
    name,
    items.filter(test).length,
  ]);
  return Object.fromEntries(counts) as Record<Name, number>;
}

function idleMinutesAt({ time, reply }: StopFacts): number {
  return Math.min(Math.max(((reply?.time ?? time) - time) / 60_000, 0), IDLE_CAP_MINUTES);
}

function oneDecimal(value: number): number {
  return Math.round(value * 10) / 10;
}
