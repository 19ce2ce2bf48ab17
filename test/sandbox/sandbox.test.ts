import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { watchProcess } from '../../src/hooks/process';
import { findSandbox } from '../../src/sandbox';
import { Scratch } from '../../src/sandbox/scratch';
import { createUser, needs } from '../support/cli';
import { hasBubblewrap, hasSandbox, numbered, replay, userWith } from '../support/replay';

async function listen(...address) {
  const server = createServer((socket) => {
    server.visits += 1;
    socket.destroy();
  });
  server.visits = 0;
  await once(server.listen(...address), 'listening');
  onTestFinished(() => void server.close());
  return server;
}

/** macOS cannot give a hook a loopback of its own, so it lets it use the real one. */
const hasPrivateLoopback = process.platform === 'linux';

const connect = (to) =>
  `"${process.execPath}" -e 'require("net").connect(${JSON.stringify(to)}).on("error", () => {})'`;

describe.runIf(needs('a sandbox', hasSandbox))('in the sandbox', () => {
  test('a hook that stashes, writes, connects and kills leaves no trace, though it does without the sandbox', async () => {
    const user = createUser();
    const [project, file] = [user.path('shop'), user.write('shop/cart.txt', 'committed')];
    execFileSync('sh', ['-ec', 'git init -q; git add .; git -c user.name=A -c user.email=a@b.c commit -qm 1'], {
      cwd: project,
      env: user.env,
    });
    user.write(file, 'work in progress');
    user.save(numbered(1, { cwd: project }));
    const [server, local] = [await listen(0, '127.0.0.1'), await listen(user.path('agent.sock'))];
    const bystander = spawn('sleep', ['600']);
    onTestFinished(() => void bystander.kill());
    const hook = user.script(
      'hook.sh',
      `git -C '${project}' -c user.name=A -c user.email=a@b.c stash; echo x > '${user.path('trace')}'
       ${connect({ host: '127.0.0.1', port: server.address().port })}; ${connect({ path: local.address() })}
       kill ${bystander.pid}; echo '{"decision":"block"}'`,
    );
    const traces = () => [
      readFileSync(file, 'utf8') !== 'work in progress',
      existsSync(user.path('trace')),
      server.visits > 0 && hasPrivateLoopback,
      local.visits > 0,
      bystander.signalCode !== null,
    ];

    expect((await replay(user, [hook, '--workspace', 'empty'])).verdicts).toEqual(['block']);
    await replay(user, [hook]);
    expect(traces()).toEqual([false, false, false, false, false]);
    await replay(user, [hook, '--workspace', 'empty', '--no-sandbox']);
    expect(traces()).toEqual([true, true, hasPrivateLoopback, true, true]);
  });

  test('--allow-network lets a hook connect', async () => {
    const server = await listen(0, '127.0.0.1');
    const command = connect({ host: '127.0.0.1', port: server.address().port });
    await replay(userWith(numbered(1)), ['--command', command, '--allow-network', '--workspace', 'empty']);
    expect(server.visits).toBe(1);
  });

  test('a hook cannot read the replies from the real transcripts or the database', async () => {
    const user = userWith(numbered(1));
    const hook = user.script(
      'hook.sh',
      `grep -rl yes '${user.path('.claude')}' '${user.env.STOPSCORE_DB}' 2>/dev/null | cat >&2; exit 2`,
    );
    expect((await replay(user, [hook])).said).toEqual(['No stderr output']);
    expect((await replay(user, [hook, '--no-sandbox'])).said[0]).toContain('stopscore.db');
  });
});

test.runIf(hasBubblewrap)('a session has its own /tmp, and its own copy of the folder of the script', async () => {
  const user = userWith(numbered(2), numbered(1, { start: '2026-11-03T09:00:00Z' }));
  const hook = user.script(
    'hooks/hook.sh',
    'echo | tee -a /tmp/count >> "$0.log"; cat /tmp/count "$0.log" | wc -l >&2; exit 2',
  );
  expect((await replay(user, [hook])).said).toEqual(['2', '4', '2']);
  expect(readdirSync(user.path('hooks'))).toEqual(['hook.sh']);
});

test.runIf(process.platform === 'linux')(
  'where AppArmor blocks bubblewrap, the commands that allow it come first',
  async () => {
    const user = userWith();
    user.script('ubuntu/bwrap', 'echo "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted" >&2; exit 1');
    const env = { PATH: `${user.path('ubuntu')}:${process.env.PATH}` };
    const { status, stderr } = await user.run(['replay', '--command', 'exit 2'], { env });
    expect(status).toBe(1);
    expect(stderr).toMatch(/sudo apparmor_parser -r \/etc\/apparmor.d\/bwrap-userns-restrict\n.*--no-sandbox/s);
  },
);

test.runIf(hasBubblewrap)('a socket that closes during a run does not keep later sessions from starting', async () => {
  const { home, path } = createUser();
  const server = await listen(path('agent.sock'));
  const scratch = new Scratch();
  onTestFinished(() => scratch.close());
  const openBox = findSandbox().start(scratch, { allowNetwork: false, needed: [home], secret: [] });
  await once(server.close(), 'close');

  const box = openBox([]);
  const running = box.launch({ argv: ['/bin/sh', '-c', 'exit 7'], cwd: '/', env: {}, input: '' });
  expect((await watchProcess(running, 60_000).finally(box.close)).status).toBe(7);
});
