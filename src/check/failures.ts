import { FAULTS } from '../hooks/faults';
import type { Hook } from '../hooks/types';
import { fault, warning } from './findings';
import type { Attempt, Finding } from './types';

const SPEED_UP = 'Raise its "timeout", which is in seconds, or leave the slow checks to CI.';
const TRACEBACK = /^\s*File ".*", line \d+|^\s+at .*:\d+:\d+\)?$/m;

/** What the client would make of the calls that went wrong. */
export function failureFindings(attempts: Attempt[]): Finding[] {
  return attempts.flatMap((attempt) => {
    const { reading, result, excuse, repeated } = attempt;
    if (excuse) return [excuse];
    if (isCrash(attempt)) {
      const how = result?.status ? `It fails with exit status ${result.status}.` : reading.reason;
      const fix = 'Mend the cause. A hook must exit 0 to allow, and exit 2 or print a JSON decision to block.';
      return [fault('crash', `${how} The client would let the turn end.`, fix, attempt)];
    }
    // Exit status 1 is a fair way to give up, since the client shows the user why.
    if (!reading.fault || (repeated && reading.fault === 'exit-1')) return [];
    const { cause, fix } = FAULTS[reading.fault];
    return [fault(reading.fault, `The client would lose its verdict: ${cause}.`, fix, attempt)];
  });
}

/** It failed, and not by a block that went wrong. */
export function isCrash({ reading: { verdict, fault: lost }, result }: Attempt): boolean {
  if (verdict !== 'error' || result?.cutOff === 'timeout') return false;
  return !lost || (lost === 'exit-1' && TRACEBACK.test(result?.stderr ?? ''));
}

/** `waitedMs` is how long a call was given here, which may be less than its timeout. */
export function speedFindings(
  attempts: Attempt[],
  { timeoutMs }: Extract<Hook, { timeoutMs: number }>,
  waitedMs: number,
): Finding[] {
  const timeout = `its timeout of ${timeoutMs / 1000} s`;
  const cutOff = attempts.find(({ result }) => result?.cutOff === 'timeout');
  if (cutOff && waitedMs < timeoutMs) {
    const cause = `It is slow: it had not answered after ${waitedMs / 1000} s, and every stop would wait for it up to ${timeout}.`;
    return [warning('slow', cause, `To wait for its verdict, add --timeout ${timeoutMs / 1000}`, cutOff)];
  }
  if (cutOff)
    return [
      fault('timeout', `It ran past ${timeout}, so the client would end it and drop its verdict.`, SPEED_UP, cutOff),
    ];
  const slowestMs = Math.max(...attempts.map(({ durationMs }) => durationMs));
  if (slowestMs < timeoutMs / 2) return [];
  return [
    warning('slow', `It is slow: it took ${(slowestMs / 1000).toFixed(1)} s, over half of ${timeout}.`, SPEED_UP),
  ];
}
