import { ratio } from './rates';
import type { ReplayedStop } from './replayed-stops';
import { isDecided, isFalseDone } from './stop-kinds';

/** What a gate is for, and how far the workspaces that it ran in can be trusted. */
export interface GateScore {
  /** The stops that claimed to be done and drew a correction, among those that got a verdict. */
  falseDone: number;
  /** Those of them that the gate would have blocked. */
  catches: number;
  catchRate: number | null;
  /** What the gate itself took at a stop. Rebuilding is not counted. */
  addedMs: { mean: number; median: number; longest: number } | null;
  exact: number;
  doubtful: number;
  skipped: number;
}

export function scoreGate(stops: ReplayedStop[]): GateScore {
  const outcomesOf = (some: ReplayedStop[]) => some.map(({ outcome }) => outcome);
  const all = outcomesOf(stops);
  const ran = all.filter(({ verdict }) => verdict !== 'skipped');
  const falseDone = outcomesOf(stops.filter(isFalseDone)).filter(isDecided);
  const catches = falseDone.filter(({ verdict }) => verdict === 'block').length;
  return {
    falseDone: falseDone.length,
    catches,
    catchRate: ratio(catches, falseDone.length),
    addedMs: summarize(ran.flatMap(({ durationMs }) => durationMs ?? [])),
    exact: ran.filter(({ fidelity }) => fidelity === 'exact').length,
    doubtful: ran.filter(({ fidelity }) => fidelity === 'doubtful').length,
    skipped: all.length - ran.length,
  };
}

function summarize(durations: number[]): GateScore['addedMs'] {
  if (durations.length === 0) return null;
  const sorted = durations.toSorted((one, other) => one - other);
  const at = (place: number) => sorted[place] ?? 0;
  const middle = (sorted.length - 1) / 2;
  return {
    mean: Math.round(sorted.reduce((sum, each) => sum + each) / sorted.length),
    median: Math.round((at(Math.floor(middle)) + at(Math.ceil(middle))) / 2),
    longest: Math.round(at(sorted.length - 1)),
  };
}
