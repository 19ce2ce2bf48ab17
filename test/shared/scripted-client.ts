import { execFileSync } from 'node:child_process';
import { clientBin, shared } from './material';

export const say = (text) => ({ blocks: [{ type: 'text', text }] });
export const call = (name, input) => ({ blocks: [{ type: 'tool_use', name, input }] });

/** Runs one session of the real client against a scripted model, a turn for each prompt, and gives what it printed. */
export function runClient(user, cwd, replies, prompts, subagentReplies = []) {
  const script = user.write('script.json', JSON.stringify({ main: replies, sub: subagentReplies }));
  const turns = `for prompt; do
    claude -p "$prompt" $again --permission-mode acceptEdits --allowedTools Bash,Agent; again=--continue
  done`;
  const command = [
    script,
    'env',
    `CLAUDE_CONFIG_DIR=${user.env.CLAUDE_CONFIG_DIR}`,
    'sh',
    '-ec',
    turns,
    'sh',
    ...prompts,
  ];
  const env = { PATH: `${clientBin()}:${process.env.PATH}` };
  return execFileSync(shared('client-mock/run'), command, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}
