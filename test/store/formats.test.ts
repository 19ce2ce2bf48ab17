import { copyFileSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createUser, parseLines, ROOT } from '../support/cli';
import { integrityOf, MIGRATIONS, withDatabase, writeOlderFormat } from '../support/database';
import { conversation } from '../support/session';

const FIXTURES = join(ROOT, 'test/store/fixtures');
const modeOf = (path) => statSync(path).mode & 0o777;

function userWithHistory() {
  const user = createUser();
  user.save(conversation([['Shall I?', 'yes']]));
  return user;
}

// A released format gets a fixture, which is never changed: test/store/fixtures/README.md says how.
test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.db')))('%s opens whole', async (name) => {
  const user = createUser();
  copyFileSync(join(FIXTURES, name), user.env.STOPSCORE_DB);
  const stops = await user.jsonLines(['stops', '--from', '/home/dev/fixture', '--run', 'last']);
  const stored = parseLines(readFileSync(join(FIXTURES, name.replace('.db', '.jsonl')), 'utf8'));
  // A better reader may see another ending.
  expect(stops).toMatchObject(stored.map(({ ending: _, ...stop }) => stop));
  expect(integrityOf(user.env.STOPSCORE_DB)).toBe('ok');
});

test('the current format has a fixture', () => {
  expect(readdirSync(FIXTURES)).toContain(`format-${MIGRATIONS.length}.db`);
});

test('an older format is backed up, privately, and then migrated', async () => {
  const user = userWithHistory();
  const before = await user.jsonLines(['stops']);
  writeOlderFormat(user.env.STOPSCORE_DB, user.path('old.db'), 1);

  expect(await user.json(['ingest', '--db', 'old.db'])).toMatchObject({ files: { read: 0 } });
  expect(await user.jsonLines(['stops', '--db', 'old.db'])).toEqual(before);
  const backup = user.path('old.db.format-1.bak');
  const state = (database) => [
    database.pragma('user_version', { simple: true }),
    database.prepare('SELECT id FROM stops').get(),
  ];
  expect(withDatabase(backup, state)).toEqual([1, { id: before[0].id }]);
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
