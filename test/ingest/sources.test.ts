import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, mkdirSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI, createUser } from '../support/cli';
import { conversation, Session } from '../support/session';

const oneStop = (options) => conversation([['Shall I?', 'yes']], options);

test("without CLAUDE_CONFIG_DIR, both of the client's folders are read", async () => {
  const user = createUser();
  user.save(oneStop());
  user.write('.config/claude/projects/p/b.jsonl', oneStop().text());
  expect(await user.json(['ingest'])).toMatchObject({ stops: 1 });
  expect(await user.json(['ingest'], { env: { CLAUDE_CONFIG_DIR: '' } })).toMatchObject({ stops: 2 });
});

test('a command reports only on its sources, and a stop belongs to each that holds it', async () => {
  const user = createUser();
  const [shared, own] = [oneStop(), oneStop()];
  user.write('größe 1/a.jsonl', shared.text());
  user.write('größe 10/a.jsonl', shared.text());
  user.write('größe 10/b.JSONL', own.text());
  const idsIn = async (...sources) =>
    (await user.jsonLines(['stops', ...sources.flatMap((source) => ['--from', source])])).map(({ id }) => id).sort();

  const both = [...shared.stopIds, ...own.stopIds].sort();
  expect(await idsIn('größe 10', 'größe 1/')).toEqual(both);
  expect(await idsIn('größe 1')).toEqual(shared.stopIds);
  expect(await idsIn('größe 10')).toEqual(both);
  expect(await idsIn('größe 10/b.JSONL')).toEqual(own.stopIds);
});

test('linked folders are read, and loops and dead links are passed over', async () => {
  const user = createUser();
  user.write('elsewhere/a.jsonl', oneStop().text());
  mkdirSync(user.path('.claude/projects'), { recursive: true });
  const links = { linked: '../../elsewhere', loop: '.', 'self.jsonl': 'self.jsonl', 'dead.jsonl': 'nowhere' };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, user.path('.claude/projects', name));
  expect(await user.json(['ingest'])).toMatchObject({ stops: 1, files: { found: 1 }, unreadable: [] });
});

test("subagents' files are counted but not read", async () => {
  const user = createUser();
  user.save(oneStop());
  user.write('.claude/projects/p/s/subagents/agent-acompact-1.jsonl', 'not read');
  user.write('.claude/projects/p/agent-a1b2c3d.jsonl', 'not read');
  expect(await user.json(['ingest'])).toMatchObject({ stops: 1, files: { skipped: 2 }, damaged: 0 });
});

test('an unreadable file is named, and the others are read', () => {
  const user = createUser();
  const locked = user.save(oneStop(), oneStop());
  chmodSync(locked, 0);
  // Root may read any file, so it runs the command as nobody.
  const account = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};
  if (account.uid) chownSync(user.home, account.uid, account.gid);
  const options = { ...account, cwd: user.home, env: user.env, encoding: 'utf8' } as const;
  const { stdout, stderr } = spawnSync(process.execPath, [CLI, 'ingest'], options);
  expect(stderr).toContain(`Cannot read ${locked}: permission denied`);
  expect(stdout).toMatch(/^1 stop /);
});

test('finding nothing is an error that says where it looked', async () => {
  const user = createUser();
  const { status, stdout, stderr } = await user.run([]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`No transcripts found in ${user.path('.claude/projects')}`);
});

test('a mistyped source is an error even beside a good one', async () => {
  const user = createUser();
  user.save(oneStop());
  const { status, stderr } = await user.run(['ingest', '--from', '.claude', '--from', '.cluade']);
  expect([status, stderr.includes('.cluade')]).toEqual([1, true]);
});

test('damage is named with its file and line', async () => {
  const user = createUser();
  const path = user.write('.claude/projects/p/a.jsonl', `${oneStop().text()}{"cut":\n`);
  expect((await user.run(['stops'])).stderr).toContain('1 damaged line');
  expect((await user.run(['ingest'])).stdout).toContain(`${path}:4: not a whole JSON record`);
});

test('a new release in whose sessions no stop can be found is named', async () => {
  const user = createUser();
  const future = new Session({ version: '3.0.0' }).add({ type: 'person' }).add({ type: 'model' });
  user.save(oneStop(), oneStop({ version: '2.2.0' }), future);
  const { stderr } = await user.run(['scoreboard']);
  expect(stderr).toContain('No stop could be found in the sessions of Claude Code 3.0.0');
  expect(stderr).not.toContain('2.2.0');
});

test('that the client deletes transcripts is said by ingest, and once by the scoreboard', async () => {
  const user = createUser();
  user.save(oneStop());
  user.write('samples/a.jsonl', oneStop().text());
  const warns = async (...args) => {
    const { stdout, stderr } = await user.run(args);
    return /deletes transcripts after 30 days.*install --keep-history/s.test(stdout + stderr);
  };
  expect([await warns('--json'), await warns('--from', 'samples'), await warns('ingest')]).toEqual([
    false,
    false,
    true,
  ]);
  expect([await warns(), await warns(), await warns('ingest')]).toEqual([true, false, true]);

  user.write('.claude/settings.json', '{"cleanupPeriodDays": 9999}');
  expect((await user.run(['ingest'])).stdout).not.toContain('deletes');
});
