import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { openStore } from '../../src/store/database';
import { findForgettable, forget } from '../../src/store/forget';
import { createUser } from '../support/cli';
import { withDatabase } from '../support/database';
import { storeRun } from '../support/runs';
import { conversation, Session } from '../support/session';

function twoProjects() {
  const user = createUser();
  const secret = new Session({ cwd: '/SECRET/Äcme' }).prompt('SECRET task');
  secret.tool('Bash', { command: 'serve SECRET' }, { backgroundTaskId: 'b1' }).stop('SECRET done. Shall I go on?');
  secret.hook('gate.sh', 'SECRET reason').stop('Shall I add SECRET?').prompt('yes SECRET').stop('SECRET end');
  const path = user.save(secret, conversation([['Shall I do the shop?', 'yes']], { start: '2026-12-01T09:00Z' }));
  const neverUsed = new Session({ cwd: '/SECRET/Äcme' }).add({ type: 'system', subtype: 'informational' });
  user.save(neverUsed);
  const holdsSecret = () => readFileSync(user.env.STOPSCORE_DB).includes('SECRET');
  const messages = async () => (await user.jsonLines(['stops'])).map(({ message }) => message);
  return { user, secret, path, holdsSecret, messages };
}

test.each([
  ['project', ['--project', 'äcme']],
  ['date', ['--until', '2026-11-30']],
])('forgetting by %s leaves no byte of the text, and no later ingest brings it back', async (_, selection) => {
  const { user, secret, path, holdsSecret, messages } = twoProjects();
  await user.json(['replay', '--all', '--no-sandbox', '--command', 'cat >&2; exit 2']);
  await user.json(['replay', '--all', '--project', 'SECRET']);
  const backup = user.write('stopscore.db.format-1.bak', 'SECRET');
  expect(holdsSecret()).toBe(true);

  expect(await user.json(['forget', ...selection, '--yes'])).toEqual({ stops: 3, prompts: 2 });
  expect([holdsSecret(), existsSync(backup)]).toEqual([false, false]);

  user.save(secret.add({ type: 'progress' }));
  expect(await messages()).toEqual(['Shall I do the shop?']);
  renameSync(path, `${path}.moved.jsonl`);
  expect(await messages()).toEqual(['Shall I do the shop?']);
  expect(holdsSecret()).toBe(false);
});

test.each([
  ['a selection', ['--yes'], 2, 'Say what to forget'],
  ['a name after --project', ['--project', '', '--until', '2027-01-01', '--yes'], 2, 'cannot be empty'],
  ['consent', ['--all'], 1, 'pass --yes'],
])('without %s nothing is deleted', async (_, args, status, message) => {
  const { user, messages } = twoProjects();
  expect(await user.run(['forget', ...args])).toMatchObject({ status, stderr: expect.stringContaining(message) });
  expect(await messages()).toHaveLength(4);
});

test('forgetting all of one source leaves the others alone', async () => {
  const { user, messages } = twoProjects();
  user.write('samples/a.jsonl', conversation([['Sample.']]).text());
  await messages();
  expect(await user.json(['forget', '--all', '--yes', '--from', 'samples'])).toEqual({ stops: 1, prompts: 1 });
  expect(await messages()).toHaveLength(4);
});

test.each([[['--all']], [['--project', 'äcme']]])('without --from, %j reaches every source', async (selection) => {
  const { user, holdsSecret } = twoProjects();
  renameSync(user.path('.claude'), user.path('laptop'));
  await user.json(['ingest', '--from', 'laptop']);
  expect((await user.json(['forget', ...selection, '--yes'])).stops).toBeGreaterThanOrEqual(3);
  expect(await user.json(['ingest', '--from', 'laptop'])).toMatchObject({ files: { read: 0 } });
  expect(holdsSecret()).toBe(false);
});

describe('--project', () => {
  const PROJECTS = ['~/api', '~/api/web', '~/rapid-ui', '~/capital', '~/blog.io', '~', '/acme/app', '/globex/app'];

  function setUp() {
    const user = createUser();
    user.save(...PROJECTS.map((project) => conversation([[project]], { cwd: project.replace('~', user.home) })));
    mkdirSync(user.path('api'));
    const deleted = async () => {
      const left = (await user.jsonLines(['stops'])).map(({ message }) => message);
      return PROJECTS.filter((project) => !left.includes(project));
    };
    return { user, deleted };
  }

  test.each([
    ['api', '.', ['~/api', '~/api/web']],
    ['HOME/api/', '.', ['~/api', '~/api/web']],
    ['.', 'api', ['~/api', '~/api/web']],
    ['../capital', 'api', ['~/capital']],
    ['web', '.', ['~/api/web']],
    ['acme/app', '.', ['/acme/app']],
    ['.', '.', ['~']],
  ])('"%s" in the folder "%s" deletes %j', async (typed, cwd, expected) => {
    const { user, deleted } = setUp();
    await user.json(['forget', '--project', typed.replace('HOME', user.home), '--yes'], { cwd: user.path(cwd) });
    expect(await deleted()).toEqual(expected);
  });

  test.each([
    ['app', 2, /could mean 2 projects.*\n {2}\/acme\/app\n {2}\/globex\/app/],
    ['/', 2, /is no project/],
    ['/acme', 2, /is no project.*\n {2}\/acme\/app\n$/],
    ['rapid', 0, /No project matches "rapid"\. The nearest:\n.*rapid-ui\n/],
  ])('"%s" deletes nothing, even with --yes', async (typed, status, message) => {
    const { user, deleted } = setUp();
    const result = await user.run(['forget', '--project', typed, '--yes']);
    expect(result).toMatchObject({ status, stderr: expect.stringMatching(message) });
    expect(await deleted()).toEqual([]);
  });

  test('may be given several times', async () => {
    const { user, deleted } = setUp();
    await user.json(['forget', '--project', 'capital', '--project', 'blog.io', '--yes']);
    expect(await deleted()).toEqual(['~/capital', '~/blog.io']);
  });

  test('the question lists the projects', async () => {
    const { user } = setUp();
    const { stderr } = await user.run(['forget', '--project', 'api']);
    expect(stderr).toContain(`of 2 projects:\n  ${user.home}/api\n  ${user.home}/api/web\nDelete them`);
  });
});

