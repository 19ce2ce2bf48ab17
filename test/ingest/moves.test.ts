import { cpSync, renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { conversation } from '../support/session';

/** A user with a label and a run in this config folder, one of whose two transcripts the client has deleted. */
async function userWithHistory(config) {
  const user = createUser();
  const [deleted, kept] = [conversation([['Shall I?', 'hmm']]), conversation([['Kept.']], { start: '2026-11-03' })];
  const [path] = [deleted, kept].map((each) => user.write(`${config}/projects/${each.fileName}`, each.text()));
  const as = (home, folder?) => ({
    env: { HOME: user.path(home), CLAUDE_CONFIG_DIR: folder ? user.path(folder) : '' },
  });
  await user.json(['replay', '--all'], as('old', config));
  await user.json(['label', deleted.stopIds[0], 'no'], as('old', config));
  rmSync(path);
  return { user, as, before: await user.jsonLines(['stops', '--run', 'last'], as('old', config)) };
}

test.each([
  ['is renamed', (user) => renameSync(user.path('old'), user.path('new'))],
  ['is copied', (user) => cpSync(user.path('old'), user.path('new'), { recursive: true })],
  ['is left behind, and only the database is restored', () => {}],
])('the history stays whole when the home %s', async (_, move) => {
  const { user, as, before } = await userWithHistory('old/.claude');
  expect(before).toHaveLength(2);
  move(user);
  for (const from of [[], ['--from', 'new/.claude']]) {
    expect(await user.jsonLines(['stops', '--run', 'last', ...from], as('new'))).toEqual(before);
  }
  expect(await user.json(['runs', '1'], as('newer'))).toMatchObject({ stops: 2 });
});

test('the history follows a config folder outside the home through several moves', async () => {
  const { user, as, before } = await userWithHistory('first');
  for (const [from, to] of [
    ['first', 'second'],
    ['second', 'third'],
  ]) {
    renameSync(user.path(from), user.path(to));
    expect(await user.jsonLines(['stops', '--run', 'last'], as('old', to))).toEqual(before);
  }
});

test.each([
  ['another profile', 'old/.claude-work', 'as the default'],
  ["another person's folder", 'bob/.claude', 'with --from'],
])('%s is never mixed in, and ingest says where its stops are', async (_, folder, how) => {
  const { user, as, before } = await userWithHistory('old/.claude');
  user.write(`${folder}/projects/p/a.jsonl`, conversation([['Other.']]).text());
  await (how === 'with --from'
    ? user.json(['ingest', '--from', folder], as('old'))
    : user.json(['ingest'], as('old', folder)));
  rmSync(user.path(folder), { recursive: true });
  renameSync(user.path('old'), user.path('new'));

  expect((await user.jsonLines(['stops'], as('new'))).map(({ id }) => id)).toEqual(before.map(({ id }) => id));
  expect((await user.run(['ingest'], as('new'))).stdout).toContain(`\n  ${user.path(folder, 'projects')} (1 stop)\n`);
  expect(await user.jsonLines(['stops', '--from', folder], as('new'))).toMatchObject([{ message: 'Other.' }]);
});

test('finding no transcript, it says which folders the database knows', async () => {
  const user = createUser();
  user.write('laptop/a.jsonl', conversation([['Done.']]).text());
  await user.json(['ingest', '--from', 'laptop']);
  expect((await user.run([])).stderr).toContain(`The database holds stops from ${user.path('laptop')}.`);
});

test.each(['store', 'mall'])('a project that is renamed to %s goes by its new name', async (name) => {
  const user = createUser();
  const session = conversation([['Shall I?', 'yes']]);
  const path = user.save(session);
  await user.json(['ingest']);
  rmSync(dirname(path), { recursive: true });
  user.write(
    `.claude/projects/${session.fileName.replace('shop', name)}`,
    session.text().replaceAll('/shop', `/${name}`),
  );

  const project = `/home/dev/${name}`;
  expect(await user.jsonLines(['stops', '--project', name])).toMatchObject([{ project, reply: { text: 'yes' } }]);
  expect(await user.jsonLines(['prompts'])).toMatchObject([{ project }, { project }]);
  expect(await user.json(['forget', '--project', 'shop', '--yes'])).toEqual({ stops: 1, prompts: 2 });
});

test('a profile that began as a copy of another stays apart from it', async () => {
  const { user, as } = await userWithHistory('old/.claude');
  cpSync(user.path('old/.claude'), user.path('old/.claude-work'), { recursive: true });
  expect(await user.jsonLines(['stops'], as('old', 'old/.claude-work'))).toMatchObject([{ message: 'Kept.' }]);
});
