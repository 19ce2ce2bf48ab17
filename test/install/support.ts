import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createUser } from '../support/cli';

export const SETTINGS = '.claude/settings.json';
export const NUDGE = `grep -q '"stop_hook_active":true' && exit 0\necho 'Carry on.' >&2\nexit 2`;

/** A user with these settings and a pattern list. `install` and `uninstall` agree beforehand and skip the check. */
export function setUp(settings?) {
  const user = createUser();
  const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
  if (settings !== undefined) user.write(SETTINGS, asText(settings), 0o600);
  user.write('list.txt', 'shall i\n');
  const read = (name = SETTINGS) => readFileSync(user.path(name), 'utf8');
  const entries = (name = SETTINGS, event = 'Stop') =>
    JSON.parse(read(name)).hooks?.[event]?.flatMap(({ hooks }) => hooks) ?? [];
  return {
    ...user,
    read,
    entries,
    install: (args = [user.path('list.txt')], options?) =>
      user.run(['install', ...args, '--yes', '--no-check'], options),
    uninstall: (args = [], options?) => user.run(['uninstall', ...args, '--yes'], options),
    /** Changes the first Stop hook, as a user would in an editor. */
    edit(change, name = SETTINGS) {
      const all = JSON.parse(read(name));
      const { hooks } = all.hooks.Stop[0];
      hooks[0] = { ...hooks[0], ...change(hooks[0]) };
      user.write(name, JSON.stringify(all, null, 2));
    },
    /** Whether an entry blocks a needless question in a session that started in `cwd`. */
    blocks({ command, args }, cwd = user.home) {
      const input = JSON.stringify({
        session_id: 's',
        stop_hook_active: false,
        last_assistant_message: 'Shall I do the views?',
      });
      const options = { cwd, input, env: { ...user.env, CLAUDE_PROJECT_DIR: cwd }, encoding: 'utf8' };
      const { status, stdout } = args ? spawnSync(command, args, options) : spawnSync('sh', ['-c', command], options);
      return status === 2 || stdout.includes('"decision":"block"');
    },
    git: (cwd, ...args) =>
      execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
        cwd,
        env: user.env,
        encoding: 'utf8',
      }),
  };
}

export const stopHooks = (...hooks) => ({ hooks: { Stop: [{ hooks }] } });
export const command = (line, more?) => ({ type: 'command', command: line, ...more });
