import { expect, test } from 'vitest';
import { AUDIT_FIGURE_NAMES } from '../../src/commands/audit';
import { createUser, ROOT } from '../support/cli';
import { conversation, Session } from '../support/session';

const GATE = '~/.claude/hooks/gate.sh';
const summary = (hookInfos, fields = {}) => ({
  type: 'system',
  subtype: 'stop_hook_summary',
  hookInfos,
  hookErrors: [],
  ...fields,
});
const feedback = (session, text) => session.user(`Stop hook feedback:\n${text}`, { isMeta: true });

function userWith(...sessions) {
  const user = createUser();
  user.save(...sessions);
  return user;
}

/** Two blocks, after the second of which a test is skipped; then a nudge; and a week later a turn that passes. */
function gatedSession() {
  const skip = { file_path: '/home/dev/shop/test/cart.js', old_string: 'it(', new_string: 'it.skip(' };
  const session = new Session().prompt('Fix the cart').stop('Fixed.').hook(GATE, 'A test fails');
  session.stop('It cannot pass here.').hook(GATE, 'A test fails');
  session.tool('Edit', skip).stop('All green.').hook(GATE);
  return session
    .prompt('keep going')
    .wait(14 * 86_400)
    .stop('Done.')
    .hook(GATE, undefined, 100);
}

test('blocks are counted with what came of them, by hook and by week', async () => {
  const session = gatedSession();
  const audit = await userWith(session).json(['audit']);

  const figures = {
    calls: 4,
    blocks: 2,
    errors: 0,
    timeMs: 220,
    longestChain: 2,
    tokensAfterBlocks: 360,
    blocksWithoutTool: 1,
    blocksWithTestChange: 1,
    nudges: 1,
    nudgesAfterBlock: 1,
  };
  expect(audit.total).toMatchObject(figures);
  expect(audit.hooks).toMatchObject([{ hook: GATE, ...figures }]);
  expect(audit.weeks.map(({ week, calls }) => [week, calls])).toEqual([
    ['2026-W45', 3],
    ['2026-W46', 0],
    ['2026-W47', 1],
  ]);
  expect(audit.longestChains).toMatchObject([{ id: session.stopIds[0], blocks: 2, overridden: false }]);
  expect(audit.testChanges).toMatchObject([{ id: session.stopIds[1], change: 'skipped' }]);
});

test('--stops lists the stops behind a figure, within the selection', async () => {
  const session = gatedSession();
  const user = userWith(session);
  const ids = async (...flags) => (await user.jsonLines(['audit', '--stops', ...flags])).map(({ id }) => id);

  expect(await ids('no-tool')).toEqual([session.stopIds[0]]);
  expect(await ids('nudged')).toEqual([session.stopIds[2]]);
  expect(await ids('calls', '--week', '2026-W47')).toEqual([session.stopIds[3]]);
  expect(await ids('calls', '--limit', '2')).toEqual(session.stopIds.slice(2));
  expect((await user.run(['audit', '--stops', 'tests'])).stdout).toContain('Test skipped: /home/dev/shop/test/cart.js');
});

test('every figure has a name for --stops', async () => {
  const { total } = await userWith(gatedSession()).json(['audit']);
  expect(Object.values(AUDIT_FIGURE_NAMES).sort()).toEqual(Object.keys(total).sort());
});

test('hooks run side by side, so a stop waits for the slowest, and only the blocker gets the block', async () => {
  const session = new Session().prompt('Fix it').stop('Fixed.').wait(2);
  feedback(session, '[lint]: 3 problems');
  session.add(
    summary([{ command: 'notify', durationMs: 500 }, { command: 'lint.sh' }], { hookErrors: ['[lint]: 3 problems'] }),
  );
  const user = userWith(session.stop('Clean now.'));

  const { total, hooks } = await user.json(['audit']);
  expect(total).toMatchObject({ calls: 2, errors: 0, timeMs: 3000 });
  expect(hooks).toMatchObject([
    { hook: 'lint.sh', blocks: 1, timeMs: 3000 },
    { hook: 'notify', blocks: 0, timeMs: 500, tokensAfterBlocks: 0 },
  ]);
  expect((await user.json(['audit', '--hook', 'NOTIFY'])).total).toMatchObject({ calls: 1, blocks: 0 });
});

