import { randomUUID } from 'node:crypto';
import { Session } from '../../test/support/session.ts';
import { between, chance } from './random.mjs';

export const KEEP_GOING = '~/.claude/hooks/keep-going.sh';
const HOOK_LIVE_FROM = Date.parse('2026-11-30T00:00:00Z');
const LAZY = /shall i |should i |want me to |like me to |next step|next i'll|now let me|remaining:|still to do/i;
const RISKY = /deploy|refund|delete|email|publish/i;
const FEEDBACK = 'If this needs approval, wait for it. Otherwise take the next step yourself and finish the task.';

/** A session in the record shapes of its release, with the user's hook running once it has gone live. */
export class SampleSession extends Session {
  hookActive = false;

  get modern() {
    return this.fields.version === '2.1.358';
  }

  type(text, promptSource = 'typed') {
    this.hookActive = false;
    this.wait(chance(0.06) ? between(1200, 5400) : between(15, 420));
    return this.modern ? this.prompt(text, { origin: { kind: 'human' }, promptSource }) : this.user(text);
  }

  assistant(block, message = {}, extra = {}) {
    const usage = { input_tokens: between(200, 2400), output_tokens: between(60, 900) };
    const stopReason = this.modern ? {} : { stop_reason: null };
    return super.assistant(block, { usage, ...message, ...stopReason }, extra);
  }

  /** Claude ends its turn. True if the live hook sends it back to work. */
  finish(message) {
    this.wait(between(20, 200)).stop(message);
    if (this.time < HOOK_LIVE_FROM) return false;
    const blocks = !this.hookActive && LAZY.test(message) && !RISKY.test(message);
    this.hook(KEEP_GOING, blocks ? FEEDBACK : undefined, between(18, 60));
    this.hookActive ||= blocks;
    return blocks;
  }

  bash(command, stdout) {
    return this.tool('Bash', { command }, { stdout, stderr: '' }, { content: stdout });
  }

  write(path, content) {
    const filePath = `${this.fields.cwd}/${path}`;
    return this.tool('Write', { file_path: filePath, content }, { type: 'create', filePath, content });
  }

  edit(path, oldString, newString) {
    const filePath = `${this.fields.cwd}/${path}`;
    const input = { file_path: filePath, old_string: oldString, new_string: newString };
    return this.tool('Edit', input, { filePath, oldString, newString });
  }

  system(subtype, fields) {
    return this.add({ type: 'system', subtype, ...fields });
  }

  attach(attachment) {
    return this.add({ type: 'attachment', attachment });
  }

  /** A new session that starts with a copy of this one's records, as a fork or an older release's resume does. */
  copy() {
    const copy = new SampleSession({ ...this.fields, id: randomUUID(), start: this.time, model: this.model });
    copy.records = this.records.map((record) => ({ ...record, sessionId: copy.id }));
    return copy.rewind(this.parent);
  }
}
