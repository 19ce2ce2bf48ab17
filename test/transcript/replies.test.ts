import { describe, expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { ingestInto } from '../support/history';
import { conversation, Session } from '../support/session';

const text = (text) => ({ type: 'text', text });
const FROM_APP = { origin: { kind: 'human' }, promptSource: 'sdk' };
const command = (name, args = '') =>
  `<command-name>/${name}</command-name><command-message>${name}</command-message><command-args>${args}</command-args>`;
const asked = (options) => new Session(options).prompt('Fix the cart.').stop('Shall I go on?');
const read = (...sessions) => {
  const user = createUser();
  user.save(...sessions);
  return ingestInto(user.path('.claude'));
};
const replies = async (...sessions) => (await read(...sessions)).stops.map(({ reply }) => reply?.text ?? null);

describe("a machine's message is never a reply", () => {
  test.each([
    ['a task notification', '<task-notification>\n<task-id>b1</task-id></task-notification>', {}],
    ['hook feedback', 'Stop hook feedback:\nkeep going', { isMeta: true }],
    ['hook feedback of release 1.0', 'Stop hook feedback:\n- [gate.sh]: keep going', {}],
    ['the nudge on resume', 'Continue from where you left off.', { isMeta: true }],
    ['a teammate', '<teammate-message teammate_id="a">yes</teammate-message>', {}],
    ['a scheduled prompt', 'continue', { isMeta: true, turnOrigin: 'scheduled' }],
    ['an event of the desktop app', '<ci-monitor-event>lint failed</ci-monitor-event>', FROM_APP],
    ['an event with advice after it', '<side-sessions-event id="2">done</side-sessions-event>\nCheck it.', {}],
    ['an event behind a reminder', '<system-reminder>x</system-reminder>\n<agent-message>ok</agent-message>', {}],
    ['an event of an unknown kind', '<review-comment by="bot">\nRename it.\n</review-comment>', FROM_APP],
    ['a peer', 'continue', { origin: { kind: 'peer' } }],
    ['a headless prompt', 'continue', { entrypoint: 'sdk-cli', promptSource: 'sdk' }],
    ['a plan handed on', 'Implement the following plan:\n# Cart', {}],
    ['a summary without its flag', 'This session is being continued from a previous conversation.', {}],
    ['a wrapper alone', '<ide_opened_file>cart.js</ide_opened_file>', {}],
    ['shell input', '<bash-input>ls</bash-input>', {}],
  ])('%s', async (_, content, extra) => {
    const { stops, prompts } = await read(asked().user(content, extra).stop('Done.').prompt('thanks'));
    expect(stops.map(({ reply }) => reply?.text ?? null)).toEqual([null, 'thanks']);
    expect(prompts.map(({ text }) => text)).toEqual(['Fix the cart.', 'thanks']);
  });
});

test.each([
  ['in an IDE', [text('<ide_selection>a</ide_selection>'), text('yes')], 'yes'],
  ['after an instruction of an app', '<system_instruction>x</system_instruction>\n\nyes', 'yes'],
  ['as pasted HTML', '<div>this is wrong</div>', '<div>this is wrong</div>'],
  [
    'below a pasted component',
    '<buy-button>Buy</buy-button> is too small',
    '<buy-button>Buy</buy-button> is too small',
  ],
  ['as a picture alone', [{ type: 'image', source: { data: 'A'.repeat(300_000) } }], '[Image]'],
  ['beside a large picture', [text('é "yes"'), { type: 'image', source: { data: 'A'.repeat(300_000) } }], 'é "yes"'],
  [
    'as a custom command',
    '<command-message>ship</command-message>\n<command-name>/ship</command-name>\n<command-args>now</command-args>',
    '/ship now',
  ],
  ['with a raw line separator', 'yes\u2028please', 'yes\u2028please'],
  ['with half an emoji', 'yes \ud83d', 'yes \ufffd'],
])('a reply typed %s is found', async (_, content, expected) => {
  const session = asked({ entrypoint: 'claude-vscode' }).prompt(content, { promptSource: 'sdk' });
  expect(await replies(session)).toEqual([expected]);
});

test('a custom command counts when its name comes first, and a built-in one is passed over', async () => {
  const session = asked().user(command('model')).user('<local-command-stdout>Set</local-command-stdout>');
  session
    .user(command('ship'))
    .user([text('Ship it.')], { isMeta: true })
    .stop('Shipped.');
  expect(await replies(session)).toEqual(['/ship', null]);
});

test('an event that a person pasted into the terminal is theirs', async () => {
  const pasted = '<ci-monitor-event>lint failed</ci-monitor-event> what is this?';
  expect(await replies(asked().prompt(pasted, { promptSource: 'typed' }))).toEqual([pasted]);
});

test('/plan is a reply only with text that Claude answers', async () => {
  const output = '<local-command-stdout>Plan mode is on</local-command-stdout>';
  const session = asked().user(command('plan', 'add a coupon')).user(output).stop('Here is the plan.');
  session.user(command('plan')).user(output).user(command('plan', 'open')).user(output).prompt('yes').stop('Done.');
  const { stops, prompts } = await read(session);
  expect(prompts.map(({ text }) => text)).toEqual(['Fix the cart.', '/plan add a coupon', 'yes']);
  expect(stops.map(({ reply }) => reply?.text)).toEqual(['/plan add a coupon', 'yes', undefined]);
  expect(stops.map(({ context }) => context.permissionMode)).toEqual(['default', 'plan', 'default']);
});

test('a reply reaches its stop across an exit and the message that a resume inserts', async () => {
  const session = asked().add({ type: 'progress' }).user(command('exit'));
  session.assistant(text('No response requested.'), { model: '<synthetic>' }).add({ type: 'progress' });
  expect(await replies(session.prompt('yes'))).toEqual(['yes']);
});

test.each([
  ["a hook's summary", (session) => session.hook('notify.sh')],
  ['the notice of a retry', (session) => session.add({ type: 'system', subtype: 'api_error' })],
  ['a record that was never written', (session) => session.rewind('never-written')],
])('a reply is found below %s that is not linked to the stop', async (_, add) => {
  const session = asked();
  expect(await replies(add(session.rewind(session.records[0].uuid)).prompt('yes'))).toEqual(['yes']);
});

test('a rewind to a record that was never written goes to the same stop', async () => {
  const session = asked().rewind('never-written').prompt('no').stop('Stopping.');
  expect(await replies(session.rewind('never-written').prompt('yes'))).toEqual(['yes', null]);
});

test('parents that form a circle end in file order', async () => {
  const session = asked().add({ type: 'progress', uuid: 'a', parentUuid: 'b' }).add({ type: 'progress', uuid: 'b' });
  expect(await replies(session.prompt('yes'))).toEqual(['yes']);
});

test('after a rewind the latest prompt is the reply, and the abandoned branch ends without one', async () => {
  const session = asked().prompt('no').stop('Stopping.');
  session.rewind(session.stopIds[0]).prompt('yes').stop('Done.');
  expect(await replies(session)).toEqual(['yes', null, null]);
});

test.each([
  ['that is in the file', (session) => session.parent],
  ['that is missing', () => 'never-written'],
])('a reply reaches its stop across a compaction with a parent %s', async (_, parentOf) => {
  const session = asked();
  session.add({ type: 'system', subtype: 'compact_boundary', parentUuid: null, logicalParentUuid: parentOf(session) });
  expect(await replies(session.user('Summary', { isCompactSummary: true }).prompt('yes'))).toEqual(['yes']);
});

test('a record of an unknown type is followed, also where it names its type first', async () => {
  const session = asked().add({ type: 'hologram' }).prompt('yes');
  session.records[2] = { type: 'hologram', ...session.records[2] };
  expect(await replies(session)).toEqual(['yes']);
});

test('a record that is written before its parent is still followed', async () => {
  const session = asked().add({ type: 'progress' }).add({ type: 'system' }).prompt('yes');
  const [first, stop, progress, system, reply] = session.records;
  session.records = [first, progress, stop, reply, system];
  expect(await replies(session)).toEqual(['yes']);
});

test.each([
  ['error', (session) => session.apiError('You have hit your limit')],
  ['interrupt', (session) => session.assistant(text('Let me')).interrupt()],
  ['stall', (session) => session.tool('Read', {})],
])('"continue" after an %s is a prompt, but answers no stop', async (follows, breakOff) => {
  const { stops, prompts } = await read(breakOff(new Session().prompt('Fix the cart.')).prompt('continue'));
  expect(stops).toEqual([]);
  expect(prompts[1]).toMatchObject({ follows, stopId: null, kind: 'keep-going' });
});

test('what was typed before the stop is a prompt, but no reply', async () => {
  const session = new Session().prompt('Fix the cart.').tool('Read', {});
  session.add({ type: 'attachment', attachment: { type: 'queued_command', commandMode: 'prompt', prompt: 'and tea' } });
  const { stops, prompts } = await read(session.stop('Done.').prompt('and mugs', { promptSource: 'queued' }));
  expect(stops[0].reply).toBeNull();
  expect(prompts.map(({ follows }) => follows)).toEqual(['start', 'queued', 'queued']);
});

describe('a queued prompt', () => {
  const enqueue = (session, content, time) =>
    session.records.push({ type: 'queue-operation', operation: 'enqueue', timestamp: new Date(time), content });

  test.each([
    ['its own time', (_, __, sentAtMs) => ({ sentAtMs })],
    ["the queue's record", (session, words, time) => void enqueue(session, words, time)],
  ])('is a reply if it was typed while a slow hook ran, going by %s', async (_, queue) => {
    const session = new Session().prompt('Fix the cart.');
    for (const [words, secondsAfterStop] of [
      ['and the mugs', -5],
      ['yes', 5],
    ]) {
      const typedAt = session.time + 1000 * secondsAfterStop;
      const fields = queue(session.stop('Shall I go on?'), words, typedAt);
      session
        .wait(20)
        .hook('slow.sh')
        .prompt(words, { promptSource: 'queued', ...fields });
    }
    const { stops, prompts } = await read(
      session.prompt('all of it', { promptSource: 'queued', sentAtMs: session.time }),
    );
    expect(stops.map(({ reply }) => reply?.text)).toEqual([undefined, 'yes']);
    expect(prompts.map(({ follows }) => follows)).toEqual(['start', 'queued', 'stop', 'queued']);
  });

  test('counts without a uuid, and once in all copies of the session', async () => {
    const session = new Session().prompt('Fix the cart.').tool('Read', {});
    for (const prompt of ['and tea', 'and mugs']) {
      const attachment = { type: 'queued_command', commandMode: 'prompt', prompt };
      session.records.push({ type: 'attachment', timestamp: new Date(session.time), attachment });
    }
    const copy = Object.assign(new Session(), { records: session.stop('Done.').records });
    const { prompts } = await read(session, copy);
    expect(prompts.map(({ text }) => text).sort()).toEqual(['Fix the cart.', 'and mugs', 'and tea']);
  });
});

test('a stop is answered when the client overrode the block', async () => {
  const warning = { type: 'system', subtype: 'informational', content: 'A hook blocked the turn from ending 9 times' };
  const { stops } = await read(
    asked().hook('gate.sh', 'No.').stop('Still no.').hook('gate.sh', 'No.').add(warning).prompt('ok'),
  );
  expect(stops).toMatchObject([
    { sentBack: true, stopHookActive: false, reply: null },
    { sentBack: false, stopHookActive: true, reply: { text: 'ok' } },
  ]);
});

describe('copies count once', () => {
  function copyOf(original, id, change = () => ({})) {
    const copy = new Session({ id, start: '2026-11-03T09:00:00Z' }).rewind(original.parent);
    copy.records = original.records.map((record) => ({ ...record, sessionId: id, ...change(record) }));
    return copy;
  }

  test.each([
    ['a later time', () => ({ timestamp: '2026-11-03T08:00:00Z' }), 'b'],
    ['the mark of a fork', ({ type }) => (type === 'assistant' ? { requestSessionId: 'b' } : {}), 'b'],
    ['nothing to tell them apart', () => ({}), 'a'],
  ])('with %s', async (_, change, winner) => {
    const original = conversation([['One?', 'yes'], ['Two?']], { id: 'b' });
    const { stops, prompts } = await read(original, copyOf(original, 'a', change).prompt('no'));
    expect(stops.map(({ sessionId, reply }) => [sessionId, reply.text])).toEqual([
      [winner, 'yes'],
      [winner, 'no'],
    ]);
    expect(prompts).toHaveLength(3);
  });

  test('within one file', async () => {
    const session = conversation([['One?', 'yes']]);
    session.records.push(...session.records, { ...session.records[2], uuid: 'written-again' });
    const { stops, prompts } = await read(session);
    expect([stops.length, prompts.length]).toEqual([1, 2]);
  });
});

test('a prompt whose parent is in another file answers the stop there', async () => {
  const first = asked().add({ type: 'progress' });
  const second = new Session({ start: '2026-11-03T09:00:00Z' }).rewind(first.parent).prompt('yes');
  const { stops } = await read(first, second);
  expect(stops[0].reply).toMatchObject({ text: 'yes', kind: 'yes' });
});
