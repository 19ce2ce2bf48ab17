import { appendFileSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { command, NUDGE, SETTINGS, setUp, stopHooks } from '../install/support';
import { Session } from '../support/session';

test('before any hook or transcript, it says so and names the next steps', async () => {
  const { status, stdout } = await setUp().run(['status']);
  expect(status).toBe(0);
  for (const text of ['No Stop hook is on', 'not safe', '30 days', 'install --keep-history'])
    expect(stdout).toContain(text);
});

test('each hook has its own last call, block and source', async () => {
  const user = setUp(stopHooks(command('say done'), command('say done twice')));
  await user.install([user.script('nudge.sh', NUDGE)]);
  user.write('shop/.claude/settings.json', JSON.stringify(stopHooks(command('npm test'))));
  const ranOn = (day, hook, reason?, cwd = user.path('shop')) =>
    new Session({ start: `2026-11-0${day}T09:00:00Z`, cwd }).prompt('Go').stop('Shall I?').hook(hook, reason);
  user.save(
    ranOn(2, user.entries()[2].command, 'Go on'),
    ranOn(3, 'stopscore: nudge.sh'),
    ranOn(4, 'say done twice'),
    ranOn(5, 'npm test', 'Red'),
    ranOn(6, 'npm test', 'Red', user.path('blog')),
  );
  user.write('shop/src/index.js', '');
  const { hooks } = await user.json(['status'], { cwd: user.path('shop/src') });
  expect(
    hooks.map(({ scope, lastRan, lastBlocked }) => [scope, lastRan?.slice(8, 10), lastBlocked?.slice(8, 10)]),
  ).toEqual([
    ['user', undefined, undefined],
    ['user', '04', undefined],
    ['user', '03', '02'],
    ['project', '05', '05'],
  ]);
  expect(hooks.map(({ installed }) => installed?.path)).toEqual([
    undefined,
    undefined,
    user.path('nudge.sh'),
    undefined,
  ]);
});

test('it tells when the installed list is behind its file, and the command that it gives mends that', async () => {
  const user = setUp();
  const state = async (...flags) => (await user.json(['status', ...flags])).hooks[0].installed.list;
  await user.install();
  expect([await state(), await state('--db', 'other.db')]).toEqual(['current', 'unknown']);
  appendFileSync(user.path('list.txt'), 'want me to\n');
  expect(await state()).toBe('behind');
  await user.install([/stopscore install (\S+list\.txt)/.exec((await user.run(['status'])).stdout)[1]]);
  expect(await state()).toBe('current');
  rmSync(user.path('list.txt'));
  expect(await state()).toBe('unreadable');
  await user.install([]);
  expect(await state('--db', 'other.db')).toBe('current');
});

test('a hook that cannot run is not reported as on', async () => {
  const user = setUp();
  await user.install(['list.txt', '--keep-history']);
  const good = JSON.parse(user.read());
  const statusWith = (more) => user.write(SETTINGS, JSON.stringify({ ...good, ...more })) && user.json(['status']);
  expect(await statusWith({})).toMatchObject({ hooks: [{ on: true }], history: { safe: true } });
  expect(await statusWith({ disableAllHooks: true })).toMatchObject({
    hooks: [{ on: false }],
    history: { safe: false },
  });
  expect(await statusWith({ cleanupPeriodDays: 9999, statusLine: 'x.sh' })).toMatchObject({
    hooks: [],
    problems: [expect.stringContaining('statusLine')],
    history: { safe: false },
  });
  rmSync(user.path('.claude/hooks/stopscore-hook.cjs'));
  expect((await statusWith({})).hooks).toMatchObject([{ on: false, problem: expect.stringContaining('is missing') }]);
});

test('the history is safe with a long clean-up period, and not with a hook that fills another database', async () => {
  const user = setUp({ cleanupPeriodDays: 3650 });
  expect((await user.json(['status'])).history).toMatchObject({ safe: true, keeping: false, cleanupPeriodDays: 3650 });
  user.write('shop/.claude/settings.json', '{"cleanupPeriodDays":7}');
  expect((await user.json(['status'], { cwd: user.path('shop') })).history).toMatchObject({
    safe: false,
    cleanupPeriodDays: 7,
  });
  user.write(SETTINGS, '{}');
  await user.install(['--keep-history', '--db', 'other.db']);
  expect((await user.json(['status'])).history).toMatchObject({
    safe: false,
    problem: expect.stringContaining('other.db'),
  });
});

test('for an installed list whose program is gone, it gives the command that mends it', async () => {
  const user = setUp();
  await user.json(['install', '--yes']);
  rmSync(user.path('.claude/hooks'), { recursive: true });
  expect((await user.run(['status'])).stdout).toContain('To mend the installed hook:\n  stopscore install\n');
});
