import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { needs } from '../support/cli';
import { hasSandbox, SANDBOX_FLAGS, settingsWith, userWith } from '../support/replay';
import { BLOCK, check, checkScript, GUARD } from './support';

const NUDGE = `case $input in *"Shall I"*) ${BLOCK} ;; esac`;
const inSandbox = test.runIf(needs('a sandbox', hasSandbox));

test.each([
  ['at some stops', 'case $input in *"Shall I"*) echo Finish the work. ;; esac'],
  ['at the first stop of every turn', 'echo Finish the work.'],
])('a nudge on plain stdout %s is a fault', async (_, body) => {
  const { status, findings } = await checkScript(`${GUARD}\n${body}`);
  expect({ status, findings }).toMatchObject({
    status: 3,
    findings: [
      { kind: 'plain-stdout', cause: expect.stringContaining('never reaches Claude'), output: 'Finish the work.' },
    ],
  });
});

test.each([
  ['logs', `${GUARD}\necho stop >> ~/log; echo Logged.`, 'Logged.'],
  ['reports that its check passed', `${GUARD}\ntrue || exit 2; echo All good.`, 'All good.'],
  ['blocks only at its third stop', 'echo >> ~/stops; [ $(wc -l < ~/stops) != 3 ] || exit 2', undefined],
  ['writes to stderr and exits 0', `${GUARD}\necho Go on. >&2`, 'Go on.'],
  ['only informs the user', `echo '{"systemMessage":"Done"}'`, '{"systemMessage":"Done"}'],
  ['tries a notifier that is not installed', 'if command -v frobnify >/dev/null; then frobnify Done; fi', undefined],
])('the check of a hook that %s is inconclusive, with its output', async (_, body, output) => {
  const { status, result, findings } = await checkScript(body);
  expect({ status, result }).toMatchObject({
    status: 0,
    result: { inconclusive: true, hooks: [{ inconclusive: true }] },
  });
  expect(findings.map((each) => [each.kind, each.output])).toEqual([['untried', output]]);
});

test('the text of an inconclusive check does not say that it passed', async () => {
  const { stdout } = await userWith().run(['check', '--command', GUARD, ...SANDBOX_FLAGS]);
  expect(stdout).toContain('inconclusive');
  expect(stdout).not.toMatch(/passed/i);
});

test.each([
  ['CLAUDE_CODE_CHILD_SESSION', '[ -z "$CLAUDE_CODE_CHILD_SESSION" ] || exit 0'],
  ['CLAUDECODE', 'env | grep -q ^CLAUDE.ODE= && exit 0'],
])('a hook that leaves on %s, which the client always sets, is told so', async (name, line) => {
  const body = `${GUARD}\n${line}\n${NUDGE}`;
  const { faults, findings } = await checkScript(body);
  expect(faults).toEqual(['disabled-by-variable']);
  expect(findings[0].cause).toContain(`because of ${name}, which the client`);
});

test('--env wins over a variable of the client', async () => {
  const body = `${GUARD}\n[ -z "$CLAUDE_CODE_CHILD_SESSION" ] || exit 0\n${NUDGE}`;
  expect((await checkScript(body, ['--env', 'CLAUDE_CODE_CHILD_SESSION='])).findings).toEqual([]);
});

test('a variable in the settings that switches the hook off is named', async () => {
  const user = userWith();
  const command = user.script('hooks/hook.sh', `${GUARD}\n[ "$NUDGE_OFF" = 1 ] && exit 0\n${NUDGE}`);
  const settings = user.write(
    'settings.json',
    settingsWith([{ type: 'command', command }], { env: { NUDGE_OFF: '1' } }),
  );
  expect((await check(user, [settings])).findings).toMatchObject([
    { kind: 'disabled-by-variable', cause: expect.stringContaining('NUDGE_OFF, which your settings set') },
  ]);
});

test('a variable that would switch the hook on is named', async () => {
  const { result, findings } = await checkScript(`${GUARD}\n[ -n "$NUDGE_ON" ] || exit 0\n${NUDGE}`);
  expect(result.inconclusive).toBe(true);
  expect(findings[0].cause).toContain('NUDGE_ON is not set. With it, it blocks');
});

inSandbox.each([
  ['.guard/on.json', 'project/.guard/on.json', '[ -f .guard/on.json ]'],
  ['.claude/nudge.on', 'project/.claude/nudge.on', '[ -s "$CLAUDE_PROJECT_DIR/.claude/nudge.on" ]'],
  ['.guard', 'project/.guard/any', '[ -d .guard ]'],
  ['~/.nudge-on', '.nudge-on', '[ -e ~/.nudge-on ]'],
])('the absent opt-in file %s is named, and with it the hook passes', async (name, path, condition) => {
  const user = userWith();
  const hook = user.script(
    'hooks/hook.sh',
    `${GUARD}\ncase $input in *"Shall I"*) ${condition} && ${BLOCK} ;; esac\nexit 0`,
  );
  expect((await check(user, [hook])).findings).toMatchObject([
    { kind: 'absent-file', severity: 'fault', cause: expect.stringContaining(`there is no ${name}`) },
  ]);
  expect(existsSync(user.path(path))).toBe(false);
  user.write(path, 'on');
  expect(await check(user, [hook])).toMatchObject({ findings: [], observed: { loop: { end: 'gives-up' } } });
});

inSandbox('a gate for another kind of project is not faulty, and its marker is named', async () => {
  const { status, findings } = await checkScript(`${GUARD}\n[ -f go.mod ] || exit 0\n${BLOCK}`);
  expect({ status, findings }).toMatchObject({
    status: 0,
    findings: [{ cause: expect.stringContaining('no go.mod') }],
  });
});

test('an absent file is named even where making it up does not wake the hook', async () => {
  const { result, findings } = await checkScript(`${GUARD}\ngrep -qs enabled .claude/loop.md || exit 0\n${BLOCK}`);
  expect(result.inconclusive).toBe(true);
  expect(findings[0].cause).toContain('did not find them: .claude/loop.md');
});
