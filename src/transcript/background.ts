import type { BackgroundTask, SessionCron } from '../shared/session';
import { asFields, asNumber, asText, type Fields, tagged } from './record';

/** The work that outlives a turn. The lists are replaced, never changed, so stops can share them. */
export interface Background {
  backgroundTasks: BackgroundTask[];
  sessionCrons: SessionCron[];
}

const SHELL_MARK = Buffer.from('TaskId"');
const AGENT_MARK = Buffer.from('async_');

/**
 * Which results of these tools can start or end background work: all, none, or those whose line holds some bytes.
 * The marks are parts of `backgroundTaskId` and `async_launched`, short enough for the quickest kind of search.
 */
export function resultsThatMatter(tools: string, work: Background): 'all' | Buffer[] {
  if (tools.includes('Cron') || (work.backgroundTasks.length > 0 && /TaskStop|Output|Kill/.test(tools))) return 'all';
  const marks = /\b(?:Agent|Task)\b/.test(tools) ? [AGENT_MARK] : [];
  return tools.includes('Bash') ? [SHELL_MARK, ...marks] : marks;
}

export function noteToolResult(work: Background, call: Fields, result: Fields): void {
  const input = asFields(call.input);
  const started = startedTask(input, result);
  if (started) work.backgroundTasks = [...work.backgroundTasks.filter(({ id }) => id !== started.id), started];
  else if (call.name === 'CronCreate') addCron(work, input, result);
  else if (call.name === 'CronDelete') work.sessionCrons = work.sessionCrons.filter(({ id }) => id !== input.id);
  else if (hasEnded(call, result)) endTask(work, input.task_id ?? input.shell_id ?? input.bash_id);
}

export function noteNotification(work: Background, text: string): void {
  for (const notification of text.split('<task-notification>').slice(1)) endTask(work, tagged(notification, 'task-id'));
}

export function noteCronFired(work: Background, id: unknown): void {
  work.sessionCrons = work.sessionCrons.filter((cron) => cron.id !== id || cron.recurring);
}

/** Background work dies with the client's process. */
export function noteExit(work: Background): void {
  work.backgroundTasks = [];
  work.sessionCrons = [];
}

function startedTask(input: Fields, result: Fields): BackgroundTask | undefined {
  const shellId = asText(result.backgroundTaskId);
  const command = asText(input.command) ?? '';
  const description = asText(input.description) ?? command;
  if (shellId) return { id: shellId, type: 'shell', status: 'running', description, command };

  const agentId = result.status === 'async_launched' ? asText(result.agentId) : undefined;
  if (!agentId) return undefined;
  const agent_type = asText(input.subagent_type) ?? 'general-purpose';
  return { id: agentId, type: 'subagent', status: 'running', description, agent_type };
}

function addCron(work: Background, input: Fields, result: Fields): void {
  const id = asText(result.id);
  if (!id) return;
  const cron = {
    id,
    schedule: asText(input.cron) ?? '',
    recurring: (result.recurring ?? input.recurring) !== false,
    prompt: asText(input.prompt) ?? '',
    next_fire_at: asNumber(result.nextFireAt),
  };
  work.sessionCrons = [...work.sessionCrons, cron];
}

function hasEnded(call: Fields, result: Fields): boolean {
  if (call.name === 'TaskStop' || call.name === 'KillShell' || call.name === 'KillBash') return true;
  return /^(?:completed|failed|killed)$/.test(asText(asFields(result.task).status ?? result.status) ?? '');
}

function endTask(work: Background, id: unknown): void {
  work.backgroundTasks = work.backgroundTasks.filter((task) => task.id !== id);
}
