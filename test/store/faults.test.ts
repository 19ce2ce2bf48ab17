import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { findSandbox } from '../../src/sandbox';
import { CLI, createUser } from '../support/cli';
import { integrityOf, writeFormat4 } from '../support/database';
import { ingestInto } from '../support/history';
import { conversation } from '../support/session';
import { FIXTURE_HOME } from './fixtures/home';

function userWith(sessions, stopsEach) {
  const user = createUser();
  const pairs = Array.from({ length: stopsEach }, (_, index) => [
    `${'Did it. '.repeat(500)}Shall I do ${index}?`,
    'yes',
  ]);
  user.save(...Array.from({ length: sessions }, () => conversation(pairs)));
  return {
    user,
    database: user.env.STOPSCORE_DB,
    historyIn: (path) => ingestInto(user.path('.claude/projects'), path),
  };
}

/** Kills a command at seeded moments, spread over the time that it takes to finish. */
async function killAtRandom(user, args, { kills, before = () => {}, after }) {
  before();
  const start = performance.now();
  await user.json(args);
  const duration = performance.now() - start;

  let killed = 0;
  for (const moment of fc.sample(fc.noBias(fc.nat(1000)), { seed: 9, numRuns: 20 * kills })) {
    before();
    const { child, done } = user.start(args);
    await sleep((duration * (200 + 0.8 * moment)) / 1000);
    child.kill('SIGKILL');
    if ((await done).signal === 'SIGKILL') killed++;
    await after();
    if (killed === kills) return;
  }
  expect.fail(`Only ${killed} of ${kills} kills hit a running command.`);
}

test('kill -9 during ingest, 80 times, leaves a sound database that ends up the same', async () => {
  const { user, database, historyIn } = userWith(6, 40);
  const { stops } = await historyIn(':memory:');
  await killAtRandom(user, ['ingest'], {
    kills: 80,
    before: () => rmSync(database, { force: true }),
    async after() {
      expect(integrityOf(database)).toBe('ok');
      expect(isDeepStrictEqual((await historyIn(database)).stops, stops)).toBe(true);
    },
  });
});

test('kill -9 during a migration, 60 times, leaves a sound database that ends up the same', async () => {
  const user = createUser();
  const database = user.env.STOPSCORE_DB;
  const historyIn = (path) => ingestInto(FIXTURE_HOME, path);
  for (const name of ['old.db', 'whole.db']) writeFormat4(user.path(name), 300);
  const { stops } = await historyIn(user.path('whole.db'));
  expect(stops).toHaveLength(308);
  await killAtRandom(user, ['ingest'], {
    kills: 60,
    before: () => copyFileSync(user.path('old.db'), database),
    async after() {
      expect(integrityOf(database)).toBe('ok');
      expect(isDeepStrictEqual((await historyIn(database)).stops, stops)).toBe(true);
    },
  });
});

test('kill -9 during replay, 60 times, leaves no hook running and no pile of scratch folders', async () => {
  const { user, database } = userWith(3, 4);
  const marker = `stopscore-hook-${process.pid}`;
  const hook = `sh -c 'sleep 30; : ${marker}' >/dev/null 2>&1 & grep -q 'do [02]?' && exit 2; exit 0`;
  const replay = ['replay', '--all', '--command', hook, ...('problem' in findSandbox() ? ['--no-sandbox'] : [])];
  await killAtRandom(user, replay, { kills: 60, after: () => expect(integrityOf(database)).toBe('ok') });

  const hooksLeft = () => spawnSync('ps', ['-A', '-o', 'args'], { encoding: 'utf8' }).stdout.includes(marker);
  await vi.waitFor(() => expect(hooksLeft()).toBe(false), { timeout: 10_000 });
  expect(await user.json(replay)).toMatchObject({ verdicts: { block: 6, allow: 6, error: 0 } });
  expect(readdirSync(user.env.TMPDIR)).toEqual([]);
});

test('a full disk is named, loses nothing, and the next run ends up the same', async () => {
  const { user, database, historyIn } = userWith(1, 5);
  const before = await user.jsonLines(['stops']);
  const added = user.save(conversation(Array(900).fill(['Done. '.repeat(900), 'thanks'])));

  // A limit on the size of files fails a write as a full disk does, and needs no privileges.
  const limited = ['-c', 'ulimit -f 2000; exec "$@"', 'sh', process.execPath, CLI, 'ingest'];
  const { status, stderr } = spawnSync('sh', limited, { env: user.env, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^stopscore: .*disk may be full.*\n$/)]);
  expect(integrityOf(database)).toBe('ok');

  copyFileSync(added, user.path('aside'));
  rmSync(added);
  expect(await user.jsonLines(['stops'])).toEqual(before);
  copyFileSync(user.path('aside'), added);
  expect(await historyIn(database)).toEqual(await historyIn(':memory:'));
});

test('four commands at once on a new database all succeed, and it ends up the same', async () => {
  const { user, database, historyIn } = userWith(20, 30);
  for (let round = 0; round < 3; round++) {
    rmSync(database, { force: true });
    const commands = [['ingest'], ['scoreboard'], ['replay', '--all'], ['stops']];
    const results = await Promise.all(commands.map((args) => user.jsonLines(args)));
    expect([results[0][0].stops, results[1][0].total.stops, results[2][0].stops, results[3].length]).toEqual(
      Array(4).fill(600),
    );
    expect(integrityOf(database)).toBe('ok');
  }
  expect(await historyIn(database)).toEqual(await historyIn(':memory:'));
});
