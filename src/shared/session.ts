/** No transcript is older than this. */
export const EARLIEST_TIME = Date.UTC(2024, 0, 1);

/** Allows a day for a machine whose clock or time zone is set wrongly. */
export function latestPlausibleTime(): number {
  return Date.now() + 24 * 3600 * 1000;
}

/** Whether a record can really have been written at this time. */
export function isPlausibleTime(time: number): boolean {
  return time >= EARLIEST_TIME && time <= latestPlausibleTime();
}

/** The state of the client at a stop, as far as its transcript tells. */
export interface StopContext {
  cwd: string;
  /** The project's path in the transcript, if it has since been renamed. */
  recordedProject?: string;
  gitBranch?: string;
  entrypoint?: string;
  promptId?: string;
  permissionMode?: string;
  agentType?: string;
  effort?: string;
  /** In the shape that a hook receives. */
  backgroundTasks: BackgroundTask[];
  sessionCrons: SessionCron[];
}

export interface BackgroundTask {
  id: string;
  type: 'shell' | 'subagent' | 'monitor' | 'workflow';
  status: 'running';
  description: string;
  command?: string;
  agent_type?: string;
  /** Of a workflow. */
  name?: string;
}

export interface SessionCron {
  id: string;
  schedule: string;
  recurring: boolean;
  prompt: string;
  /** Claude set it with ScheduleWakeup. */
  loop?: true;
  next_fire_at?: number;
}

/** What the Stop hooks that were live did at one stop. */
export interface LiveTrace {
  /** Every hook that the client says it ran. `command` is the text of the prompt for a model-judged hook. */
  calls: { command: string; durationMs?: number; judged?: boolean }[];
  /** `command` is missing where the transcript does not name the hook. */
  blocks: { command?: string; reason: string; durationMs?: number }[];
  errors: { command?: string; message: string }[];
  /** The client reached its cap and ended the turn despite the blocks. */
  overridden?: boolean;
  /** The turn ended despite the blocks: a hook said `continue: false`, as prompt hooks did in older releases. */
  halted?: boolean;
  goal?: { condition: string; status: 'unmet' | 'met' | 'impossible'; reason?: string };
  /** What Claude did between a block and its next stop, or the end of the turn. */
  followUp?: FollowUp;
}

export interface FollowUp {
  toolCalls: number;
  /** Output tokens, and input tokens that were not read from the cache. */
  tokens: number;
  /** Each test that a tool call touched. */
  testChanges: { path: string; change: 'edited' | 'skipped' | 'deleted' }[];
}
