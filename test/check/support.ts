import { mkdirSync } from 'node:fs';
import { SANDBOX_FLAGS, userWith } from '../support/replay';

export const GUARD = `input=$(cat); case $input in *'"stop_hook_active":true'*) exit 0 ;; esac`;
export const BLOCK = `echo '{"decision":"block","reason":"Go on."}'`;

/** Runs `check` in the user's folder `project`, and gives its result with the kinds of its findings. */
export async function check(user, args, options = {}) {
  const cwd = user.path('project');
  mkdirSync(cwd, { recursive: true });
  const { status, stdout, stderr } = await user.run(['check', ...args, ...SANDBOX_FLAGS, '--json'], {
    cwd,
    ...options,
  });
  const result = JSON.parse(stdout || '{"findings":[],"hooks":[]}');
  const findings = [...result.findings, ...result.hooks.flatMap((hook) => hook.findings)];
  const kinds = (wanted) => findings.filter(({ severity }) => severity === wanted).map(({ kind }) => kind);
  const observed = result.hooks[0]?.observed;
  return { status, stderr, result, findings, observed, faults: kinds('fault'), warnings: kinds('warning') };
}

export function checkScript(body, args = [], options = {}) {
  const user = userWith();
  return check(user, [user.script('hooks/hook.sh', body), ...args], options);
}
