import type { Attempt, Finding } from './types';

const OUTPUT_KEPT = 400;

export function fault(kind: Finding['kind'], cause: string, fix: string, seenAt?: Attempt): Finding {
  return { kind, severity: 'fault', cause, fix, ...(seenAt && evidenceOf(seenAt)) };
}

export function warning(...finding: Parameters<typeof fault>): Finding {
  return { ...fault(...finding), severity: 'warning' };
}

export function hasNoFault(findings: Finding[]): boolean {
  return findings.every(({ severity }) => severity !== 'fault');
}

/** The first finding of each cause, faults before warnings. */
export function distinct(findings: Finding[]): Finding[] {
  const sorted = findings.toSorted((one, other) => one.severity.localeCompare(other.severity));
  return sorted.filter(({ cause }, index) => sorted.findIndex((other) => other.cause === cause) === index);
}

/** All that a hook printed in one call. */
export function outputOf({ result }: Pick<Attempt, 'result'>): string {
  return [result?.stdout.trim(), result?.stderr.trim()].filter(Boolean).join('\n');
}

function evidenceOf(attempt: Attempt): Pick<Finding, 'output' | 'stop'> {
  const output = outputOf(attempt);
  const half = OUTPUT_KEPT / 2;
  const kept = output.length > OUTPUT_KEPT ? `${output.slice(0, half)}…\n…${output.slice(-half)}` : output;
  return { output: kept.toWellFormed() || undefined, stop: attempt.probe.invented ? undefined : attempt.probe.stop.id };
}
