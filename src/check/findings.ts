import { FAULTS } from '../hooks/faults';
import type { Attempt, Finding } from './types';

const OUTPUT_KEPT = 400;
const TRACEBACK = /^\s*File ".*", line \d+|^\s+at .*:\d+:\d+\)?$/m;
const SPEED_UP = 'Raise its "timeout", which is in seconds, or leave the slow checks to CI.';

/** With `seenAt`, the finding also has that call's output and stop. */
export function fault(kind: Finding['kind'], cause: string, fix: string, seenAt?: Attempt): Finding {
  return { kind, severity: 'fault', cause, fix, ...(seenAt && evidenceOf(seenAt)) };
}

export function warning(...finding: Parameters<typeof fault>): Finding {
  return { ...fault(...finding), severity: 'warning' };
}

export function hasNoFault(findings: Finding[]): boolean {
  return findings.every(({ severity }) => severity !== 'fault');
}

/** No fault was found, but something could not be tried. */
export function isInconclusive(findings: Finding[]): boolean {
  return hasNoFault(findings) && findings.some(({ kind }) => kind === 'untried');
}

/** The first finding of each cause, faults before warnings. */
export function distinct(findings: Finding[]): Finding[] {
  const sorted = findings.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return sorted.filter(({ cause }, index) => sorted.findIndex((other) => other.cause === cause) === index);
}

/** What the client would make of the calls that went wrong. */
export function failureFindings(attempts: Attempt[]): Finding[] {
  return attempts.flatMap((attempt): Finding[] => {
    const { result, process, gap, repeated } = attempt;
    if (gap) return [warning('untried', gap.cause, gap.fix, attempt)];
    if (isCrash(attempt)) {
      const how = process?.status ? `It fails with exit status ${process.status}.` : result.reason;
      const fix = 'Mend the cause. A hook must exit 0 to allow, and exit 2 or print a JSON decision to block.';
      return [fault('crash', `${how} The client would let the turn end.`, fix, attempt)];
    }
    // Exit status 1 is a valid way to give up, since the client shows the user why.
    if (!result.fault || (repeated && result.fault === 'exit-1')) return [];
    const { cause, fix } = FAULTS[result.fault];
    return [fault(result.fault, `The client would lose its verdict: ${cause}.`, fix, attempt)];
  });
}

/** It failed, and the failure is neither a timeout nor a malformed block. */
export function isCrash({ result, process }: Attempt): boolean {
  if (result.verdict !== 'error' || process?.cutOff === 'timeout') return false;
  return !result.fault || (result.fault === 'exit-1' && TRACEBACK.test(process?.stderr ?? ''));
}

/** `waitedMs` is how long a call was given here, which may be less than its timeout. */
export function speedFindings(attempts: Attempt[], { timeoutMs }: { timeoutMs: number }, waitedMs: number): Finding[] {
  const timeout = `its timeout of ${timeoutMs / 1000} s`;
  const cutOff = attempts.find(({ process }) => process?.cutOff === 'timeout');
  if (cutOff && waitedMs < timeoutMs) {
    const cause = `It is slow: it had not answered after ${waitedMs / 1000} s, and every stop would wait for it up to ${timeout}.`;
    return [warning('slow', cause, `To wait for its verdict, add --timeout ${timeoutMs / 1000}`, cutOff)];
  }
  if (cutOff) {
    const cause = `It ran past ${timeout}, so the client would end it and drop its verdict.`;
    return [fault('timeout', cause, SPEED_UP, cutOff)];
  }
  const slowestMs = Math.max(...attempts.map(({ durationMs }) => durationMs));
  if (slowestMs < timeoutMs / 2) return [];
  return [
    warning('slow', `It is slow: it took ${(slowestMs / 1000).toFixed(1)} s, over half of ${timeout}.`, SPEED_UP),
  ];
}

/** All that a hook printed in one call. */
export function outputOf({ process }: Pick<Attempt, 'process'>): string {
  return [process?.stdout.trim(), process?.stderr.trim()].filter(Boolean).join('\n');
}

function evidenceOf(attempt: Attempt): Pick<Finding, 'output' | 'stop'> {
  const output = outputOf(attempt);
  const half = OUTPUT_KEPT / 2;
  const kept = output.length > OUTPUT_KEPT ? `${output.slice(0, half)}…\n…${output.slice(-half)}` : output;
  return { output: kept.toWellFormed() || undefined, stop: attempt.probe.invented ? undefined : attempt.probe.stop.id };
}
