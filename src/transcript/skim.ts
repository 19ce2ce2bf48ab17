import { isObject } from '../shared/json';
import { asFields, asText, blocksOf, type Fields } from './record';

/**
 * - `text`, `call`: an assistant record without and with a tool call
 * - `result`: a tool's result
 * - `link`: holds nothing of interest, but may lie on the chain of parents from a reply to its stop
 * - `event`: everything else that matters
 * - `noise`: everything that does not, subagents' records included
 */
type LineKind = 'text' | 'call' | 'result' | 'link' | 'event' | 'noise';

/** As much of a record as it takes to decide whether to parse it. */
export interface Outline {
  kind: LineKind;
  /** For `text` and `call`. */
  messageId?: string;
  /** The names of the tools of a `call`. */
  tools?: string[];
}

const NOTABLE_ATTACHMENT =
  /^(?:queued_command|goal_status|plan_mode(?:_exit)?|session_cron_carry|hook_(?:additional_context|(?:non_)?blocking_error|cancelled))$/;

export function outlineOf(record: Fields): Outline {
  if (record.isSidechain === true) return { kind: 'noise' };
  const isNotable = record.type === 'attachment' && isNotableAttachment(asFields(record.attachment).type);
  if (isNotable) return { kind: 'event' };
  if (typeof record.uuid !== 'string') return { kind: kindWithoutUuid(record.type) };
  if (isGarbled(record)) return { kind: 'link' };
  if (record.type === 'assistant') {
    const messageId = asText(asFields(record.message).id) ?? record.uuid;
    const calls = blocksOf(record).filter((block) => block.type === 'tool_use');
    if (calls.length === 0) return { kind: 'text', messageId };
    return { kind: 'call', messageId, tools: calls.map((call) => asText(call.name) ?? '') };
  }
  if (record.type === 'user') {
    return { kind: blocksOf(record).some((block) => block.type === 'tool_result') ? 'result' : 'event' };
  }
  return { kind: record.type === 'system' ? 'event' : 'link' };
}

/** A user or assistant record that is valid JSON, but holds no message. Some gateways and exporters write them. */
export function isGarbled(record: Fields): boolean {
  if (record.type !== 'user' && record.type !== 'assistant') return false;
  const { role, content } = asFields(record.message);
  if (typeof content === 'string') return false;
  return !Array.isArray(content) || (content.length === 0 ? role !== record.type : !content.some(isObject));
}

const NOTABLE_WITHOUT_UUID = new Set<unknown>(['queue-operation', 'permission-mode', 'agent-setting', 'call-started']);

/** A record without a uuid is not part of the chain of parents. */
function kindWithoutUuid(type: unknown): LineKind {
  return NOTABLE_WITHOUT_UUID.has(type) ? 'event' : 'noise';
}

function isNotableAttachment(type: unknown): boolean {
  return typeof type === 'string' && NOTABLE_ATTACHMENT.test(type);
}

/** How much of either end of a line is skimmed. */
export const SKIM_BYTES = 640;

const SCALAR = String.raw`(?:"[^"\\]*(?:\\.[^"\\]*)*"|null|true|false)`;
const otherFields = (except: string) => `(?:"(?!(?:${except})")\\w+":${SCALAR},)*`;
const MESSAGE = [
  `(?:"type":"assistant",${otherFields('type')})?"message":\\{${otherFields('id')}"id":"([\\w-]+)",`,
  '"type":"message","role":"assistant",(?:"model":"[^"]*",)?"content":\\[\\{"type":',
  `(?:"text"|"thinking"|"tool_use",${otherFields('name')}"name":"([\\w-]+)")`,
].join('');
const RESULT = `"type":"user","message":\\{"role":"user","content":\\[\\{${otherFields('type')}"type":"tool_result"`;
/** Its groups: sidechain, message id, tool name, tool result, attachment type, type of a record without a uuid. */
const HEAD = new RegExp(
  `^\\{(?:"parentUuid":${SCALAR},"isSidechain":(?:(true)|false,${otherFields('type')}` +
    `(?:${MESSAGE}|(${RESULT})|"type":"progress"|"attachment":\\{"type":"(\\w+)"))|"type":"(?!user"|assistant"|system"|attachment"|progress")([\\w-]+)")`,
);

/**
 * The outline of a line, from its first bytes alone if they are laid out as the client writes them. It matches the keys
 * from the opening brace, so no text or nested object can mislead it. Any other line is left to be parsed.
 */
export function skim(head: string): Outline | undefined {
  const match = HEAD.exec(head);
  if (!match) return undefined;
  // Destructuring the match would be measurably slower.
  const messageId = match[2];
  if (messageId) return match[3] ? { kind: 'call', messageId, tools: [match[3]] } : { kind: 'text', messageId };
  if (match[4]) return RESULT_OUTLINE;
  if (match[5]) return { kind: isNotableAttachment(match[5]) ? 'event' : 'link' };
  if (match[6]) return { kind: kindWithoutUuid(match[6]) };
  return { kind: match[1] ? 'noise' : 'link' };
}

const RESULT_OUTLINE: Outline = { kind: 'result' };

const PARENT = /^\{"parentUuid":"([\w-]+)"/;
const UUID = new RegExp(`,"uuid":"([\\w-]+)"(?:,"\\w+":${SCALAR})*\\}\\s*$`);

/** The two ids of a line, from its two ends, if only plain values follow the uuid. */
export function skimIds(head: string, tail: string): Fields | undefined {
  const parent = PARENT.exec(head)?.[1];
  const uuid = parent && UUID.exec(tail)?.[1];
  return uuid ? { uuid, parentUuid: parent } : undefined;
}
