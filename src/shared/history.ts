import type { StopContext } from './session';

export const REPLY_KINDS = ['keep-going', 'yes', 'no', 'correction', 'answer', 'other'] as const;
export type ReplyKind = (typeof REPLY_KINDS)[number];

/** The replies that make a stop needless. */
export const NEEDLESS_KINDS: readonly ReplyKind[] = ['keep-going', 'yes'];

export const ENDINGS = ['blocked', 'waiting', 'question', 'offer', 'unfinished', 'done'] as const;
export type Ending = (typeof ENDINGS)[number];

/** Where and when something happened. Every `time` is in milliseconds since 1970. */
export interface RecordMeta {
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

/** What the weekly figures need of a stop. It is the cheapest to load. */
export interface BasicStop extends RecordMeta {
  ending: Ending;
  stopHookActive: boolean;
  /** A live hook sent this stop back to work. */
  sentBack: boolean;
  /** The AskUserQuestion calls since the previous stop or prompt. */
  askCalls: number;
  reply: ReplyFacts | null;
}

/** A stop without its text. */
export interface StopFacts extends BasicStop {
  /** The next step needs the person's approval. */
  risky: boolean;
}

interface ReplyFacts {
  /** The user's label, else a model's label, else the reader's reading. */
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
  /** Who gave the kind. */
  source: 'user' | 'model' | 'reader';
}

/**
 * What came before a prompt. Only one that follows a `stop` is a reply. `queued` was typed while Claude worked,
 * `stall` follows a turn that just broke off, and `start` has no turn before it.
 */
export type PromptPredecessor = 'stop' | 'start' | 'queued' | 'error' | 'interrupt' | 'stall';

/** Something that a person typed, without its text. */
export interface PromptFacts extends RecordMeta {
  follows: PromptPredecessor;
  /** The stop that it answers. */
  stopId: string | null;
  kind: ReplyKind;
}

export interface Prompt extends PromptFacts {
  text: string;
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

/** What one ingest did. */
export interface Ingested {
  /** Those that were named, then the folders that the client's own have since moved from. */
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
  /** How many threads read them. */
  threads: number;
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

export function isNeedless({ reply }: Pick<StopFacts, 'reply'>): boolean {
  return reply !== null && NEEDLESS_KINDS.includes(reply.kind);
}
