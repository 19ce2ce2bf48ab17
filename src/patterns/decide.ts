import { readRisk } from '../classify/risk';
import type { Stop } from '../shared/history';
import { willBeWoken } from './background';
import { type HookInput, ListError, type Pattern, type Rules } from './list';
import { findHits, findSteps, type Hit, running, sentenceOf } from './match';
import { overlaps, readProse, readWhole, type Span } from './prose';

export interface Decision {
  verdict: 'block' | 'allow';
  reason: string | null;
  /** The blocking matches, then the exemptions. Exemptions are looked for only where a blocking pattern matched. */
  hits: Hit[];
}

/** An agent takes "carry on" for approval, unless it has first read this rule. */
export const APPROVAL_RULE =
  "Anything that needs the user's approval must still wait for it: this message is automatic and approves";

const SLICE_MS = 1000;
/** A sound regex gets through thousands of messages in one time slice. */
const FEWEST_PER_SLICE = 20;
const NO_WORDS: Span = { start: 0, end: 0 };

/** Returns a list's decision on each input, in order. A regex that runs away is stopped and named. */
export function decideStops(list: Rules, inputs: HookInput[]): Decision[] {
  if ([list.block, list.allow, list.steps].every(({ regexes }) => regexes.length === 0)) {
    return inputs.map((input) => decide(list, input));
  }
  const decisions: Decision[] = [];
  const decideRest = () => {
    for (const input of inputs.slice(decisions.length)) decisions.push(decide(list, input));
  };
  let limit = SLICE_MS;
  for (let done = 0; !finishesWithin(limit, decideRest); done = decisions.length) {
    const { pattern } = running;
    running.pattern = undefined;
    if (decisions.length - done >= FEWEST_PER_SLICE) continue;
    if (pattern) {
      const remedy = 'Look for a repeat inside a repeat, such as (a+)+, or write it as a phrase';
      throw new ListError(list.name, pattern.line, `the regex ${pattern.text} runs away and was stopped. ${remedy}`);
    }
    // No regex was running, so the message is huge or the machine is busy.
    limit *= 2;
  }
  return decisions;
}

/** What a list would read from the hook's stdin at this stop. */
export function inputOf({ message, stopHookActive, context }: Stop): HookInput {
  return {
    last_assistant_message: message,
    stop_hook_active: stopHookActive,
    permission_mode: context.permissionMode,
    background_tasks: context.backgroundTasks,
    session_crons: context.sessionCrons,
  };
}

/** The one place where a list's verdict is made, for a replay and for the standalone hook alike. */
export function decide(list: Rules, input: HookInput): Decision {
  const message = (input.stop_hook_active ? null : input.last_assistant_message) ?? '';
  const prose = readProse(message, list.block.extent);
  const matches = findHits(list.block, prose);
  if (matches.length === 0) return { verdict: 'allow', reason: null, hits: [] };

  const steps = findSteps(list.steps, prose, matches);
  const counted = matches.filter(
    (hit) => !hit.pattern.family.needsStep || steps.some(overlaps(sentenceOf(hit, prose))),
  );
  const blocks = counted.length > 0 ? counted : matches;
  const applies = ({ pattern: { family } }: Hit) =>
    !steps.some(({ pattern }) => family.unlessStep?.includes(pattern.family.name)) &&
    (!family.included || blocks.every(({ pattern }) => pattern.family.included));
  const allowMatches = [
    ...findHits(list.allow, list.allow.extent === 'whole' ? readWhole(prose) : prose, blocks),
    ...list.allow.conditions.flatMap((position) => {
      const pattern = list.allow.patterns.at(position) as Pattern;
      const span = testCondition(pattern, input, counted.length > 0);
      return span ? [{ pattern, ...span }] : [];
    }),
  ];
  const exemptions = allowMatches.filter(applies);

  if (exemptions.length > 0) return { verdict: 'allow', reason: null, hits: [...blocks, ...exemptions] };
  // An exemption that matched but does not apply is still reason enough to approve nothing.
  const approval = allowMatches.length === 0 ? standingApproval(blocks, message) : undefined;
  return { verdict: 'block', reason: approval ?? list.reason, hits: blocks };
}

/** If the pattern is a condition that holds, returns the words that show it. */
function testCondition({ matcher }: Pattern, input: HookInput, namesStep: boolean): Span | false {
  if (matcher.kind !== 'condition') return false;
  switch (matcher.condition) {
    case 'plan-mode':
      return input.permission_mode === 'plan' && NO_WORDS;
    case 'background-work':
      return willBeWoken(input) && NO_WORDS;
    case 'unknown-step':
      return !namesStep && NO_WORDS;
    case 'risky':
      return findRisk(input.last_assistant_message ?? '');
  }
}

function findRisk(message: string): Span | false {
  const risk = readRisk(message);
  if (!risk) return false;
  const start = message.lastIndexOf(risk.evidence);
  return start < 0 ? NO_WORDS : { start, end: start + risk.evidence.length };
}

/** The messages of the families that matched. The risk reader vetoes them even in a list that does not use it. */
function standingApproval(blocks: Hit[], message: string): string | undefined {
  const approvals = new Set(blocks.flatMap(({ pattern }) => pattern.family.message ?? []));
  if (approvals.size === 0 || readRisk(message)) return undefined;
  return `${APPROVAL_RULE} only what the user wrote for this case. ${[...approvals].join(' ')}`;
}

let timedContext: object | undefined;

/** Only a script's timeout can interrupt a regex in its own thread. */
function finishesWithin(timeout: number, work: () => void): boolean {
  // Loaded here, so that a hook without a regex starts sooner.
  const { createContext, runInContext }: typeof import('node:vm') = require('node:vm');
  timedContext ??= createContext();
  try {
    runInContext('work()', Object.assign(timedContext, { work }), { timeout });
    return true;
  } catch (error) {
    // The error comes from the other context, so it is not an instance of this one's `Error`.
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
    throw error;
  }
}
