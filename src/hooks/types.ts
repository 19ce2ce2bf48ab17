import type { Verdict } from '../shared/runs';
import type { Fault } from './faults';

/** One entry of `hooks.Stop`. */
export type Hook = CommandHook | HttpHook | JudgeHook | ForeignHook;

export interface CommandHook {
  type: 'command';
  /** A line for /bin/sh, or with `args` a program to run without a shell. */
  command: string;
  args?: string[];
  /** How feedback names the hook. */
  label: string;
  timeoutMs: number;
  /** The client does not wait for it. */
  async: boolean;
}

export interface HttpHook {
  type: 'http';
  url: string;
  headers: Record<string, string>;
  /** The variables that a header may name. */
  allowedEnvVars: string[];
  timeoutMs: number;
}

/** A model decides. An `agent` may also read and search the project. */
export interface JudgeHook {
  type: 'prompt' | 'agent';
  prompt: string;
  model?: string;
  timeoutMs: number;
}

/** A type of hook that only a live client can run, such as `mcp_tool`. */
interface ForeignHook {
  type: 'foreign';
  name: string;
}

/** What the client would make of one hook's answer. */
export interface HookResult {
  verdict: Verdict;
  reason: string | null;
  /** The hook seems to have meant to block, and this is why the client would not. */
  fault?: Fault;
  /** It said `continue: false`, which beats the blocks of other hooks. */
  halts?: boolean;
}

export const ALLOW: HookResult = { verdict: 'allow', reason: null };

export function failure(reason: string, fault?: Fault): HookResult {
  return { verdict: 'error', reason, fault };
}

export function isCommand(hook: Hook): hook is CommandHook {
  return hook.type === 'command';
}

export function isJudge(hook: Hook): hook is JudgeHook {
  return hook.type === 'prompt' || hook.type === 'agent';
}

export const DEFAULT_TIMEOUT_MS = { command: 600_000, http: 600_000, prompt: 30_000, agent: 60_000 };