test('later stops of the session keep no quote of what was forgotten', async () => {
  const user = createUser();
  const session = new Session().prompt('SECRET task');
  session.tool('Bash', { command: 'serve SECRET' }, { backgroundTaskId: 'b1' }).stop('SECRET done.');
  session
    .wait(3 * 86_400)
    .prompt('Next.')
    .stop('Later.')
    .hook('gate.sh', 'You asked for SECRET.')
    .stop('Last.');
  const path = user.save(session);
  const quoting = ['replay', '--all', '--no-sandbox', '--command', `cat '${path}' >&2; exit 2`];
  const holdsSecret = () => readFileSync(user.env.STOPSCORE_DB).includes('SECRET');
  await user.json(quoting);

  await user.json(['forget', '--until', '2026-11-03', '--yes']);
  expect(holdsSecret()).toBe(false);
  expect(await user.jsonLines(['stops', '--run', 'last'])).toMatchObject([
    { message: 'Later.', sentBack: true, verdict: 'block', reason: expect.stringContaining('withheld') },
    { message: 'Last.' },
  ]);

  user.write('.claude/projects/fork/copy.jsonl', session.text().replaceAll(session.id, 'fork'));
  await user.json(quoting);
  expect(holdsSecret()).toBe(false);
});

test('a replay that is still running stores nothing about what was forgotten meanwhile', async () => {
  const { user, holdsSecret } = twoProjects();
  const [started, go] = [user.path('started'), user.path('go')];
  const hook = `touch '${started}'; until [ -e '${go}' ]; do sleep 0.05; done; cat >&2; exit 2`;
  const { done } = user.start(['replay', '--all', '--no-sandbox', '--workspace', 'empty', '--command', hook]);
  await vi.waitFor(() => expect(existsSync(started)).toBe(true), { timeout: 60_000 });
  await user.json(['forget', '--project', 'äcme', '--yes']);
  writeFileSync(go, '');

  expect((await done).status).toBe(0);
  expect(holdsSecret()).toBe(false);
  expect(await user.jsonLines(['stops', '--run', 'last'])).toMatchObject([{ verdict: 'block' }]);
});

test('a forget that was cut off before it rewrote the file is finished by the next command', async () => {
  const { user, holdsSecret, messages } = twoProjects();
  await messages();
  withDatabase(user.env.STOPSCORE_DB, (database) => {
    database.exec(
      'CREATE TABLE freed AS SELECT a.message FROM stops a, stops, stops, stops, stops, stops, stops; DROP TABLE freed',
    );
  });
  // The deletion is committed, and then the rewrite fails.
  const store = openStore(user.env.STOPSCORE_DB);
  const exec = store.exec.bind(store);
  vi.spyOn(store, 'exec').mockImplementation((sql) => (sql === 'VACUUM' ? expect.fail('cut off') : exec(sql)));
  expect(() => forget(store, findForgettable(store, { sources: ['/'] }))).toThrow('cut off');
  store.close();
  expect(holdsSecret()).toBe(true);

  expect(await messages()).toEqual([]);
  expect(holdsSecret()).toBe(false);
});

test("the user's and a model's labels go with their prompts", async () => {
  const { user, secret } = twoProjects();
  await user.json(['label', secret.stopIds[1], 'no']);
  const inDatabase = (use) => withDatabase(user.env.STOPSCORE_DB, use);
  inDatabase((database) => database.exec("INSERT INTO model_labels SELECT id, 'yes', 'haiku', 0 FROM prompts"));
  await user.json(['forget', '--project', 'äcme', '--yes']);
  const count = 'SELECT (SELECT count(*) FROM labels), (SELECT count(*) FROM model_labels)';
  expect(inDatabase((database) => database.prepare(count).raw().get())).toEqual([0, 2]);
});

test('the verdict of a stop that an upgrade no longer finds goes too', async () => {
  const { user, holdsSecret } = twoProjects();
  await storeRun(user, ({ message }) => ({ verdict: 'block', reason: message }));
  withDatabase(user.env.STOPSCORE_DB, (database) => database.exec("DELETE FROM stops WHERE message = 'SECRET end'"));
  await user.json(['forget', '--project', 'äcme', '--yes']);
  expect(holdsSecret()).toBe(false);
  expect(await user.jsonLines(['runs'])).toMatchObject([{ stops: 1 }]);
});
