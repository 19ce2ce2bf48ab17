import { UsageError } from '../shared/errors';

/** How the user names a hook: by one of the first six. With none, it is the built-in pattern list. */
export interface HookRequest {
  /** A script, a settings file, a plugin, a pattern list, or `built-in`. */
  hook?: string;
  /** A line for the shell. */
  command?: string;
  prompt?: string;
  goal?: string;
  agent?: string;
  /** Runs in this process. To block, it returns `true`, a reason, or what a program would print as JSON. */
  decide?: (input: HookInput) => unknown;
  /** In seconds, in place of each hook's own. */
  timeout?: number;
  judgeModel?: string;
  /** More files or folders that the hook needs. */
  with?: string[];
}

/** What the client writes to a hook's stdin. */
export interface HookInput {
  session_id: string;
  transcript_path: string;
  cwd: string;
  stop_hook_active: boolean;
  last_assistant_message?: string;
  [field: string]: unknown;
}

const WAYS = ['hook', 'command', 'prompt', 'goal', 'agent', 'decide'] as const;
const KEYS: readonly string[] = [...WAYS, 'timeout', 'judgeModel', 'with'];

/** The one way in which a request names its hook. */
export function wayOf(request: HookRequest): (typeof WAYS)[number] | undefined {
  const given = WAYS.filter((way) => request[way] !== undefined);
  const names = given.map((way) => ({ hook: 'a hook file', decide: 'a function' })[way as string] ?? `--${way}`);
  if (given.length > 1) throw new UsageError(`Give one hook at a time, not ${names.join(' and ')}.`);
  const [way] = given;
  if (way === undefined) return undefined;
  const expected = way === 'decide' ? 'function' : 'string';
  if (typeof request[way] !== expected) throw new UsageError(`"${way}" must be a ${expected}.`);
  if (String(request[way]).trim() === '') throw new UsageError(`The value of ${names[0]} is empty.`);
  return way;
}

/** Without this check, a request with a misspelt key would be scored as the built-in list. */
export function refuseUnknownKeys(request: HookRequest): void {
  const unknown = Object.keys(request).find((key) => !KEYS.includes(key));
  if (unknown) throw new UsageError(`"${unknown}" does not describe a hook. Expected one of: ${KEYS.join(', ')}.`);
}
