import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { needs } from '../support/cli';
import { hasBubblewrap, hasSandbox, numbered, replay, userWith } from '../support/replay';
import { Session } from '../support/session';

const NUDGE = 'case $(cat) in *Shall*) exit 2 ;; esac';

/** The doubts of a script's stops. By default the first of two is one that `NUDGE` blocks. */
async function doubtsOf(body, { user = userWith(), args = [], env } = {}) {
  const { stops } = await replay(user, [user.script('h.sh', body), ...args], { env });
  return stops.map(({ doubt }) => doubt);
}

const both = (pattern) => [expect.stringMatching(pattern), expect.stringMatching(pattern)];

describe('a missing program', () => {
  test.each([
    ['complains', 'm=$(no-such-reader .message); case $m in *Shall*) exit 2 ;; esac'],
    ['hides the error', 'm=$(no-such-reader .message 2>/dev/null); case $m in *Shall*) exit 2 ;; esac'],
    ['tests for it and leaves', `command -v no-such-reader >/dev/null || exit 0; ${NUDGE}`],
  ])('makes the verdicts doubtful if the hook %s', async (_, body) => {
    expect(await doubtsOf(body)).toEqual(both(/program no-such-reader.*Install/));
  });

  test('is only mentioned if the hook judges without it', async () => {
    const user = userWith();
    const { stops, result } = await replay(user, [
      user.script('h.sh', `command -v no-such-bell && no-such-bell; ${NUDGE}`),
    ]);
    expect([stops.map(({ doubt }) => doubt), result.lookedFor]).toEqual([[undefined, undefined], ['no-such-bell']]);
  });
});

test('a variable of the shell that the hook reads is named, until it is passed on', async () => {
  const [body, env] = [`[ -n "$NUDGE_ON" ] || exit 0; ${NUDGE}`, { NUDGE_ON: '1' }];
  expect(await doubtsOf(body, { env })).toEqual(both(/--env NUDGE_ON/));
  expect(await doubtsOf(body, { env, args: ['--env', 'NUDGE_ON'] })).toEqual([undefined, undefined]);
  expect(await doubtsOf(`NUDGE_ON=2; ${body}`, { env })).toEqual([undefined, undefined]);
});

test('a file that does not exist is named, but not a counter that is read before it is made', async () => {
  expect(await doubtsOf('grep -qf ~/.claude/phrases.txt && exit 2; exit 0')).toEqual(both(/~\/.claude\/phrases.txt/));
  expect(await doubtsOf('cat ~/.claude/count; echo \'{"decision":"block"}\'')).toEqual([undefined, undefined]);
});

test('a script with no shebang is told so', async () => {
  const user = userWith();
  const hook = user.write('h.py', 'import_module("json")\nprint(1)\n', 0o755);
  const { status, stderr, verdicts } = await replay(user, [hook]);
  expect([status, verdicts]).toEqual([1, ['error', 'error']]);
  expect(stderr).toMatch(/h\.py has no shebang.*Add a first line/s);
});

describe.runIf(needs('a sandbox', hasSandbox))('in the sandbox', () => {
  test('an absent opt-in file is named, though the hook says nothing', async () => {
    const body = `date >> ~/.claude/nudge.log; [ -f ~/.claude/nudge-on ] || exit 0; ${NUDGE}`;
    expect(await doubtsOf(body)).toEqual(both(/looked for ~\/.claude\/nudge-on/));
  });

  test('a launcher that fails for want of the network is an error, though it exits with status 2', async () => {
    const user = userWith();
    const hook = user.script('h.sh', '[ "$UV_OFFLINE" ] && echo "Network connectivity is disabled" >&2; exit 2');
    const { verdicts, said } = await replay(user, [hook]);
    expect([verdicts, said[0]]).toEqual([['error', 'error'], expect.stringContaining('--allow-network')]);
  });

  test('a refused write is named', async () => {
    const file = `/usr/stopscore-test-${process.pid}`;
    expect(await doubtsOf(`echo 1 > ${file}; ${NUDGE}`)).toEqual(both(`refused a write to ${file}`));
  });
});

test.runIf(hasBubblewrap)('a try at the network is noticed, though the hook hides it', async () => {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const body = `grep -q Shall && bash -c 'echo > /dev/tcp/127.0.0.1/${server.address().port}' 2>/dev/null && exit 2; exit 0`;
  expect(await doubtsOf(body)).toEqual([expect.stringContaining('--allow-network'), undefined]);
  expect(await doubtsOf(body, { args: ['--allow-network'] })).toEqual([undefined, undefined]);
});

describe('a hook that goes by the clock', () => {
  const user = () => {
    const session = new Session().prompt('Start');
    for (const seconds of [600, 5, 600, 600]) session.stop('Shall I?').wait(seconds).prompt('yes');
    return userWith(session);
  };
  const inNode = (stamp) =>
    `exec "${process.execPath}" -e 'const fs = require("fs"), file = process.env.HOME + "/t.json";
     if (fs.existsSync(file) && Date.now() - new Date(JSON.parse(fs.readFileSync(file))) < 60000) process.exit();
     fs.writeFileSync(file, JSON.stringify(${stamp})); process.exit(2)'`;

  test.each([
    [
      'seconds',
      'now=$(date +%s); [ $((now - $(cat ~/t 2>/dev/null || echo 0))) -ge 60 ] || exit 0; echo $now > ~/t; exit 2',
    ],
    ['milliseconds', inNode('Date.now()')],
    ['a date', inNode('new Date()')],
    ["a file's age", '[ -z "$(find "$TMPDIR/t" -mmin -1 2>/dev/null)" ] || exit 0; touch "$TMPDIR/t"; exit 2'],
  ])('has the time between stops pass for a cooldown kept as %s, and is doubtful', async (_, body) => {
    const each = user();
    const { verdicts, stops } = await replay(each, [each.script('h.sh', body)]);
    expect(verdicts).toEqual(['block', 'block', 'allow', 'block']);
    expect(stops[1].doubt).toMatch(/goes by the clock/);
  });

  test('is not doubtful for the dates in its log', async () => {
    const body = 'date +%s >> ~/calls.txt; exit 2';
    expect(await doubtsOf(body, { user: userWith(numbered(2)) })).toEqual([undefined, undefined]);
  });
});
