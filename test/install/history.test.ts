import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../src/store/database';
import { conversation } from '../support/session';
import { SETTINGS, setUp } from './support';

/** Runs the SessionStart hook as the client does: in a process group of its own, until its output closes. */
async function startSession(user, env = {}) {
  const [{ command }] = user.entries(SETTINGS, 'SessionStart');
  const hook = spawn('/bin/sh', ['-c', command], { env: { ...user.env, ...env }, detached: true });
  const isRunning = () =>
    new RegExp(`^ *${hook.pid} +[^Z ]`, 'm').test(
      execFileSync('ps', ['-A', '-o', 'pgid=', '-o', 'stat='], { encoding: 'utf8' }),
    );
  onTestFinished(() => void (isRunning() && process.kill(-hook.pid, 'SIGKILL')));
  let output = '';
  for (const stream of [hook.stdout, hook.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const [status] = await once(hook, 'close');
  const ended = () => expect.poll(isRunning, { timeout: 60_000 }).toBe(false);
  return { status, output, isRunning, ended };
}

const storedStops = async (user, ...flags) => (await user.jsonLines(['stops', ...flags])).map(({ message }) => message);

test('--keep-history adds no Stop hook, and saves the transcripts of today and of each later start', async () => {
  const user = setUp();
  const db = ['--db', 'my history.db'];
  const today = user.save(conversation([['Shall I start?', 'yes']]));
  await user.json(['install', '--keep-history', '--yes', ...db]);
  expect(user.entries()).toEqual([]);
  rmSync(today);

  const later = user.save(conversation([['Shall I go on?', 'yes']]));
  const session = await startSession(user);
  expect(session).toMatchObject({ status: 0, output: '' });
  await session.ended();
  rmSync(later);
  expect((await storedStops(user, ...db)).sort()).toEqual(['Shall I go on?', 'Shall I start?']);
  expect(await user.json(['install', '--keep-history', ...db])).toMatchObject({ changed: false });
});

test('a session does not wait for a busy database', async () => {
  const user = setUp();
  await user.json(['install', '--keep-history', '--yes']);
  const transcript = user.save(conversation([['Shall I go on?', 'yes']]));
  const store = openStore(user.env.STOPSCORE_DB);
  store.exec('BEGIN EXCLUSIVE');
  const session = await startSession(user);
  expect([session.status, session.isRunning()]).toEqual([0, true]);
  store.close();
  await session.ended();
  rmSync(transcript);
  expect(await storedStops(user)).toEqual(['Shall I go on?']);
});

test('once its Node is gone it uses the stopscore on the PATH, and without that it is silent and status says so', async () => {
  const user = setUp();
  await user.json(['install', '--keep-history', '--yes']);
  user.write(SETTINGS, user.read().replace(process.execPath, '/gone/node'));
  const bare = { PATH: '/usr/bin:/bin' };
  const broken = await startSession(user, bare);
  expect(broken).toMatchObject({ status: 0, output: '' });
  await broken.ended();
  const { history } = await user.json(['status'], { env: bare });
  expect(history).toMatchObject({ safe: false, problem: expect.stringContaining('gone') });

  user.script('bin/stopscore', 'echo "$@" >"$HOME/called"');
  await (await startSession(user, { PATH: `${user.path('bin')}:${bare.PATH}` })).ended();
  expect(user.read('called')).toBe(`ingest --db ${user.env.STOPSCORE_DB}\n`);
});

test('uninstall removes it too, and says so, unless it is told to keep it', async () => {
  const user = setUp('{}');
  await user.install(['list.txt', '--keep-history']);
  await user.uninstall(['--keep-history']);
  expect([user.entries().length, user.entries(SETTINGS, 'SessionStart').length]).toEqual([0, 1]);
  expect((await user.uninstall()).stdout).toContain('stops keeping your history');
  expect(user.read()).toBe('{}');
  expect((await user.install(['--keep-history', '--scope', 'local'])).status).toBe(2);
});
