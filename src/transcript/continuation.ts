import { randomUUID } from 'node:crypto';
import type { Prompt, Stop } from '../shared/history';
import { readRecords } from './read-records';
import { asFields } from './record';

/** A final message nearly always starts within this many bytes of its stop. */
const NEAR_BYTES = 512 * 1024;

/** The line of a stored prompt or stop, for a transcript that is rebuilt from the database. */
export function storedLine(stored: Stop | Prompt, parentUuid: string | null): string {
  const message = 'text' in stored ? { role: 'user', content: stored.text } : finalMessage(stored, stored.id);
  return toLine(stored, { parentUuid, message, uuid: stored.id, time: stored.time });
}

/** The line that the client writes when Claude ends another turn with this stop's message. */
export function finalMessageLine(stop: Stop): string {
  return toLine(stop, { message: finalMessage(stop, `msg_${randomUUID()}`) });
}

/** The line that the client writes when a hook blocks. */
export function feedbackLine(stop: Stop, reason: string): string {
  return toLine(stop, { message: { role: 'user', content: `Stop hook feedback:\n${reason}` }, isMeta: true });
}

/** The length of a transcript before the message that ends at `endOffset` was written to it. */
export function startOfFinalMessage({ path, endOffset }: { path: string; endOffset: number }): number {
  const search = (start: number) => {
    let last = { id: undefined as unknown, start: 0, end: 0 };
    for (const { record, end } of readRecords(path, { start, end: endOffset })) {
      const { id } = asFields(record.message);
      last = { id, start: id !== undefined && id === last.id ? last.start : last.end, end };
    }
    return last.start;
  };
  return search(Math.max(0, endOffset - NEAR_BYTES)) || search(0);
}

function finalMessage({ model, message }: Stop, id: string) {
  return { id, role: 'assistant', model, content: [{ type: 'text', text: message ?? '' }], stop_reason: 'end_turn' };
}

interface NewRecord {
  message: { role: string; content: unknown };
  parentUuid?: string | null;
  isMeta?: true;
  uuid?: string;
  time?: number;
}

/** A record in the session of `source`, with its keys in the client's order. */
function toLine(source: Stop | Prompt, fields: NewRecord): string {
  const { parentUuid, message, isMeta, uuid = randomUUID(), time = Date.now() } = fields;
  const record = {
    parentUuid,
    isSidechain: false,
    type: message.role,
    message,
    isMeta,
    uuid,
    timestamp: new Date(time).toISOString(),
    cwd: 'context' in source ? source.context.cwd : source.project,
    sessionId: source.sessionId,
    version: source.version,
  };
  return `${JSON.stringify(record)}\n`;
}
