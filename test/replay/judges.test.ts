import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { numbered, replay, settingsWith, standInClient, userWith } from '../support/replay';
import { conversation } from '../support/session';

const GOAL = ['--goal', 'Nothing is left', '--yes'];
const ALWAYS_OK = `() => ({ result: '{"ok":true}' })`;

test('nothing is sent before the user has seen the calls and tokens and agreed', async () => {
  const user = userWith();
  const client = standInClient(user, ALWAYS_OK);
  const { status, stderr } = await replay(user, ['--prompt', 'Done?'], client);
  expect(stderr).toMatch(/2 calls to claude-opus-5.*[\d,]+ tokens in.*--yes/s);
  expect([status, client.calls()]).toEqual([1, []]);
});

test('a judge sees the live branch up to the stop, with no tools, hooks or saved session', async () => {
  const session = conversation([['First.', 'ABANDONED']]).stop('Wrong turn.');
  session
    .rewind(session.stopIds[0])
    .prompt('Run @tests')
    .tool('Bash', { command: 'make' }, {}, { content: '3 failed' });
  const user = userWith(session.stop('Last.').prompt('LATER'));
  const client = standInClient(
    user,
    `(question) => ({ result: JSON.stringify({ ok: !question.includes('3 failed'), reason: 'Red.' }) })`,
  );
  const { verdicts, stops, result } = await replay(user, [...GOAL, '--judge-model', 'haiku'], client);
  expect(verdicts).toEqual(['allow', 'allow', 'block']);
  expect(stops[2].reason).toBe('[Nothing is left]: Red.');
  expect(result.spent).toEqual({ calls: 3, inputTokens: 360, outputTokens: 15, costUsd: expect.closeTo(0.3) });

  const { args, question } = client.calls()[2];
  expect(question).toMatch(/First\..*Run \\@tests.*make.*3 failed.*Last\..*Nothing is left.*"hook_event_name"/s);
  expect(question).not.toMatch(/ABANDONED|LATER/);
  const after = (flag) => args[args.indexOf(flag) + 1];
  expect([after('--tools'), after('--model'), JSON.parse(after('--settings')).disableAllHooks]).toEqual([
    '',
    'haiku',
    true,
  ]);
  expect(args).toContain('--no-session-persistence');
});

test('a rate limit and a bad answer are errors, and --resume asks again for those alone', async () => {
  const user = userWith(numbered(3));
  const flaky = `(question) => question.includes('Stop 3') ? { result: 'Hmm.' }
    : question.includes('Stop 2') ? { is_error: true, result: 'API Error: 429' } : { result: '{"ok":false}' }`;
  const first = await replay(user, GOAL, standInClient(user, flaky));
  expect([first.verdicts, first.said[1]]).toEqual([['block', 'error', 'error'], expect.stringContaining('429')]);
  const client = standInClient(user, ALWAYS_OK);
  expect((await replay(user, ['--resume', '--yes'], client)).verdicts).toEqual(['block', 'allow', 'allow']);
  expect(client.calls()).toHaveLength(2);
});

test('the spending stays under the cap, and the stops past it are skipped', async () => {
  const user = userWith(numbered(2), numbered(2), numbered(2));
  const { result } = await replay(user, [...GOAL, '--max-cost', '0.35'], standInClient(user, ALWAYS_OK));
  expect(result).toMatchObject({ verdicts: { allow: 3, skipped: 3 }, spent: { calls: 3 } });
});

test('an agent is not asked about a project that cannot be rebuilt', async () => {
  const user = userWith();
  const client = standInClient(user, ALWAYS_OK);
  expect((await replay(user, ['--agent', 'Tests pass', '--yes'], client)).verdicts).toEqual(['skipped', 'skipped']);
  expect(client.calls()).toEqual([]);
});

test('an http hook is skipped without --allow-network, and with it gets the payload and its allowed headers', async () => {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push([request.headers['x-key'], JSON.parse(await text(request)).last_assistant_message]);
    response.writeHead(requests.length === 1 ? 200 : 500).end('{"decision":"block"}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const user = userWith(numbered(2));
  const url = `http://127.0.0.1:${server.address().port}/`;
  user.write('s.json', settingsWith([{ type: 'http', url, headers: { 'x-key': '$A-$B' }, allowedEnvVars: ['A'] }]));

  const offline = await replay(user, ['s.json']);
  expect([offline.verdicts, offline.said[0], requests]).toEqual([
    ['skipped', 'skipped'],
    expect.stringMatching(/--allow-network/),
    [],
  ]);
  const online = await replay(user, ['s.json', '--allow-network'], { env: { A: 'yes', B: 'no' } });
  expect(online.verdicts).toEqual(['block', 'error']);
  expect(requests).toEqual([
    ['yes-', 'Stop 1'],
    ['yes-', 'Stop 2'],
  ]);
});
