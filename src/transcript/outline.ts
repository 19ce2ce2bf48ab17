import { asFields, asText, blocksOf, type Fields } from './record';

/**
 * - `speech`, `call`: an assistant record without and with a tool call
 * - `result`: a tool's result
 * - `link`: says nothing of interest, but may lie on the path from a reply up to its stop
 * - `queue`: the log of the input queue
 * - `event`: everything else that matters
 * - `noise`: everything that does not, subagents' records included
 */
export type LineKind = 'speech' | 'call' | 'result' | 'link' | 'queue' | 'event' | 'noise';

/** As much of a record as it takes to decide whether to parse it. */
export interface Outline {
  kind: LineKind;
  /** For `speech` and `call`. */
  messageId?: string;
  /** The names of the tools of a `call`. */
  tools?: string;
}

const NOTABLE_ATTACHMENT =
  /^(?:queued_command|goal_status|plan_mode_exit|hook_(?:additional_context|(?:non_)?blocking_error|cancelled))$/;

export function outlineOf(record: Fields): Outline {
  if (record.isSidechain === true) return { kind: 'noise' };
  if (typeof record.uuid !== 'string') return { kind: kindOfStamp(record.type) };
  if (record.type === 'assistant') {
    const messageId = asText(asFields(record.message).id) ?? record.uuid;
    const calls = blocksOf(record).filter((block) => block.type === 'tool_use');
    if (calls.length === 0) return { kind: 'speech', messageId };
    return { kind: 'call', messageId, tools: calls.map((call) => asText(call.name)).join(' ') };
  }
  if (record.type === 'user') {
    return { kind: blocksOf(record).some((block) => block.type === 'tool_result') ? 'result' : 'event' };
  }
  if (record.type === 'attachment') return { kind: kindOfAttachment(asFields(record.attachment).type) };
  return { kind: record.type === 'system' ? 'event' : 'link' };
}

/** A record without a uuid stands outside the conversation. */
function kindOfStamp(type: unknown): LineKind {
  if (type === 'queue-operation') return 'queue';
  return type === 'permission-mode' || type === 'agent-setting' ? 'event' : 'noise';
}

function kindOfAttachment(type: unknown): LineKind {
  return NOTABLE_ATTACHMENT.test(asText(type) ?? '') ? 'event' : 'link';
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
/** Its groups: a sidechain, the message's id, its tool, a result, an attachment's type, a stamp's type. */
const HEAD = new RegExp(
  `^\\{(?:"parentUuid":${SCALAR},"isSidechain":(?:(true)|false,${otherFields('type')}` +
    `(?:${MESSAGE}|(${RESULT})|"type":"progress"|"attachment":\\{"type":"(\\w+)"))|"type":"(?!user"|assistant"|system"|attachment"|progress")([\\w-]+)")`,
);

/**
 * The outline of a line, told from its head alone where that is laid out as the client writes it. It walks the keys
 * from the opening brace, so no text or nested object can mislead it. Any other line is left to be parsed.
 */
export function skim(head: string): Outline | undefined {
  const match = HEAD.exec(head);
  if (!match) return undefined;
  // Destructuring would go through an iterator, which is felt at a million lines.
  const messageId = match[2];
  if (messageId) return { kind: match[3] ? 'call' : 'speech', messageId, tools: match[3] };
  if (match[4]) return RESULT_OUTLINE;
  if (match[5]) return { kind: kindOfAttachment(match[5]) };
  if (match[6]) return { kind: kindOfStamp(match[6]) };
  return { kind: match[1] ? 'noise' : 'link' };
}

const RESULT_OUTLINE: Outline = { kind: 'result' };

/** A record's place in the conversation. */
export interface Ids {
  uuid: string | undefined;
  parent: string | undefined;
}

export function idsOf(record: Fields): Ids {
  return { uuid: asText(record.uuid), parent: asText(record.parentUuid) ?? asText(record.logicalParentUuid) };
}

const PARENT = /^\{"parentUuid":"([\w-]+)"/;
const UUID = new RegExp(`,"uuid":"([\\w-]+)"(?:,"\\w+":${SCALAR})*\\}\\s*$`);

/** The ids of a line, told from its two ends where nothing but plain values follows the uuid. */
export function skimIds(head: string, tail: string): Ids | undefined {
  const parent = PARENT.exec(head)?.[1];
  const uuid = parent && UUID.exec(tail)?.[1];
  return uuid ? { uuid, parent } : undefined;
}
