import { describe, expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { Session } from '../support/session';

const begin = (options) => new Session(options).prompt('Fix the cart.');
const shell = (session, id) => session.tool('Bash', { command: 'make' }, { backgroundTaskId: id });
const notice = (id, body = '<status>completed</status>') =>
  `<task-notification>\n<task-id>${id}</task-id>\n${body}\n</task-notification>`;

async function contexts(...sessions) {
  const user = createUser();
  user.save(...sessions);
  return (await ingestInto(user.path('.claude'))).stops.map(({ context }) => context);
}
const tasks = async (...sessions) => (await contexts(...sessions)).map(({ backgroundTasks }) => backgroundTasks);
const taskIds = async (...sessions) => (await tasks(...sessions)).map((list) => list.map(({ id }) => id).join());
const crons = async (session) => (await contexts(session)).map(({ sessionCrons }) => sessionCrons);

test('each kind of task is listed as the client lists it', async () => {
  const launch = '<forked-skill-launch>{"agentId":"a2","description":"/audit all"}</forked-skill-launch>';
  const session = begin().add({ type: 'system', subtype: 'local_command', content: launch });
  session.tool('Bash', { command: 'make', description: 'Build' }, { backgroundTaskId: 'b1' });
  session.tool(
    'Agent',
    { description: 'Count', subagent_type: 'Explore' },
    { status: 'async_launched', agentId: 'a1' },
  );
  session.tool('Monitor', { command: 'tail -f log', description: 'Watch' }, { taskId: 'm1' });
  session.tool('Workflow', {}, { status: 'async_launched', taskId: 'w1', workflowName: 'port', summary: 'Port it' });
  session.tool('TaskUpdate', {}, { taskId: '1' }).tool('Monitor', {}, { taskId: 'm2' }, { isError: true });

  const status = 'running';
  expect(await tasks(session.stop('Started.'))).toEqual([
    [
      { id: 'a2', type: 'subagent', status, description: '/audit all', agent_type: 'general-purpose' },
      { id: 'b1', type: 'shell', status, description: 'Build', command: 'make' },
      { id: 'a1', type: 'subagent', status, description: 'Count', agent_type: 'Explore' },
      { id: 'm1', type: 'monitor', status, description: 'Watch', command: 'tail -f log' },
      { id: 'w1', type: 'workflow', status, description: 'Port it', name: 'port' },
    ],
  ]);
});

test.each([
  ['its notification', (session) => session.user(notice('b1'))],
  [
    'a notification that is only queued',
    (session) => session.records.push({ type: 'queue-operation', operation: 'enqueue', content: notice('b1') }),
  ],
  ['TaskStop', (session) => session.prompt('stop it').tool('TaskStop', { task_id: 'b1' })],
  [
    'its output',
    (session) => session.prompt('look').tool('TaskOutput', { task_id: 'b1' }, { task: { status: 'failed' } }),
  ],
  ['/exit', (session) => session.user('<command-name>/exit</command-name>')],
  ['an upgrade of the client', (session) => session.prompt('back', { version: '2.1.1' })],
])('a task ends with %s', async (_, end) => {
  const session = shell(begin(), 'b1').stop('Started.');
  end(session);
  expect(await taskIds(session.stop('Over.'))).toEqual(['b1', '']);
});

test('a task is found when its result is written before its call', async () => {
  const session = begin().assistant({ type: 'text', text: 'Starting.' }, { id: 'm' });
  session.user([{ type: 'tool_result', tool_use_id: 't' }], { toolUseResult: { backgroundTaskId: 'b1' } });
  session.assistant({ type: 'tool_use', id: 't', name: 'Bash', input: {} }, { id: 'm' });
  expect(await taskIds(session.stop('Started.'))).toEqual(['b1']);
});

test.each(['<status>completed</status>', '<event>[Monitor expired after 5m.]</event>'])(
  'a monitor outlives its events, and ends with %s',
  async (last) => {
    const session = begin().tool('Monitor', {}, { taskId: 'm1' }).stop('Watching.');
    session.user(notice('m1', '<event>step 2 of 9</event>')).stop('On its way.').user(notice('m1', last));
    expect(await taskIds(session.stop('Over.'))).toEqual(['m1', 'm1', '']);
  },
);

describe('/clear', () => {
  const cleared = (start, session_id) =>
    new Session({ start, session_id }).user('<command-name>/clear</command-name>').prompt('Next.');

  test('keeps the work of its process, through any number of files', async () => {
    const first = shell(begin({ start: '2026-11-02T09:00Z', session_id: 'p' }), 'b1').stop('One.');
    const otherProcess = shell(begin({ start: '2026-11-02T09:30Z', session_id: 'q' }), 'b9').stop('Elsewhere.');
    const second = shell(cleared('2026-11-02T10:00Z', 'p'), 'b2').stop('Two.').user(notice('b1')).stop('Built.');
    const third = cleared('2026-11-02T11:00Z', 'p').stop('Three.');
    expect(await taskIds(third, first, otherProcess, second)).toEqual(['b1', 'b9', 'b1,b2', 'b2', 'b2']);
  });

  test('starts with no work if the earlier file is gone', async () => {
    expect(await taskIds(cleared('2026-11-02T10:00Z', 'p').stop('Two.'))).toEqual(['']);
  });
});

test.each([
  ['CronDelete', (session) => session.prompt('drop it').tool('CronDelete', { id: 'c1' })],
  ['its only run', (session) => session.add({ type: 'system', subtype: 'scheduled_task_fire', taskId: 'c1' })],
  [
    'the client',
    (session) => session.add({ type: 'attachment', attachment: { type: 'session_cron_carry', ended: ['c1'] } }),
  ],
])('a cron ends with %s', async (_, end) => {
  const input = { cron: '5 4 * * *', prompt: 'Look.', recurring: false };
  const session = begin().tool('CronCreate', input, { id: 'c1', nextFireAt: 99 }).stop('Set.');
  const cron = { id: 'c1', schedule: '5 4 * * *', recurring: false, prompt: 'Look.', next_fire_at: 99 };
  expect(await crons(end(session).prompt('hi').stop('Over.'))).toEqual([[cron], []]);
});

describe('a wake-up', () => {
  const scheduledFor = Date.parse('2026-11-02T09:06:00Z');
  const wakeup = (session, prompt) =>
    session.tool('ScheduleWakeup', { prompt }, { scheduledFor }, { content: 'Scheduled for 11:06:00.' });

  test('is listed until it fires, with the id that it then turns out to have', async () => {
    const session = wakeup(begin(), '/loop look').stop('Later.');
    session.add({ type: 'system', subtype: 'scheduled_task_fire', taskId: 'w1', cronKind: 'loop' });
    expect(await crons(session.user('look', { turnOrigin: 'scheduled' }).stop('Fine.'))).toEqual([
      [
        {
          id: 'w1',
          schedule: '6 11 * * *',
          recurring: false,
          prompt: '/loop look',
          loop: true,
          next_fire_at: scheduledFor,
        },
      ],
      [],
    ]);
  });

  test('is due its delay after the call, where the client has recorded that time', async () => {
    const session = begin().tool('ScheduleWakeup', {}, { scheduledFor, clampedDelaySeconds: 90 });
    const toolUseId = session.records[1].message.content[0].id;
    const timestamp = '2026-11-02T09:04:10Z';
    session.records.unshift({ type: 'call-started', timestamp, toolUseId, name: 'ScheduleWakeup' });
    const due = Date.parse('2026-11-02T09:05:40Z');
    expect(await crons(session.stop('Later.'))).toMatchObject([[{ next_fire_at: due }]]);
  });

  test('replaces the one before it, and can be cancelled', async () => {
    const session = wakeup(wakeup(begin(), 'first'), 'second').stop('Later.');
    session.prompt('enough').tool('ScheduleWakeup', { stop: true }, { scheduledFor: 0 }).stop('Ended.');
    expect(await crons(session)).toMatchObject([[{ prompt: 'second' }], []]);
  });
});
