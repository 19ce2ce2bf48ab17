import { asBlocks, asFields, asText, blocksOf, type Fields, tagged, textOf } from './record';

/**
 * What a `user` record without a tool result is. Few of them are a person.
 * - `typed`: a prompt
 * - `command`: a slash command, which is a prompt only if it turns out to be a custom one
 * - `machine`: a program started a turn
 * - `feedback`: a Stop hook sent Claude back
 * - `retry`: the client asked the model to try again
 * - `local`: input and output that the client handled itself
 * - `aside`: context, such as a command's expansion or a summary
 */
export type UserRole = 'typed' | 'command' | 'machine' | 'feedback' | 'retry' | 'interrupt' | 'local' | 'aside';

interface UserRecord {
  role: UserRole;
  text: string;
}

const FEEDBACK = /^Stop hook feedback:/;
const INTERRUPT = /^(?:\[Request interrupted by user|Operation stopped by hook)/;
const LOCAL = /^(?:<(?:local-command-std|bash-|user-memory-input)|Unknown (?:skill|slash command|command):)/;
const ASIDE =
  /^(?:<local-command-caveat>|Caveat: The messages below|This session is being continued from|Tool loaded\.$|\w+(?::\w+)? hook feedback:)/;
/**
 * Apps and the client wrap their events in a tag such as `<ci-monitor-event>` or `<task-notification>`, at times with
 * `origin.kind: "human"`. A person may paste HTML, so not every tag counts.
 */
const MACHINE_TAG =
  /^<(?:[\w-]+[-_](?:event|notification|activity)|(?:teammate|agent|peer|cross-session)-message|channel(?= source)|scheduled-task|observed_from_primary_session)[\s>]/;
/** From an app, a message that is nothing but one such element is an event too, whatever its name. */
const LONE_ELEMENT = /^<(?!command-|user-|pasted-)([a-z]+(?:-[a-z]+)+)[\s>].*<\/\1>$/s;
const MACHINE_TEXT = /^(?:Implement the following plan:|Hello memory agent|\[SYSTEM NOTIFICATION)/;

export function readUserRecord(record: Fields): UserRecord {
  const blocks = blocksOf(record);
  const text = textOf(blocks).trim();
  const origin = asText(asFields(record.origin).kind);
  if (origin !== 'human' && FEEDBACK.test(text)) return { role: 'feedback', text };
  if (record.turnOrigin === 'scheduled') return { role: 'machine', text };
  if (record.isMeta === true) return { role: record.ownNote === true ? 'retry' : 'aside', text };
  if (record.isCompactSummary === true || record.queueTranscriptOnly === true) return { role: 'aside', text };
  if (INTERRUPT.test(text)) return { role: 'interrupt', text };
  return readInput(blocks, text, isFromProgram(record, origin), record.promptSource);
}

/** What was typed while a tool ran, or a notification that arrived then. */
export function readQueuedCommand(record: Fields): UserRecord {
  const { prompt, commandMode, origin, isMeta } = asFields(record.attachment);
  const blocks = asBlocks(prompt);
  const automatic = isMeta === true || (commandMode ?? 'prompt') !== 'prompt';
  return readInput(blocks, textOf(blocks).trim(), automatic || isFromProgram(record, asText(asFields(origin).kind)));
}

function isFromProgram(record: Fields, origin: string | undefined): boolean {
  if (record.planContent !== undefined || record.promptSource === 'system') return true;
  return origin !== undefined && origin !== 'human';
}

function readInput(blocks: Fields[], whole: string, fromProgram: boolean, source?: unknown): UserRecord {
  const text = unwrap(whole);
  if (source !== 'typed' && (MACHINE_TAG.test(text) || MACHINE_TEXT.test(text)))
    return { role: 'machine', text: whole };
  if (LOCAL.test(text)) return { role: 'local', text };
  if (ASIDE.test(text)) return { role: 'aside', text };
  if (fromProgram || (source === 'sdk' && LONE_ELEMENT.test(text))) return { role: 'machine', text: whole };
  if (text.startsWith('<command-')) return readCommand(text);
  if (text) return { role: 'typed', text };
  return blocks.some((block) => block.type === 'image') ? { role: 'typed', text: '[Image]' } : { role: 'aside', text };
}

/** Custom commands open with their message, and built-in ones with their name, in all but a few releases. */
function readCommand(text: string): UserRecord {
  const name = (tagged(text, 'command-name') ?? tagged(text, 'command-message') ?? '').replace(/^\/?/, '/');
  const typed = `${name} ${tagged(text, 'command-args') ?? ''}`.trim();
  return { role: text.startsWith('<command-message>') ? 'typed' : 'command', text: typed };
}

/** What IDEs, apps and hooks put around a person's words. */
const WRAPPER = /<(system[-_](?:reminder|instruction)|ide_\w+|(?:user-prompt-submit|session-start)-hook)>/g;

function unwrap(text: string): string {
  if (text.search(WRAPPER) < 0) return text;
  let words = '';
  let from = 0;
  for (const { 1: name, index } of text.matchAll(WRAPPER)) {
    if (index < from) continue;
    const close = text.indexOf(`</${name}>`, index);
    if (close < 0) break;
    words += text.slice(from, index);
    from = close + `</${name}>`.length;
  }
  return (words + text.slice(from)).trim();
}
