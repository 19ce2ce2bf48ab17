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

test('a gateway that gives every message the same id hides no stop, and adds none', async () => {
  const session = begin();
  const say = (block, reason) => session.assistant(block, { id: 'msg_0', stop_reason: reason });
  const work = () => say({ type: 'tool_use', id: 't', name: 'Read' }).user([{ type: 'tool_result', tool_use_id: 't' }]);
  for (const reason of ['end_turn', null]) {
    work();
    say(text('One more file.'), reason);
    work();
    say(text(`Stopped with ${reason}.`), reason).prompt('go on');
  }
  work();
  say(text('Now the next call.'), 'tool_use').prompt('hello?');
  expect((await stopsOf(session)).map(({ message }) => message)).toEqual([
    'Stopped with end_turn.',
    'Stopped with null.',
  ]);
});

test("a hook's context parts two messages with the same id", async () => {
  const attachment = { type: 'hook_additional_context', hookEvent: 'Stop', content: ['Run the tests.'] };
  const session = begin().assistant(text('One'), { id: 'm' }).add({ type: 'attachment', attachment });
  const stops = await stopsOf(session.assistant(text('Two'), { id: 'm' }));
  expect(stops).toMatchObject([{ sentBack: true }, { stopHookActive: true }]);
});

test('plan mode that Claude enters and leaves within a turn is followed', async () => {
  const mark = (session, type) => session.tool('Plan', {}).add({ type: 'attachment', attachment: { type } });
  const session = mark(begin(), 'plan_mode').stop('Which way?').user('the short one');
  const stops = await stopsOf(mark(session, 'plan_mode_exit').stop('Done.'));
  expect(stops.map(({ context }) => context.permissionMode)).toEqual(['plan', 'default']);
});

test('AskUserQuestion calls are counted at the next stop', async () => {
  const ask = (id) => ({ type: 'tool_use', id, name: 'AskUserQuestion' });
  const session = begin().tool('AskUserQuestion', {}).tool('Read', {}).tool('AskUserQuestion', {}).stop('One');
  session.prompt('ok').stop('Two').prompt('ok').tool('AskUserQuestion', {}, {}, { isError: true }).interrupt();
  session.prompt('neither').assistant({}, { content: [text('Let me ask.'), ask('a')] });
  session.user([{ type: 'tool_result', tool_use_id: 'a' }]).assistant(ask('b'), {}, { isSidechain: true });
  expect((await stopsOf(session.stop('Three'))).map(({ askCalls }) => askCalls)).toEqual([2, 0, 2]);
});

test.each([undefined, 'soon', '1970-01-01T00:00:00Z', '2099-01-01T00:00:00Z'])(
  'a stop with the timestamp %s takes the time of the record before it',
  async (timestamp) => {
    const [stop] = await stopsOf(begin({ start: '2026-03-04T05:06:07Z' }).stop('Done.', { timestamp }));
    expect(stop.time).toBe(Date.parse('2026-03-04T05:06:07Z'));
  },
);

test('a stop has the state of its own moment, whatever is written before the reply', async () => {
  const session = begin().stop('One');
  session.records.push({ type: 'permission-mode', permissionMode: 'acceptEdits' });
  const stops = await stopsOf(session.user('ok').stop('Two'));
  expect(stops.map(({ context }) => context.permissionMode)).toEqual(['default', 'acceptEdits']);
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
