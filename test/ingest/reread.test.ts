import { rmSync } from 'node:fs';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { conversation } from '../support/session';

const PHRASES = 'phrases:\n  keep-going: [giddy up]\n';

function setUp() {
  const user = createUser();
  const transcript = user.save(
    conversation([
      ['Tests pass. Want me to commit?', 'commit'],
      ['Committed.', 'Giddy up!'],
    ]),
  );
  const readings = async (args = [], options = {}) =>
    (await user.jsonLines(['stops', ...args], options)).map(({ ending, reply }) => `${ending} ${reply.kind}`);
  return { user, transcript, readings };
}

test('stored replies follow the phrases as they come and go, also without their transcript', async () => {
  const { user, transcript, readings } = setUp();
  expect(await readings()).toEqual(['offer yes', 'done other']);
  rmSync(transcript);

  const config = user.write('phrases.yaml', PHRASES);
  expect(await readings(['--config', config])).toEqual(['offer yes', 'done keep-going']);
  expect(await readings()).toEqual(['offer yes', 'done other']);
  expect(await readings([], { env: { STOPSCORE_CONFIG: config } })).toEqual(['offer yes', 'done keep-going']);
});

test('what an earlier reader stored is read again', async () => {
  const { user, transcript, readings } = setUp();
  await readings();
  rmSync(transcript);
  const store = new Database(user.env.STOPSCORE_DB);
  store.exec("UPDATE endings SET ending = 'waiting'; UPDATE kinds SET kind = 'no'");
  expect(await readings()).toEqual(['waiting no', 'waiting no']);

  store.exec("UPDATE meta SET value = 'earlier'").close();
  expect(await readings()).toEqual(['offer yes', 'done other']);
});

test('a bad or missing config file is named, and changes nothing', async () => {
  const { user, readings } = setUp();
  await readings(['--config', user.write('good.yaml', PHRASES)]);
  user.write('bad.yaml', 'phrases:\n  onward: [giddy up]\n');
  for (const name of ['bad.yaml', 'missing.yaml']) {
    expect(await user.run(['stops', '--config', name])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(name),
    });
  }
  const store = new Database(user.env.STOPSCORE_DB, { readonly: true });
  expect(store.prepare('SELECT kind FROM kinds').pluck().all()).toContain('keep-going');
  store.close();
});
