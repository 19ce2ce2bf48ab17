import { randomUUID } from 'node:crypto';

/** Writes a transcript in the client's shapes: `new Session().prompt('Fix it').stop('Shall I?').prompt('yes')`. */
export class Session {
  records = [];
  /** The ids of the stops, in order. */
  stopIds = [];
  parent = null;

  constructor({ id = randomUUID(), start = '2026-11-02T09:00:00Z', model = 'claude-opus-5', ...fields } = {}) {
    this.id = id;
    this.time = new Date(start).getTime();
    this.model = model;
    this.fields = { entrypoint: 'cli', cwd: '/home/dev/shop', version: '2.1.358', gitBranch: 'main', ...fields };
    this.fileName = `${this.fields.cwd.replace(/\W/g, '-')}/${id}.jsonl`;
  }

  /** Adds any record, one second after the last and as its child. */
  add(record) {
    const uuid = record.uuid ?? randomUUID();
    const timestamp = new Date(this.time).toISOString();
    const chain = { parentUuid: this.parent, isSidechain: false };
    this.records.push({ ...chain, ...record, uuid, timestamp, ...this.fields, sessionId: this.id, ...record });
    this.parent = uuid;
    return this.wait(1);
  }

  wait(seconds) {
    this.time += seconds * 1000;
    return this;
  }

  /** Goes on from an earlier record. */
  rewind(uuid) {
    this.parent = uuid;
    return this;
  }

  user(content, extra = {}) {
    return this.add({ type: 'user', message: { role: 'user', content }, ...extra });
  }

  prompt(content, extra = {}) {
    return this.user(content, { promptId: randomUUID(), permissionMode: 'default', ...extra });
  }

  assistant(block, message = {}, extra = {}) {
    const usage = { input_tokens: 100, output_tokens: 20 };
    const base = {
      id: `msg_${randomUUID().replaceAll('-', '')}`,
      type: 'message',
      role: 'assistant',
      model: this.model,
      content: [block],
      stop_reason: null,
    };
    return this.add({ message: { ...base, usage, ...message }, type: 'assistant', ...extra });
  }

  stop(text, extra = {}) {
    this.assistant({ type: 'text', text }, { stop_reason: 'end_turn' }, extra);
    this.stopIds.push(this.parent);
    return this;
  }

  /** A tool call and its result. */
  tool(name, input, toolUseResult = {}, { content = 'ok', isError = false } = {}) {
    const id = `toolu_${randomUUID()}`;
    this.assistant({ type: 'tool_use', id, name, input }, { stop_reason: 'tool_use' });
    return this.user([{ tool_use_id: id, type: 'tool_result', content, is_error: isError }], { toolUseResult });
  }

  /** A live hook ran. With a reason, it sent the stop back. */
  hook(command, reason, durationMs = 40) {
    if (reason) this.user(`Stop hook feedback:\n[${command}]: ${reason}`, { isMeta: true });
    const hookErrors = reason ? [`[${command}]: ${reason}`] : [];
    const hookInfos = [{ command, durationMs }];
    return this.add({
      type: 'system',
      subtype: 'stop_hook_summary',
      hookInfos,
      hookErrors,
      failedHookErrorIndexes: [],
    });
  }

  apiError(text = 'API Error: 500') {
    return this.assistant({ type: 'text', text }, { model: '<synthetic>' }, { isApiErrorMessage: true });
  }

  interrupt() {
    return this.user([{ type: 'text', text: '[Request interrupted by user]' }]);
  }

  text() {
    return this.records.map((record) => `${JSON.stringify(record)}\n`).join('');
  }
}

/** A session of `[message, reply]` pairs. A pair without a reply ends it. */
export function conversation(pairs, options = {}) {
  const session = new Session(options).prompt('Please work on the shop.');
  for (const [message, reply] of pairs) {
    session.stop(message);
    if (reply !== undefined) session.prompt(reply);
  }
  return session;
}
