import type { Fault } from '../hooks/faults';
import type { Spending } from '../hooks/model-client';
import type { Decision } from '../patterns/judge';
import type { PatternList } from '../patterns/list';
import type { Stop } from '../shared/history';
import type { Run } from '../shared/runs';
import type { Estimate } from './judges';

export interface ReplayOptions {
  /** Left out, it is decided by watching the hook. */
  workspace?: Run['workspace'];
  /** `false` runs programs with no sandbox. */
  sandbox?: boolean;
  allowNetwork?: boolean;
  /** `NAME=VALUE`, or `NAME` to pass on a variable. */
  env?: string[];
  /** Only this many stops. The same history always gives the same ones. */
  sample?: number;
  /** Only these stops of the selection. */
  stopIds?: string[];
  /** Sessions at a time. */
  jobs?: number;
  /** The most that judges may spend, in US dollars. */
  maxCost?: number;
  /** Ends the run early. Finished verdicts are kept. */
  signal?: AbortSignal;
  observer?: Observer;
}

/** How a caller follows a run and has its say. Each question is refused by rejecting. */
export interface Observer {
  /** May programs run with no sandbox? Without this, the answer is no. */
  confirmNoSandbox?(problem: string): Promise<void>;
  confirmSpending?(estimate: Estimate): Promise<void>;
  /** Called at the start, after each stop, and again from zero if the run starts over as a gate's. */
  progress?(done: number, total: number): void;
  note?(text: string): void;
}

/** The stops at which the client would have lost the hook's verdict, for one cause. */
export interface LostVerdicts {
  kind: Fault;
  stops: number;
  cause: string;
  fix: string;
}

export interface Replayed {
  run: Run;
  /** Why the hook counts as broken. */
  failure?: string;
  /** How the workspace was chosen. Missing for a pattern list. */
  workspaceReason?: string;
  faults: LostVerdicts[];
  /** The stops with `stop_hook_active` set, and how many of them were blocked again. */
  repeats: { stops: number; blocked: number };
  spent?: Spending;
  /** What a pattern list matched. */
  matches?: { list: PatternList; stops: Stop[]; decisions: Decision[] };
}
