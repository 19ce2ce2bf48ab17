export const REPLY_KINDS = ['keep-going', 'yes', 'no', 'correction', 'answer', 'other'] as const;
export type ReplyKind = (typeof REPLY_KINDS)[number];

/** The replies that make a stop needless. */
export const NEEDLESS_KINDS: readonly ReplyKind[] = ['keep-going', 'yes'];

export const ENDINGS = ['blocked', 'waiting', 'question', 'offer', 'unfinished', 'done'] as const;
export type Ending = (typeof ENDINGS)[number];

export const VERDICTS = ['block', 'allow', 'error', 'skipped'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** Where and when something happened. Every `time` is in milliseconds since 1970. */
export interface Occasion {
  id: string;
  sessionId: string;
  time: number;
  /** The folder that the session was started in. */
  project: string;
  model: string | null;
  /** The release of the client. */
  version: string | null;
  headless: boolean;
}

/** A stop without its text, which is all that most figures need and much quicker to load. */
export interface StopFacts extends Occasion {
  ending: Ending;
  stopHookActive: boolean;
  /** A live hook sent this stop back to work. */
  sentBack: boolean;
  reply: ReplyFacts | null;
}

export interface ReplyFacts {
  /** The user's own label if there is one, else the reader's. */
  kind: ReplyKind;
  time: number;
}

/** A moment at which Claude Code would fire the Stop hook. */
export interface Stop extends StopFacts {
  message: string | null;
  reply: Reply | null;
  context: StopContext;
}

export interface Reply extends ReplyFacts {
  /** The id of the prompt. */
  id: string;
  text: string;
  /** How sure the reader is of its own reading, from 0 to 1. */
  confidence: number;
  /** The kind is the user's label. */
  labelled: boolean;
}

/** The state of the client at a stop, as far as its transcript tells. */
export interface StopContext {
  cwd: string;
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
  type: 'shell' | 'subagent';
  status: 'running';
  description: string;
  command?: string;
  agent_type?: string;
}

export interface SessionCron {
  id: string;
  schedule: string;
  recurring: boolean;
  prompt: string;
  next_fire_at?: number;
}

/**
 * What came before a prompt. Only one that follows a `stop` is a reply. `queued` was typed while Claude worked,
 * `stall` follows a turn that just broke off, and `start` has no turn before it.
 */
export type PromptOccasion = 'stop' | 'start' | 'queued' | 'error' | 'interrupt' | 'stall';

/** Something that a person typed, without its text. */
export interface PromptFacts extends Occasion {
  follows: PromptOccasion;
  /** The stop that it answers. */
  stopId: string | null;
  kind: ReplyKind;
}

export interface Prompt extends PromptFacts {
  text: string;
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

/** Which part of the stored history a command reports on. */
export interface Selection {
  /** Absolute paths of folders or files. */
  sources: string[];
  /** Inclusive. */
  since?: number;
  /** Exclusive. */
  until?: number;
  /** Any part of the project's path, in any letter case. */
  project?: string;
  /** Any part of the model's id, in any letter case. */
  model?: string;
}

/** What a candidate hook made of one stop. */
export interface Outcome {
  verdict: Verdict;
  /** The feedback of a block, the cause of an error, or why the stop was skipped. */
  reason: string | null;
  durationMs?: number;
  /** The transcript was gone, so the hook got a minimal one made from the database. */
  minimalTranscript?: boolean;
  /** How far a rebuilt workspace can be trusted. */
  fidelity?: 'exact' | 'doubtful';
  doubt?: string;
}

/** One hook replayed over a set of stops. */
export interface Run {
  id: number;
  /** The hook as the user would name it. */
  hook: string;
  startedAt: number;
  /** `null` while stops are left, as after Ctrl-C. */
  finishedAt: number | null;
  selection: Selection;
  workspace: 'empty' | 'rebuild';
  /** The text of the pattern list, where the hook is one. */
  list: string | null;
}

/** What one ingest did. */
export interface Ingested {
  sources: string[];
  files: {
    /** Sessions on disk. */
    found: number;
    read: number;
    /** Subagents' files, which hold no stops. */
    skipped: number;
    /** Stored, but no longer on disk. */
    gone: number;
  };
  bytesRead: number;
  /** Among the lines that were read this time. */
  damagedLines: number;
  unreadable: Unreadable[];
  /** Client releases newer than any known here, in whose sessions no stop was found. */
  unknownReleases: string[];
}

export interface Unreadable {
  path: string;
  cause: string;
}
