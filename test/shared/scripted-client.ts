import { execFileSync } from 'node:child_process';
import { clientBin, shared } from './material';

export const say = (text) => ({ blocks: [{ type: 'text', text }] });
export const call = (name, input) => ({ blocks: [{ type: 'tool_use', name, input }] });

/** Runs one session of the real client against a scripted model, a turn for each prompt, and gives what it printed. */
export function runClient(user, cwd, replies, prompts, subagentReplies = []) {
  const turns = `for prompt; do
    claude -p "$prompt" $again --permission-mode acceptEdits --allowedTools Bash,Agent; again=--continue
  done`;
  return runWithClient(user, cwd, { main: replies, sub: subagentReplies }, turns, prompts);
}

/** Runs shell code in which `claude` is the real client. `lanes` are the model's replies. No process outlives the code. */
export function runWithClient(user, cwd, lanes, code, args = []) {
  const script = user.write('script.json', JSON.stringify(lanes));
  const command = [script, 'env', `CLAUDE_CONFIG_DIR=${user.env.CLAUDE_CONFIG_DIR}`, 'sh', '-ec', code, 'sh', ...args];
  return execFileSync(shared('client-mock/run'), command, {
    cwd,
    env: { PATH: `${clientBin()}:${process.env.PATH}` },
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}
