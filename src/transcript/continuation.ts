import { randomUUID } from 'node:crypto';
import type { Stop } from '../shared/history';
import { readRecords } from './read-records';
import { asFields } from './record';

/** A final message nearly always lies within this many bytes of its stop. */
const NEAR_BYTES = 512 * 1024;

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

/** The line that the client writes for a stop's message. */
export function finalMessageLine(stop: Stop): string {
  const content = [{ type: 'text', text: stop.message ?? '' }];
  const message = { id: `msg_${randomUUID()}`, role: 'assistant', model: stop.model, content, stop_reason: 'end_turn' };
  return lineOf(stop, { type: 'assistant', message });
}

/** The line that the client writes when a hook blocks. */
export function feedbackLine(stop: Stop, reason: string): string {
  const message = { role: 'user', content: `Stop hook feedback:\n${reason}` };
  return lineOf(stop, { type: 'user', message, isMeta: true });
}

function lineOf({ context, sessionId, version }: Stop, fields: object): string {
  const identity = { uuid: randomUUID(), timestamp: new Date().toISOString(), cwd: context.cwd, sessionId, version };
  return `${JSON.stringify({ isSidechain: false, ...fields, ...identity })}\n`;
}
