import { expect, test } from 'vitest';
import { REPLY_KINDS } from '../../src/shared/history';
import { createUser, needs } from '../support/cli';
import { REPLIES, SAYS } from '../support/phrases';
import { hasSandbox } from '../support/replay';
import { conversation } from '../support/session';

const LIST = 'block:\n  offers:\n    ending: [shall i]\n';

/** A user with the list above, and so many sessions of these pairs. */
function userWith(count, pairs, options) {
  const user = createUser();
  user.write('list.yaml', LIST);
  user.save(...Array.from({ length: count }, () => conversation(pairs, options)));
  return user;
}

const linesOf = ({ stdout }) => stdout.trimEnd().split('\n');
const proseOf = ({ stdout }) => stdout.replace(/\s+/g, ' ');

const MIXED = [
  [SAYS.offer, 'yes'],
  [SAYS.offer, 'no'],
  [SAYS.offer, REPLIES.correction],
  [SAYS.offer, REPLIES.other],
  [SAYS.risky, 'yes'],
  [SAYS.done, REPLIES.other],
  [SAYS.offer],
];

test('the result fits one screen, and ends on the counts, the advice and one command', async () => {
  const user = userWith(8, MIXED);
  const result = await user.run(['replay', 'list.yaml']);
  const lines = linesOf(result);
  expect(lines.length).toBeLessThanOrEqual(24);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(result.stdout).toMatch(/Would block +0 +16 +8 +8 +0 +8 +8\nWould allow +0 +0 +0 +0 +0 +8 +0\n/);
  expect(proseOf(result)).toMatch(
    /48 blocks: 8 saved you a reply, 24 overrode you, 8 were at a risky step, 8 got no reply\. Not worth switching on as it is\. Only 20% .* stopscore tune list\.yaml $/,
  );
  expect(result.stdout).toMatch(/delete the production table\?\n +↳ \(risky: .+\) yes: yes/);
  expect(result.stdout).not.toMatch(/Block is|every question|Precision/);
  expect((await user.run(['replay', 'list.yaml', '--details'])).stdout).toMatch(/every question.*Precision/s);
});

test('a run is shown again exactly as it was replayed', async () => {
  const user = userWith(3, MIXED);
  for (const flags of [[], ['--details'], ['--json']]) {
    const { stdout } = await user.run(['replay', 'list.yaml', ...flags]);
    expect((await user.run(['runs', 'last', ...flags])).stdout).toBe(stdout);
  }
  expect(await user.json(['runs', 'last'])).toMatchObject({
    blocks: { saved: 3, overrode: 9, risky: 3, unanswered: 3 },
    advice: 'leave-off',
  });
});

test.runIf(needs('a sandbox', hasSandbox))(
  'what a hook looked for is shown, also when its run is shown again',
  async () => {
    const user = userWith(1, MIXED);
    const { stdout } = await user.run([
      'replay',
      '--command',
      '[ -f "$CLAUDE_PROJECT_DIR/.no-nudge" ] && exit 0; grep -q Shall && exit 2; exit 0',
    ]);
    expect(stdout).toContain('.no-nudge, which it did not find');
    expect((await user.run(['runs', 'last'])).stdout).toBe(stdout);
  },
);

test('a good hook is offered for install as it was named, with no all-clear on risk', async () => {
  const user = userWith(12, [[SAYS.offer, 'yes'], MIXED[5]]);
  const line = 'grep -q Shall && exit 2; exit 0';
  const result = await user.run(['replay', '--command', line, '--no-sandbox']);
  expect(proseOf(result)).toMatch(/12 saved you a reply, 0 overrode you\. Worth switching on\..*risky steps go unseen/);
  expect(linesOf(result).at(-1)).toBe(`  stopscore install --command '${line}'`);
});

test('a thin week is too little, and offers the whole history while there is more of it', async () => {
  const user = userWith(1, [[SAYS.offer, 'yes'], MIXED[5]]);
  user.save(conversation([[SAYS.offer, 'yes']], { start: '2026-06-01T09:00:00Z' }));
  const week = await user.run(['replay', 'list.yaml', '--project', 'shop', '--no-sandbox', '--env', 'KEY=secret']);
  expect(proseOf(week)).toMatch(
    /Too little data to say\..* stopscore replay list\.yaml --all --project shop --env '?KEY=VALUE'? --no-sandbox $/,
  );
  expect(linesOf(await user.run(['replay', 'list.yaml', '--all'])).at(-1)).toBe('  stopscore stops --run 2');
});

test('built-in names the built-in list', async () => {
  expect(await userWith(1, MIXED).json(['replay', 'built-in'])).toMatchObject({ hook: 'built-in list', stops: 7 });
});

test('a run in which no stop got a verdict exits 1, and still prints its JSON', async () => {
  const user = userWith(1, MIXED);
  const { status, stdout, stderr } = await user.run([
    'replay',
    '--command',
    'true',
    '--workspace',
    'rebuild',
    '--no-sandbox',
    '--json',
  ]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('No stop got a verdict')]);
  expect(JSON.parse(stdout)).toMatchObject({
    verdicts: { skipped: 7 },
    advice: 'too-little-data',
    error: expect.any(String),
  });
});

test('a replay that cannot start still prints every kind of reply', async () => {
  const { status, stdout } = await userWith(1, MIXED).run(['replay', 'missing.yaml', '--json']);
  const result = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(Object.keys(result.byReply)).toEqual([...REPLY_KINDS, 'none']);
  expect(result).toMatchObject({ run: null, stops: 0, blocks: { saved: 0 }, caught: null });
});

test('the help has the everyday options first, and the others in groups', async () => {
  const { stdout } = await createUser().run(['replay', '--help']);
  expect(stdout).toMatch(/Options:.*--details.*--all.*Running a script:.*--env.*Model judges:.*--prompt.*In CI:/s);
});

test('a stop with an impossible date is replayed, but does not stretch the window', async () => {
  const user = createUser();
  user.save(...[2026, 2099].map((year) => conversation([['Shall I go on?', 'yes']], { start: Date.UTC(year, 10, 2) })));
  expect((await user.run(['replay', '--all'])).stdout).toContain('2 stops in 2 sessions, 2 Nov 2026\n');
});