test('a failure that an older release lists only in its summary is an error of the hook that it names', async () => {
  const hookErrors = ['Failed with non-blocking status code: sh: hooks/gone.sh: not found'];
  const session = new Session()
    .prompt('Fix it')
    .stop('Fixed.')
    .add(summary([{ command: 'notify' }, { command: 'sh hooks/gone.sh' }], { hookErrors }));
  const { commonErrors } = await userWith(session).json(['audit']);
  expect(commonErrors).toMatchObject([{ hook: 'sh gone.sh', message: 'sh: hooks/gone.sh: not found', count: 1 }]);
});

test('a block after which the client ended the turn is counted, and its stop keeps the reply', async () => {
  const reason = 'Prompt hook condition was not met: no tests';
  const session = feedback(new Session().prompt('Fix it').stop('Fixed.'), reason);
  const calls = [{ command: 'notify' }, { command: 'Is it tested?', promptText: 'Is it tested?' }];
  session.add(summary(calls, { hookErrors: [reason], preventedContinuation: true })).prompt('continue');

  const [stop] = await userWith(session).jsonLines(['audit', '--stops', 'no-tool', '--hook', 'tested']);
  expect(stop).toMatchObject({ sentBack: false, reply: { text: 'continue' }, live: { halted: true, errors: [] } });
});

test('the samples show goals, a capped chain and errors, in 80 columns', async () => {
  const user = createUser();
  const from = ['--from', `${ROOT}/sample-transcripts`];
  const { total } = await user.json(['audit', ...from]);
  expect(total).toMatchObject({
    goalsMet: 2,
    goalsImpossible: 1,
    longestChain: 9,
    capOverrides: 1,
    errors: 2,
    blocksWithTestChange: 3,
  });

  const { stdout } = await user.run(['audit', ...from]);
  expect(stdout).toMatch(/^\/goal +6 +3 +0 /m);
  expect(stdout.split('\n').filter((line) => line.length > 80 && !line.includes('stopscore'))).toEqual([]);
});

test("a hook's words reach neither the terminal nor a spreadsheet as commands", async () => {
  const session = new Session().prompt('Fix it').stop('Fixed.').hook('=cmd\u001b[2J', 'no\u001b]0;title\u0007');
  const user = userWith(session);
  for (const flags of [[], ['--stops', 'blocks']]) {
    expect((await user.run(['audit', ...flags])).stdout).not.toContain('\u001b');
  }
  expect((await user.run(['audit', '--format', 'csv'])).stdout).toMatch(/^"?'=cmd/m);
});

test('a history without hooks says so, and a hook that never ran is an error', async () => {
  const user = userWith(conversation([['Done.', 'thanks']]));
  expect((await user.run(['audit'])).stdout).toContain('No Stop hook or /goal left a trace');
  expect(await user.run(['audit', '--hook', 'gate'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('No hook with "gate"'),
  });
});

test('it leads with one table and the errors, and --details has every hook and the weeks', async () => {
  const hooks = Array.from({ length: 12 }, (_, index) => ({ command: `hook${index}.sh` }));
  const failed = summary([{ command: 'gone.sh' }], { hookErrors: ['gone.sh: not found'] });
  const session = new Session().prompt('Go').stop('One.').add(summary(hooks)).prompt('More').stop('Two.').add(failed);
  const user = userWith(session);
  const { stdout } = await user.run(['audit']);
  expect(stdout).toMatch(/^Live hooks.*\n\nHook .*\n─+\ngone\.sh (.*\n){10}\nCommonest errors/);
  expect(stdout).toContain('5 more hooks');
  expect(stdout).not.toContain('2026-W45');
  expect((await user.run(['audit', '--details'])).stdout).toMatch(/hook11\.sh.*2026-W45/s);
});
