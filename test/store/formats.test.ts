import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createUser, parseLines, ROOT } from '../support/cli';
import { FIXTURES, integrityOf, withDatabase } from '../support/database';
import { conversation } from '../support/session';
import { FIXTURE_HOME, moveHome } from './fixtures/home';

const modeOf = (path) => statSync(path).mode & 0o777;

function userWithHistory() {
  const user = createUser();
  user.save(conversation([['Shall I?', 'yes']]));
  return user;
}

/** A user with a fixture's database. Its one transcript that was left is on disk unless `kept` is false. */
function userWithFixture(name, { sameHome = false, kept = true } = {}) {
  const user = createUser();
  const read = (file) => readFileSync(join(FIXTURES, name, file));
  user.write('stopscore.db', read('stopscore.db'));
  if (sameHome) withDatabase(user.env.STOPSCORE_DB, (database) => moveHome(database, FIXTURE_HOME, user.home));
  if (kept) user.write('.claude/projects/shop/kept.jsonl', read('kept.jsonl'));
  return { user, stored: parseLines(String(read('stops.jsonl'))) };
}

describe.each(readdirSync(FIXTURES).filter((name) => name.startsWith('format-')))('%s', (name) => {
  test.each([
    ['in the home that wrote it', { sameHome: true }],
    ['after the home was renamed', {}],
    ['on a new machine, with no transcript', { kept: false }],
  ])('opens whole %s', async (_, where) => {
    const { user, stored } = userWithFixture(name, where);
    const stops = await user.jsonLines(['stops', '--run', 'last']);
    const lasting = ({ id, timestamp, project, message, verdict, reason }) => [
      id,
      timestamp,
      project,
      message,
      verdict,
      reason,
    ];
    expect(stops.map(lasting)).toEqual(stored.map(lasting));
    expect(stops.slice(0, 5).map(({ reply }) => reply?.kind)).toEqual([
      'yes',
      'no',
      undefined,
      undefined,
      'keep-going',
    ]);
    expect(await user.jsonLines(['runs'])).toMatchObject([{ stops: 7 }, { stops: 7, blocks: 2 }]);
    expect((await user.json(['scoreboard', '--all'])).installs).toHaveLength(1);
    expect((await user.json(['ingest'])).otherSources).toEqual([{ path: expect.stringMatching(/samples$/), stops: 1 }]);
    expect(integrityOf(user.env.STOPSCORE_DB)).toBe('ok');
  });
});

test.each([
  ['in the same home', true],
  ['in a renamed home', false],
])('after an upgrade %s, transcripts on disk are read again by the new rules', async (_, sameHome) => {
  const { user, stored } = userWithFixture('format-4', { sameHome });
  const replyToPush = (stops) => stops.find(({ message }) => message === 'Pushed.').reply;
  expect(replyToPush(stored).text).toContain('ci-monitor-event');
  expect(replyToPush(await user.jsonLines(['stops']))).toBeNull();
  expect(await user.json(['ingest'])).toMatchObject({ files: { read: 0 } });
});

test("an upgrade does not take someone else's vanished folder for the user's former home", async () => {
  const { user } = userWithFixture('format-4', { sameHome: true });
  const move = "UPDATE files SET path = '/mnt/bob/.claude/projects/p/other.jsonl' WHERE path LIKE '%other.jsonl'";
  withDatabase(user.env.STOPSCORE_DB, (database) => database.exec(move));
  expect(await user.json(['ingest'])).toMatchObject({
    stops: 7,
    otherSources: [{ path: '/mnt/bob/.claude/projects' }],
  });
});

test('the current format has a fixture', () => {
  expect(readdirSync(FIXTURES)).toContain(`format-${readdirSync(join(ROOT, 'migrations')).length}`);
});

test('a file is read again after any change of the rules, though it has not changed itself', async () => {
  const user = userWithHistory();
  const before = await user.jsonLines(['stops']);
  const age = "UPDATE files SET rules = 'older', cursor = 'unreadable'; UPDATE stops SET id = 'misread'";
  withDatabase(user.env.STOPSCORE_DB, (database) => database.exec(age));
  expect(await user.jsonLines(['stops'])).toEqual(before);
});

test('an older format is backed up, privately, and then migrated', async () => {
  const { user } = userWithFixture('format-4');
  await user.json(['ingest']);
  const backup = user.path('stopscore.db.format-4.bak');
  const state = (database) => [
    database.pragma('user_version', { simple: true }),
    database.prepare('SELECT count(*) FROM stops').pluck().get(),
  ];
  expect(withDatabase(backup, state)).toEqual([4, 8]);
  expect(modeOf(backup)).toBe(0o600);
});

test.each([
  [
    'of a newer release',
    'newer stopscore',
    (path) => withDatabase(path, (database) => database.pragma('user_version = 999')),
  ],
  [
    'of another program',
    'not a stopscore database',
    (path) => withDatabase(path, (database) => database.pragma('application_id = 0')),
  ],
  ['that is plain text', 'not a stopscore database', (path, user) => user.write(path, 'my notes\n'.repeat(50))],
  ['of one byte', 'not a stopscore database', (path, user) => user.write(path, 'x')],
])('a database %s is refused untouched', async (_, message, change) => {
  const user = userWithHistory();
  await user.json(['ingest']);
  change(user.env.STOPSCORE_DB, user);
  const [bytes, files] = [readFileSync(user.env.STOPSCORE_DB), readdirSync(user.home)];

  expect(await user.run(['stops'])).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(readFileSync(user.env.STOPSCORE_DB).equals(bytes)).toBe(true);
  expect(readdirSync(user.home)).toEqual(files);
});

test("by default the database is in the platform's data folder, for its owner alone", async () => {
  const { database } = await userWithHistory().json(['ingest'], { env: { STOPSCORE_DB: '' } });
  expect(database).toMatch(/(\.local\/share|Application Support)\/stopscore\/stopscore\.db$/);
  expect([modeOf(database), modeOf(join(database, '..'))]).toEqual([0o600, 0o700]);
});
