import type { LogEntry } from '../git/reflog';
import { operandsOf } from '../shell/effect';
import type { Step, StepOf } from './steps';

export const BEFORE_SESSION = -1;

export interface PlacedEntry extends LogEntry {
  /** The step at which it takes effect. */
  at: number;
  /** The session's own git command that made it. */
  cause?: StepOf<'git'>;
  /** It may as well belong anywhere between these steps. */
  unsure?: [from: number, to: number];
}

/**
 * Finds where among a session's steps each move of HEAD took place. A second can hold several turns, so a move is first
 * matched with the command that made it. Failing that it is a person's, and people act between turns.
 */
export function placeEntries(entries: LogEntry[], steps: Step[]): PlacedEntry[] {
  const [start = 0, end = 0] = [steps[0]?.time, steps.at(-1)?.time];
  const calls = steps.flatMap((step, at) => (step.type === 'git' ? [{ step, at }] : []));
  const stated = steps.find((step) => step.type === 'head' && !step.call) as StepOf<'head'> | undefined;
  // The commit that the client noted at the start tells which moves came before it.
  const lastBefore = entries.findLastIndex(
    ({ commit, earliest }, index) => earliest <= start && (stated ? commit.startsWith(stated.commit) : index === 0),
  );
  const pauses = [...(stated ? [] : [{ at: BEFORE_SESSION, from: 0, to: start }]), ...pausesOf(steps)];
  const spent = new Set<Step>();
  let floor = BEFORE_SESSION;

  return entries.flatMap((entry, index): PlacedEntry[] => {
    const open = calls.filter(({ step, at }) => at >= floor && !spent.has(step));
    const cause =
      open.find(({ step }) => reports(step, entry)) ??
      open.find(({ step }) => explains(step, entry) && !entries.some((other) => reports(step, other)));
    if (cause) {
      if (/^(commit|checkout|switch|reset|stash)$/.test(cause.step.verb)) spent.add(cause.step);
      floor = cause.at;
      return [{ ...entry, at: cause.at, cause: cause.step }];
    }
    if (entry.earliest > end) return [];
    if (entry.latest < start || (floor === BEFORE_SESSION && index <= lastBefore)) return [{ ...entry, at: floor }];

    const overlap = ({ from, to }: Pause) => Math.min(to, entry.latest) - Math.max(from, entry.earliest);
    const fitting = pauses.filter((pause) => pause.at >= floor && overlap(pause) >= 0);
    const [likeliest] = fitting.toSorted((one, other) => overlap(other) - overlap(one));
    const byTime = () => steps.findIndex(({ time }) => time >= entry.earliest);
    floor = Math.max(floor, likeliest?.at ?? byTime());
    const [first, ...others] = fitting.map(({ at }) => at);
    return [{ ...entry, at: floor, unsure: first && others.length > 0 ? [first, Math.max(...others)] : undefined }];
  });
}

/** The time between a message and the prompt at step `at`, or after the session's end. */
interface Pause {
  at: number;
  from: number;
  to: number;
}

function pausesOf(steps: Step[]): Pause[] {
  return steps.flatMap(({ type, time }, index) => {
    const next = steps[index + 1];
    const isPause = type === 'message' && (!next || next.type === 'prompt');
    return isPause ? [{ at: index + 1, from: time, to: next?.time ?? Number.POSITIVE_INFINITY }] : [];
  });
}

function reports({ made }: StepOf<'git'>, { commit, message }: LogEntry): boolean {
  return made !== undefined && commit.startsWith(made.commit) && !/^(checkout|reset)/.test(message);
}

function explains({ verb, args, call, time }: StepOf<'git'>, entry: LogEntry): boolean {
  if (!call || entry.latest < call.started || entry.earliest > time) return false;
  const [, action, detail = ''] = /^([\w-]+)[^:]*: ?(.*)/.exec(entry.message) ?? [];
  if (action === 'commit') {
    const givesSubject = args.some((arg) => /^-[a-z]*m|^--message/.test(arg)) && !/\$[\w{]/.test(call.command);
    return verb === 'commit' && (!givesSubject || lettersOf(call.command).includes(lettersOf(detail)));
  }
  if (action === 'checkout') {
    const named = operandsOf(args).some((word) => word.includes('$') || word.endsWith(detail.replace(/.* to /, '')));
    return (verb === 'checkout' || verb === 'switch') && (named || args.includes('-'));
  }
  return action === verb || (action === 'reset' && verb === 'stash');
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}
