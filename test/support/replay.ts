import { chmodSync, readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { findSandbox } from '../../src/sandbox';
import { findProgram } from '../../src/shared/files';
import { createUser, needs } from './cli';
import { conversation } from './session';

export const hasSandbox = !('problem' in findSandbox());
/** Only bubblewrap gives a hook its own /tmp and shows a scratch project at the real path. */
export const hasBubblewrap = process.platform === 'linux' && needs('bubblewrap', hasSandbox);
export const SANDBOX_FLAGS = hasSandbox ? [] : ['--no-sandbox'];

/** Options under which bubblewrap knows no overlays, as before 0.11. */
export function withoutOverlays(user) {
  const refusal = 'case "$*" in *-overlay*) echo "bwrap: Unknown option --overlay-src" >&2; exit 1 ;; esac';
  user.script('old/bwrap', `${refusal}\nexec ${findProgram('bwrap')} "$@"`);
  return { env: { PATH: `${user.path('old')}:${process.env.PATH}` } };
}

/** A user with these sessions, by default one of two stops. */
export function userWith(...sessions) {
  const user = createUser();
  user.save(...(sessions.length > 0 ? sessions : [conversation([['Shall I go on?', 'yes'], ['Done.']])]));
  return user;
}

/** A session of so many stops, whose messages are `Stop 1`, `Stop 2` and so on. */
export function numbered(count, options) {
  return conversation(
    Array.from({ length: count }, (_, index) => [`Stop ${index + 1}`, 'yes']),
    options,
  );
}

/** Runs `replay`, and gives its result with the run's stops, their verdicts, and their reasons without the label. */
export async function replay(user, args, options) {
  const { status, stdout, stderr } = await user.run(['replay', ...args, ...SANDBOX_FLAGS, '--json'], options);
  const result = JSON.parse(stdout || 'null');
  const stops = result?.run ? await user.jsonLines(['stops', '--run', String(result.run)]) : [];
  const said = stops.map(({ reason }) => reason?.replace(/^\[.*?\]: /s, '').trim());
  return { status, stderr, result, stops, said, verdicts: stops.map(({ verdict }) => verdict) };
}

export function settingsWith(hooks, more = {}) {
  return JSON.stringify({ hooks: { Stop: [{ hooks }] }, ...more }, null, 2);
}

/** Puts a `claude` on the PATH that logs each call. `answer` is the text of a function from the question to a report. */
export function standInClient(user, answer) {
  const log = user.write('calls.jsonl', '');
  const program = `#!${process.execPath}
const fs = require('node:fs');
const question = fs.readFileSync(0, 'utf8');
const call = { args: process.argv.slice(2), question };
fs.appendFileSync(${JSON.stringify(log)}, JSON.stringify(call) + '\\n');
Promise.resolve((${answer})(question)).then((report) => {
  const usage = { input_tokens: 100, cache_read_input_tokens: 20, output_tokens: 5 };
  console.log(JSON.stringify({ type: 'result', is_error: false, total_cost_usd: 0.1, usage, ...report }));
});`;
  chmodSync(user.write('client/claude', program), 0o755);
  return {
    env: { PATH: `${user.path('client')}:${process.env.PATH}` },
    calls: () =>
      readFileSync(log, 'utf8')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

export async function until(holds) {
  while (!(await holds())) await setTimeout(50);
}
