import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { payloadText } from '../../src/hooks/payload';
import { openStore } from '../../src/store/database';
import { listStops } from '../../src/store/stops';
import { CLI, createUser, parseLines } from '../support/cli';
import { replay, settingsWith, userWith } from '../support/replay';
import { conversation } from '../support/session';
import { clientBin, corpus, readSharedLines, shared } from './material';

const rows = readSharedLines('recordings/verdicts.jsonl');
const expected = ({ name, observed, error }) =>
  observed === 'block' ? 'block' : error || name === 'prompt-timeout' ? 'error' : 'allow';
/** These name a scratch path, or were clipped when they were recorded. */
const REASON_DIFFERS = /^(huge-|exec-form-expansion|tilde-and-project-dir)/;

function userFor(row, hooks = row.hooks) {
  const user = userWith(conversation([['x'.repeat(row.lastAssistantMessageChars ?? 10), 'yes']]));
  user.write('settings.json', JSON.stringify({ hooks: { Stop: hooks } }));
  return user;
}

function expectRow(row, [stop]) {
  expect(stop.verdict).toBe(expected(row));
  if (row.observed === 'block' && !REASON_DIFFERS.test(row.name)) expect(stop.reason).toBe(row.reason);
}

/** Runs the CLI where the real client reaches only a scripted model. `after` is a shell line to run there too. */
function withClient(user, script, args, after = ':') {
  const line = `"$@" >&2; ${after}`;
  const flags = ['--from', user.path('.claude'), '--db', user.env.STOPSCORE_DB, '--yes'];
  const command = ['sh', '-c', line, 'sh', process.execPath, CLI, 'replay', ...args, ...flags];
  return execFileSync(shared('client-mock/run'), [user.write('mock.json', JSON.stringify(script)), ...command], {
    cwd: user.home,
    env: { PATH: `${clientBin()}:${process.env.PATH}` },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'ignore'],
  });
}

describe('the verdict is that of the real client', () => {
  test.each(rows.filter(({ mock }) => !mock))('for the command hook $name', async (row) => {
    expectRow(row, (await replay(userFor(row), ['settings.json'])).stops);
  });

  test.each(rows.filter(({ mock }) => mock?.http))('for the hook $name', async (row) => {
    const [{ status = 200, body, delay = 0 }] = row.mock.http;
    const server = createServer((_, response) => setTimeout(() => response.writeHead(status).end(body), delay));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const hooks = JSON.parse(JSON.stringify(row.hooks).replace('8787', server.address().port));
    expectRow(row, (await replay(userFor(row, hooks), ['settings.json', '--allow-network'])).stops);
  });

  test.each(rows.filter(({ mock }) => mock?.judge))('for the hook $name, asked through that client', async (row) => {
    const user = userFor(row);
    withClient(user, row.mock, ['settings.json']);
    expectRow(row, await user.jsonLines(['stops', '--run', 'last']));
  });
});

test('through the real client a judge has no tools, runs no hooks, attaches no file and saves no session', () => {
  const user = createUser();
  user.save(conversation([[`See @${user.write('today.txt', 'WRITTEN-TODAY')} for more.`, 'SAID-LATER']]));
  const hook = user.write('live.json', settingsWith([{ type: 'command', command: 'touch "$HOME/hook-ran"' }]));
  const wrapper = user.script('bin/with-hook', `mkdir -p ~/.claude; cp '${hook}' ~/.claude/settings.json; "$@"`);
  const flags = ['--from', user.path('.claude'), '--db', user.env.STOPSCORE_DB, '--yes', '--goal', 'Done'];
  const line = `"$@" >&2; cat ~/requests.jsonl; find ~ -name hook-ran -o -path '*/projects/*.jsonl'`;
  const { stdout } = spawnSync(
    shared('client-mock/run'),
    [user.write('mock.json', '{}'), wrapper, 'sh', '-c', line, 'sh', process.execPath, CLI, 'replay', ...flags],
    { cwd: user.home, env: { PATH: `${clientBin()}:${process.env.PATH}` }, encoding: 'utf8' },
  );
  const requests = parseLines(stdout).filter(({ lane }) => lane !== 'other');
  expect(requests.map(({ lane, body }) => [lane, body.tools])).toEqual([['judge', []]]);
  expect(stdout).toContain('for more.');
  expect(stdout).not.toMatch(/WRITTEN-TODAY|SAID-LATER/);
});

test('through the real client an agent reads the project as it was, and not as it is', async () => {
  const user = createUser();
  const live = user.write('shop/price.txt', 'OLD-PRICE');
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
      cwd: user.path('shop'),
      env: { ...user.env, GIT_COMMITTER_DATE: '2026-11-01T09:00:00Z', GIT_AUTHOR_DATE: '2026-11-01T09:00:00Z' },
    });
  for (const args of [
    ['init', '-qb', 'main'],
    ['add', '.'],
    ['commit', '-qm', 'Start'],
  ])
    git(...args);
  user.write(live, 'NEW-PRICE');
  user.save(conversation([['Done.', 'thanks']], { cwd: user.path('shop') }));
  const read = (path) => ({ blocks: [{ type: 'tool_use', name: 'Read', input: { file_path: path } }] });
  const answer = { blocks: [{ type: 'text', text: '{"ok":false,"reason":"Too cheap."}' }] };
  const script = { side: [read('price.txt'), read(live), answer] };
  const log = withClient(user, script, ['--agent', 'The price is right'], 'cat ~/requests.jsonl');
  expect(
    parseLines(log)
      .at(-1)
      .body.tools.map(({ name }) => name)
      .sort(),
  ).toEqual(['Glob', 'Grep', 'Read']);
  expect(log).toContain('OLD-PRICE');
  expect(log).not.toContain('NEW-PRICE');
  expect(await user.jsonLines(['stops', '--run', 'last'])).toMatchObject([{ verdict: 'block' }]);
});

test.each(['chat', 'cron', 'background-bash', 'print-agent-flag', 'cwd-change', 'block-exit2'])(
  'stdin is byte for byte what the client sent in the recording %s',
  async (name) => {
    const user = createUser();
    const source = shared('recordings', name, 'projects');
    await user.run(['ingest', '--from', source]);
    const sent = readFileSync(shared('recordings', name, 'hook-calls.jsonl'), 'utf8');
    const stops = listStops(openStore(user.env.STOPSCORE_DB), { sources: [source] });
    const transcriptPath = parseLines(sent)[0].transcript_path;
    expect(stops.map((stop) => payloadText(stop, { transcriptPath })).join('')).toBe(sent);
  },
);

test('on the real corpus a script gets, stop for stop, the verdict of piping the payload into it', async () => {
  const user = createUser();
  const [script, from] = [shared('seeds/keep-going.sh'), ['--from', corpus()]];
  await user.json(['replay', script, '--all', ...from]);
  const replayed = await user.jsonLines(['stops', '--run', 'last', ...from]);
  const byHand = listStops(openStore(user.env.STOPSCORE_DB), { sources: [corpus()] }).map((stop) => {
    const { status } = spawnSync(script, { input: payloadText(stop, { transcriptPath: '' }) });
    return [stop.id, { 0: 'allow', 2: 'block' }[status]];
  });
  expect(byHand.length).toBeGreaterThan(1349);
  expect(replayed.map(({ id, verdict }) => [id, verdict])).toEqual(byHand);
}, 900_000);
