import { parseObject } from '../shared/json';
import type { BackgroundTask, SessionCron } from '../shared/session';
import { asBlocks, asFields, asList, asNumber, asText, type Fields, tagged, textOf, timeOf } from './record';

/** The work that goes on after a turn ends. Each function here gives a new value, so stops can share the lists. */
export interface BackgroundWork {
  tasks: BackgroundTask[];
  crons: SessionCron[];
  /** The latest ScheduleWakeup call. The client counts its delay from this time. */
  wakeupCall?: { id: unknown; time: number | undefined };
}

export const NO_WORK: BackgroundWork = { tasks: [], crons: [] };

/** A tool call that succeeded: its `tool_use` block, its `tool_result` block and the record's `toolUseResult`. */
export interface FinishedCall {
  call: Fields;
  block: Fields;
  result: Fields;
}

/** Parts of `backgroundTaskId` and `async_launched`. Node searches fastest for fewer than eight bytes. */
const SHELL_MARK = Buffer.from('TaskId"');
const ASYNC_MARK = Buffer.from('async_');
const STOP_TOOLS = new Set<unknown>(['TaskStop', 'KillShell', 'KillBash']);

/** Which results of a tool can start or end background work: all, none, or those whose line holds some bytes. */
export function relevantResults(tool: string, work: BackgroundWork): boolean | Buffer {
  switch (tool) {
    case 'Bash':
    case 'PowerShell':
      return SHELL_MARK;
    case 'Agent':
    case 'Task':
    case 'Workflow':
      return ASYNC_MARK;
    case 'Monitor':
    case 'CronCreate':
    case 'CronDelete':
    case 'ScheduleWakeup':
      return true;
    default:
      return work.tasks.length > 0 && (STOP_TOOLS.has(tool) || tool.includes('Output'));
  }
}

export function afterToolCall(work: BackgroundWork, finished: FinishedCall): BackgroundWork {
  const { call, result } = finished;
  const input = asFields(call.input);
  const started = startedTask(call.name, input, result);
  if (started) return withTask(work, started);
  if (call.name === 'CronCreate') return withCron(work, input, result);
  if (call.name === 'CronDelete') return withoutCrons(work, ({ id }) => id === input.id);
  if (call.name === 'ScheduleWakeup') return withWakeup(work, finished);

  const status = asText(asFields(result.task).status ?? result.status) ?? '';
  const hasEnded = STOP_TOOLS.has(call.name) || /^(?:completed|failed|killed)$/.test(status);
  return hasEnded ? withoutTask(work, input.task_id ?? input.shell_id ?? input.bash_id) : work;
}

