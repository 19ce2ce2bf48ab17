// A hook can read the whole session, so what it says at a later stop may quote a turn that the user has forgotten.
import type { LiveTrace, StopContext } from '../shared/session';

export const WITHHELD = '(withheld, since it may quote forgotten text)';

/** SQL that holds for a stop `s` that comes after a forgotten record of its session. */
export const AFTER_FORGOTTEN = 's.time >= (SELECT since FROM forgotten_sessions WHERE id = s.session_id)';

/** A stop's context as JSON, without the commands and prompts of the background work that earlier turns started. */
export function redactContext(json: string): string {
  const context: StopContext = JSON.parse(json);
  for (const task of context.backgroundTasks) withhold(task, 'description', 'command');
  for (const cron of context.sessionCrons) withhold(cron, 'prompt');
  return JSON.stringify(context);
}

/** What live hooks did as JSON, without what they said and without the goal that the user typed. */
export function redactTrace(json: string | null): string | null {
  if (json === null) return null;
  const trace: LiveTrace = JSON.parse(json);
  const typed = [trace.goal?.condition, ...trace.calls.filter(({ judged }) => judged).map(({ command }) => command)];
  for (const hook of [...trace.calls, ...trace.blocks, ...trace.errors]) {
    if (typed.includes(hook.command)) withhold(hook, 'command');
  }
  for (const block of trace.blocks) withhold(block, 'reason');
  for (const error of trace.errors) withhold(error, 'message');
  if (trace.goal) withhold(trace.goal, 'condition', 'reason');
  return JSON.stringify(trace);
}

function withhold<Fields extends object>(fields: Fields, ...names: (keyof Fields)[]): void {
  for (const name of names) if (fields[name]) Object.assign(fields, { [name]: WITHHELD });
}
