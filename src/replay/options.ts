import type { Fault } from '../hooks/faults';
import type { Spending } from '../hooks/model-client';
import type { Decision } from '../patterns/decide';
import type { PatternList } from '../patterns/list';
import type { Selection } from '../shared/history';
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
  /** Goes on with the newest run of the hook, in place of the selection. */
  resume?: boolean;
  /** For a project's own settings, gives the selection to use in place of the one that was passed. */
  selectionForProject?(project: string): Promise<Selection>;
  /** Sessions at a time. */
  jobs?: number;
  /** The most that judges may spend, in US dollars. */
  maxCost?: number;
  /** Ends the run early. Finished verdicts are kept. */
  signal?: AbortSignal;
  observer?: Observer;
}

/** Lets a caller follow a run and answer its questions. To refuse, reject the promise. */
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

/** What was seen while a hook ran, beyond its verdicts. */
export interface Observations {
  /** How the workspace was chosen. Missing for a pattern list. */
  workspaceReason?: string;
  /** What the hook looked for and did not find, at stops that still got a verdict. */
  lookedFor: string[];
  faults: LostVerdicts[];
  /** The stops with `stop_hook_active` set, and how many of them were blocked again. */
  repeats: { stops: number; blocked: number };
  spent?: Spending;
}

export interface Replayed extends Observations {
  run: Run;
  /** Why the hook counts as broken. */
  failure?: string;
  /** For a pattern list, its decisions by stop id, where a pattern matched. */
  matches?: { list: PatternList; decisions: Map<string, Decision> };
}