/** A notification ends its task, unless it only reports an event of a monitor that goes on. */
export function afterNotifications(work: BackgroundWork, text: string): BackgroundWork {
  if (work.tasks.length === 0) return work;
  const isFinal = (notification: string) =>
    notification.includes('<status>') || /^\[Monitor |^$/.test(tagged(notification, 'event') ?? '');
  const notifications = text.split('<task-notification>').slice(1).filter(isFinal);
  return notifications.reduce((rest, notification) => withoutTask(rest, tagged(notification, 'task-id')), work);
}

/** The effect of any record that is neither the user's nor the assistant's. */
export function afterEvent(work: BackgroundWork, record: Fields): BackgroundWork {
  if (record.type === 'queue-operation') return afterNotifications(work, asText(record.content) ?? '');
  if (record.subtype === 'local_command') return afterSkillLaunch(work, asText(record.content) ?? '');
  if (record.subtype === 'scheduled_task_fire') {
    return withoutCrons(work, (cron) =>
      cron.loop ? isWakeupFire(record) : cron.id === record.taskId && !cron.recurring,
    );
  }
  if (record.type === 'call-started' && record.name === 'ScheduleWakeup') {
    return { ...work, wakeupCall: { id: record.toolUseId, time: timeOf(record) } };
  }
  const { type, ended } = asFields(record.attachment);
  // The client writes this as it exits.
  if (type === 'session_cron_carry') return withoutCrons(work, ({ id, loop }) => loop || asList(ended).includes(id));
  return work;
}

export function isWakeupFire(record: Fields): boolean {
  return record.subtype === 'scheduled_task_fire' && (record.cronKind ?? record.taskKind) === 'loop';
}

function startedTask(tool: unknown, input: Fields, result: Fields): BackgroundTask | undefined {
  const status = 'running';
  const command = asText(input.command) ?? '';
  const description = asText(input.description) ?? asText(result.summary) ?? command;
  const shellId = asText(result.backgroundTaskId);
  const taskId = asText(result.taskId);
  if (shellId) return { id: shellId, type: 'shell', status, description, command };
  if (tool === 'Monitor' && taskId) return { id: taskId, type: 'monitor', status, description, command };
  if (result.status !== 'async_launched') return undefined;
  if (tool === 'Workflow' && taskId) {
    return { id: taskId, type: 'workflow', status, description, name: asText(result.workflowName) };
  }
  return subagentTask(result.agentId, description, input.subagent_type);
}

/** A skill with `context: fork` runs as a subagent. */
function afterSkillLaunch(work: BackgroundWork, content: string): BackgroundWork {
  const launch = tagged(content, 'forked-skill-launch');
  const { agentId, description, agentType } = asFields(launch && parseObject(launch));
  const task = subagentTask(agentId, asText(description) ?? '', agentType);
  return task ? withTask(work, task) : work;
}

function subagentTask(agentId: unknown, description: string, agentType: unknown): BackgroundTask | undefined {
  const id = asText(agentId);
  const agent_type = asText(agentType) ?? 'general-purpose';
  return id ? { id, type: 'subagent', status: 'running', description, agent_type } : undefined;
}

function withCron(work: BackgroundWork, input: Fields, result: Fields): BackgroundWork {
  const id = asText(result.id);
  if (!id) return work;
  const cron = {
    id,
    schedule: asText(input.cron) ?? '',
    recurring: (result.recurring ?? input.recurring) !== false,
    prompt: asText(input.prompt) ?? '',
    next_fire_at: asNumber(result.nextFireAt),
  };
  return { ...work, crons: [...work.crons, cron] };
}

/** A session has one wake-up at most. Its id is not written until it fires, so part of the call's id stands in. */
function withWakeup(work: BackgroundWork, { call, block, result }: FinishedCall): BackgroundWork {
  const others = work.crons.filter(({ loop }) => !loop);
  const scheduledFor = asNumber(result.scheduledFor);
  if (!scheduledFor) return { tasks: work.tasks, crons: others };

  // The schedule is in the client's time zone, which only the text of the result shows.
  const due = new Date(scheduledFor);
  const clock = /\b(\d\d?):(\d\d):\d\d\b/.exec(textOf(asBlocks(block.content)));
  const calledAt = work.wakeupCall?.id === call.id ? work.wakeupCall?.time : undefined;
  const delay = asNumber(result.clampedDelaySeconds);
  const wakeup: SessionCron = {
    id: (asText(call.id) ?? '').slice(-8),
    schedule: `${Number(clock?.[2] ?? due.getUTCMinutes())} ${Number(clock?.[1] ?? due.getUTCHours())} * * *`,
    recurring: false,
    prompt: asText(asFields(call.input).prompt) ?? '',
    loop: true,
    next_fire_at: calledAt && delay ? calledAt + 1000 * delay : scheduledFor,
  };
  return { tasks: work.tasks, crons: [...others, wakeup] };
}

function withTask(work: BackgroundWork, task: BackgroundTask): BackgroundWork {
  return { ...work, tasks: [...withoutTask(work, task.id).tasks, task] };
}

function withoutTask(work: BackgroundWork, id: unknown): BackgroundWork {
  return { ...work, tasks: work.tasks.filter((task) => task.id !== id) };
}

function withoutCrons(work: BackgroundWork, hasEnded: (cron: SessionCron) => boolean): BackgroundWork {
  return { ...work, crons: work.crons.filter((cron) => !hasEnded(cron)) };
}
