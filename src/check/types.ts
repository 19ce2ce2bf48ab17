import type { Candidate } from '../hooks/candidate';
import type { Fault } from '../hooks/faults';
import type { Hook } from '../hooks/types';
import type { HookCall } from '../replay/session';
import type { Stop } from '../shared/history';
import type { Verdict } from '../shared/runs';

export interface Finding {
  kind:
    | Fault
    | `${'invalid' | 'disabled'}-settings`
    | 'no-hooks'
    | `${'missing' | 'non-executable' | 'crlf'}-script`
    | 'no-shebang'
    | 'missing-tool'
    | 'plain-stdout'
    | 'disabled-by-variable'
    | 'absent-file'
    | 'crash'
    | 'timeout'
    | 'slow'
    | 'endless-loop'
    | 'beyond-cap'
    | 'transcript-lag'
    | 'untried';
  /** Only a fault fails the check. */
  severity: 'fault' | 'warning';
  cause: string;
  fix: string;
  /** What the hook printed. */
  output?: string;
  /** The stop at which it happened, unless that was an invented one. */
  stop?: string;
}

export interface Check {
  /** No fault was found. */
  ok: boolean;
  /** No fault was found, but something could not be tried: there is an `untried` warning. */
  inconclusive: boolean;
  /** The hooks ran on the shipped samples, since the user has no stops. */
  samples: boolean;
  /** What is wrong with the settings or the argument, rather than with one hook. */
  findings: Finding[];
  hooks: HookCheck[];
}

export interface HookCheck {
  hook: string;
  settings: string | null;
  ok: boolean;
  inconclusive: boolean;
  findings: Finding[];
  /** `null` for a hook that could not be run here. */
  observed: Observed | null;
}

export interface Observed {
  /** The first verdict at each stop. */
  verdicts: Record<Verdict, number>;
  /** How many of those stops had an invented message. */
  invented: number;
  /** The longest one. `null` if the hook never blocked. */
  loop: Loop | null;
  lag: { stops: number; changes: boolean };
  slowestMs: number;
  timeoutMs: number;
  writes: string[];
}

export interface Loop {
  /** Blocks in a row. */
  blocks: number;
  /** `unsettled` is a hook that was too slow to be followed to the end. */
  end: 'gives-up' | 'endless' | 'unsettled';
  /** The client's own limit on blocks in a row. `null` where it is switched off. */
  cap: number | null;
}

/** One hook, with the environment and base folder that its settings give it. */
export interface Target {
  name: string;
  settings: string | null;
  hook: Hook;
  candidate: Candidate;
}

/** A stop to try a hook at. */
export interface Probe {
  stop: Stop;
  /** Its message is not the one in its transcript. */
  invented?: boolean;
  /** It runs in the project as that is today, not in the stand-in. */
  today?: boolean;
}

/** One recorded call of a hook. One with a `gap` has the verdict `skipped`. */
export interface Attempt extends HookCall {
  probe: Probe;
  durationMs: number;
  /** The stop came after a block by this hook. */
  repeated: boolean;
}
