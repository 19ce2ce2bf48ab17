import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { Session } from '../support/session';

const text = (text) => ({ type: 'text', text });
const begin = (options) => new Session(options).prompt('Fix the cart.');
const stopsOf = async (session) => (await ingestInto(createUser().save(session))).stops;
const NUDGE = ['[Your previous response had no visible output.]', { isMeta: true, ownNote: true }];

test.each([
  ['a null stop_reason', (session) => session.assistant(text('Done.')), ['Done.']],
  [
    'several blocks',
    (session) => session.assistant(text('One'), { id: 'm' }).assistant(text(' Two\n'), { id: 'm' }),
    ['Two'],
  ],
  [
    'a thought last',
    (session) => session.assistant(text('One'), { id: 'm' }).assistant({ type: 'thinking' }, { id: 'm' }),
    [null],
  ],
  ['a blank block of an old release', (session) => session.assistant(text('(no content)')), [null]],
  [
    'a tool call marked end_turn',
    (session) => session.assistant({ type: 'tool_use', name: 'Read' }, { stop_reason: 'end_turn' }),
    [],
  ],
  [
    'text and a tool call on one line',
    (session) => session.assistant({}, { content: [text('Looking.'), { type: 'tool_use', name: 'Read' }] }),
    [],
  ],
  ['text whose tool call is yet to come', (session) => session.assistant(text('I'), { stop_reason: 'tool_use' }), []],
  ['the token limit', (session) => session.assistant(text('It'), { stop_reason: 'max_tokens' }), []],
  ['Esc while streaming', (session) => session.assistant(text('It'), {}, { isAbortedMidStream: true }), []],
  ['Esc while the hook runs', (session) => session.stop('Done.').interrupt(), ['Done.']],
  ['an API error', (session) => session.apiError(), []],
  ['silence, twice', (session) => session.user(...NUDGE), [null]],
  [
    'silence, once',
    (session) =>
      session
        .assistant({ type: 'thinking' })
        .user(...NUDGE)
        .stop('Done.'),
    ['Done.'],
  ],
  ['a subagent', (session) => session.stop('Counted.', { isSidechain: true }), []],
  [
    'a tool that ends the turn',
    (session) => session.tool('Out', {}).user([{ type: 'tool_result' }], { toolEndsTurn: true }),
    [null],
  ],
])('the stops of a turn with %s', async (_, finish, messages) => {
  expect((await stopsOf(finish(begin()))).map(({ message }) => message)).toEqual(messages);
});

test('stop_hook_active lasts from a block to the next prompt', async () => {
  const context = { type: 'hook_additional_context', hookEvent: 'Stop', content: ['Run the tests.'] };
  const session = begin().stop('One').hook('gate.sh', 'No.').tool('Bash', {}).stop('Two').prompt('ok');
  session.stop('Three').add({ type: 'attachment', attachment: context }).stop('Four');
  expect((await stopsOf(session)).map(({ stopHookActive }) => stopHookActive)).toEqual([false, true, false, true]);
});

test('background work is listed from its start to its notification', async () => {
  const session = begin().tool('Bash', { command: 'make', description: 'Build' }, { backgroundTaskId: 'b1' });
  session.tool('Agent', { description: 'Count' }, { status: 'async_launched', agentId: 'a1' }).stop('Started.');
  session.user('<task-notification>\n<task-id>b1</task-id>\n</task-notification>').stop('Built.');
  session.prompt('stop it').tool('TaskStop', { task_id: 'a1' }).stop('Stopped.');

  const shell = { id: 'b1', type: 'shell', status: 'running', description: 'Build', command: 'make' };
  const agent = { id: 'a1', type: 'subagent', status: 'running', description: 'Count', agent_type: 'general-purpose' };
  expect((await stopsOf(session)).map(({ context }) => context.backgroundTasks)).toEqual([[shell, agent], [agent], []]);
});

test('the project is the folder of the launch, whatever the file is called and wherever the session went', async () => {
  const session = begin({ cwd: 'C:\\Users\\Zoë\\my shop' }).stop('Done.', { cwd: 'C:\\Users\\Zoë\\my shop\\src' });
  expect(await stopsOf(session)).toMatchObject([
    { project: 'C:\\Users\\Zoë\\my shop', context: { cwd: 'C:\\Users\\Zoë\\my shop\\src' } },
  ]);
});

test('unknown records, and known fields of the wrong type, do no harm', async () => {
  const session = begin()
    .add({ type: 'hologram', message: 7 })
    .add({ type: 'user', message: { content: [null, 3] } });
  session
    .add({ type: 'attachment', attachment: 'none' })
    .add({ type: 'system', subtype: 'stop_hook_summary', hookInfos: 1 });
  session.stop('Done.', { cwd: 5, timestamp: {}, version: [], effort: {} }).add({ type: 'hologram' }).prompt('thanks');
  expect(await stopsOf(session)).toMatchObject([
    { message: 'Done.', project: '/home/dev/shop', reply: { text: 'thanks' } },
  ]);
});
