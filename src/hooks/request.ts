import { UsageError } from '../shared/errors';

/** How the user names a hook: by one of the first five. With none, it is the built-in pattern list. */
export interface HookRequest {
  /** A script, a settings file or a pattern list. */
  hook?: string;
  /** A line for the shell. */
  command?: string;
  prompt?: string;
  goal?: string;
  agent?: string;
  /** In seconds, in place of each hook's own. */
  timeout?: number;
  judgeModel?: string;
  /** More of the hook's own files or folders, under the home folder or the current one. */
  with?: string[];
}

const WAYS = ['hook', 'command', 'prompt', 'goal', 'agent'] as const;

/** The one way in which a request names its hook. */
export function wayOf(request: HookRequest): (typeof WAYS)[number] | undefined {
  const given = WAYS.filter((way) => request[way] !== undefined);
  const names = given.map((way) => (way === 'hook' ? 'a hook file' : `--${way}`));
  if (given.length > 1) throw new UsageError(`Give one hook at a time, not ${names.join(' and ')}.`);
  const [way] = given;
  if (way && request[way]?.trim() === '') throw new UsageError(`The value of ${names[0]} is empty.`);
  return way;
}
