import { spawn, spawnSync } from 'node:child_process';
import { quoteForShell } from '../../src/shared/shell';
import { CLI, needs } from './cli';

/** The `script` of macOS takes other arguments. */
export const hasTerminal =
  process.platform === 'linux' && needs('script from util-linux', spawnSync('script', ['--version']).status === 0);

/** Runs the CLI on a terminal, types the keys once `prompt` is shown, and gives all that was printed. */
export function runOnTerminal(user, args, prompt, keys) {
  const command = [process.execPath, CLI, ...args].map(quoteForShell).join(' ');
  const child = spawn('script', ['-qec', command, '/dev/null'], {
    cwd: user.home,
    env: { ...user.env, NO_COLOR: '1' },
  });
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => {
    const wasShown = screen.includes(prompt);
    screen += text;
    if (!wasShown && screen.includes(prompt)) child.stdin.write(keys);
  });
  return new Promise((settle) => child.on('close', (status) => settle({ status, screen })));
}
