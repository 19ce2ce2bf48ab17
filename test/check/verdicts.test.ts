import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { speedFindings } from '../../src/check/findings';
import { needs } from '../support/cli';
import { hasSandbox, userWith } from '../support/replay';
import { conversation } from '../support/session';
import { BLOCK, check, checkScript, GUARD } from './support';

test.each([
  ['text-around-json', `echo Checking...; ${BLOCK}`],
  ['invalid-field', `echo '{"decision":"deny","reason":"Go on."}'`],
  ['exit-1', 'echo Go on. >&2; exit 1'],
  ['no-such-file', 'echo "open fixture.csv: No such file or directory" >&2; exit 2'],
  ['held-pipes', `sleep 5 & ${BLOCK}`],
  ['crash', 'exit 5'],
  ['crash', `echo '  File "hook.py", line 4\nModuleNotFoundError: No module named yaml' >&2; exit 1`],
])('the fault %s is named with its cause and fix', async (kind, body) => {
  const { status, faults, findings } = await checkScript(`${GUARD}\n${body}`);
  expect({ status, faults }).toEqual({ status: 3, faults: [kind] });
  expect(findings[0]).toMatchObject({ cause: expect.stringContaining('client'), fix: expect.stringMatching(/\w/) });
});

test.runIf(needs('a sandbox', hasSandbox))('a failure for want of the network is only a warning', async () => {
  const server = createServer((_, response) => response.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { status, findings } = await checkScript(`node -e "fetch('http://127.0.0.1:${server.address().port}/')"`);
  expect({ status, findings }).toMatchObject({ status: 0, findings: [{ fix: 'Add --allow-network.' }] });
});

test('a hook that logs to stderr and detaches its child is healthy', async () => {
  const { status, findings } = await checkScript(`${GUARD}\necho Checking >&2; sleep 5 >/dev/null 2>&1 &\n${BLOCK}`);
  expect({ status, findings }).toEqual({ status: 0, findings: [] });
});

test('a hook that runs past its timeout is faulty, and is not waited for twice', async () => {
  const { faults, observed } = await checkScript('sleep 20', ['--timeout', '0.3']);
  expect(faults).toEqual(['timeout']);
  expect(observed.verdicts).toMatchObject({ error: 1, allow: 0 });
});

test('a hook that is near its timeout, or was not waited for, gets only a warning', () => {
  const judge = (attempt, waitedMs) =>
    speedFindings([{ probe: { invented: true }, ...attempt }], { timeoutMs: 60_000 }, waitedMs);
  const slow = [{ kind: 'slow', severity: 'warning' }];
  expect(judge({ durationMs: 29_000 }, 60_000)).toEqual([]);
  expect(judge({ durationMs: 31_000 }, 60_000)).toMatchObject(slow);
  expect(judge({ durationMs: 30_000, process: { cutOff: 'timeout', stdout: '', stderr: '' } }, 30_000)).toMatchObject(
    slow,
  );
});

const READS_TRANSCRIPT = `${GUARD}
transcript=$(printf %s "$input" | sed 's/.*"transcript_path":"\\([^"]*\\)".*/\\1/')`;
const BLOCKS_OFFERS = `if tail -n 1 "$transcript" | grep -q 'Shall I'; then ${BLOCK}; fi`;

test('a verdict that rests on the end of the transcript is a fault', async () => {
  const { faults, findings } = await checkScript(`${READS_TRANSCRIPT}\n${BLOCKS_OFFERS}`);
  expect(faults).toEqual(['transcript-lag']);
  expect(findings[0].cause).toContain('from block to allow');
});

test('the lag is found though no real stop makes the hook block', async () => {
  const user = userWith(conversation([['Done.']]));
  const { faults } = await check(user, [user.script('hooks/hook.sh', `${READS_TRANSCRIPT}\n${BLOCKS_OFFERS}`)]);
  expect(faults).toEqual(['transcript-lag']);
});

test('a hook that waits for the transcript is healthy', async () => {
  const { faults, observed } = await checkScript(`${READS_TRANSCRIPT}\nsleep 0.5\n${BLOCKS_OFFERS}`);
  expect(faults).toEqual([]);
  expect(observed.lag.stops).toBeGreaterThan(0);
});

test("a hook that repeats Claude's complaint about a tool does not lack that tool", async () => {
  const user = userWith(conversation([['It said: sh: frob: not found']]));
  const { findings } = await check(user, [
    user.script('hooks/frob.sh', `${GUARD}\n: frob\necho "$input" >&2; ${BLOCK}`),
  ]);
  expect(findings).toEqual([]);
});

test('a verdict that changes for another reason is not blamed on the lag', async () => {
  const answers = ['{"decision":"block"}'];
  const server = createServer((_, response) => response.end(answers.pop()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const ask = `fetch('http://127.0.0.1:${server.address().port}/').then((reply) => reply.text()).then(console.log)`;
  const { findings, observed } = await checkScript(`node -e "${ask}"`, ['--allow-network']);
  expect({ findings, observed }).toMatchObject({
    findings: [],
    observed: { verdicts: { block: 1 }, lag: { changes: false } },
  });
});
