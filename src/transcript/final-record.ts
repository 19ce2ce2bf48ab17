import { type Anchor, ERROR, INTERRUPT, STALL } from './chain';
import { asFields, asText, blocksOf, type Fields } from './record';
import type { UserRole } from './user-record';

/** What comes after a message: a user record, another message, or so far nothing. */
export type Sequel = UserRole | 'message' | 'nothing';

/**
 * Whether Stop fired after the last record of a message without a tool call. If it did not, gives what a prompt
 * below that record follows, or `filler` where the record stands for nothing. `stop_reason` is often null at a stop.
 */
export function judgeFinalRecord(record: Fields, sequel: Sequel): 'stop' | 'filler' | Anchor {
  const { model, stop_reason: reason } = asFields(record.message);
  if (record.isApiErrorMessage === true) return ERROR;
  if (model === '<synthetic>') return lastMessageOf(record) === 'No response requested.' ? 'filler' : ERROR;
  if (reason === 'max_tokens' || reason === 'refusal') return ERROR;
  if (record.isAbortedMidStream === true) return INTERRUPT;
  if (sequel === 'interrupt' && (reason ?? 'tool_use') === 'tool_use') return INTERRUPT;
  if (sequel === 'retry' || (sequel === 'nothing' && reason === 'tool_use')) return STALL;
  // Two processes that share a file can part the blank start of a message from its rest.
  return sequel === 'message' && !reason && lastMessageOf(record) === null ? STALL : 'stop';
}

/** A hook gets the last block alone, trimmed. Old releases store a blank block as "(no content)". */
export function lastMessageOf(record: Fields): string | null {
  const block = blocksOf(record).at(-1);
  const text = record.type === 'assistant' && block?.type === 'text' ? asText(block.text)?.trim() : undefined;
  return text && text !== '(no content)' ? text : null;
}

/** The client's note to a model that said nothing. If the model again says nothing, Stop fires on the note. */
export function isSilenceNudge(text: string): boolean {
  return text.includes('no visible output');
}
