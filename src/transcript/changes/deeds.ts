import { asBlocks, asFields, asNumber, asText, blocksOf, type Fields, tagged, textOf, timeOf } from '../record';
import type { Deed, NumberedLine } from './activity';
import { deedsOfCall, deedsOfRead, type ToolCall } from './tool-deeds';

/**
 * Reads the records of one file in order. A subagent's calls can stand both in its own file and in the session's, so
 * the readers of a session share the ids of the calls that were seen to finish.
 */
export function createDeedReader(finishedCalls: Set<string>) {
  const calls = new Map<unknown, ToolCall>();
  const promptTimes = new Map<unknown, number>();
  // Timestamps go backwards at times; the order of lines is right.
  let time = 0;
  let cwd = '';

  function read(record: Fields): Deed[] {
    if (record.uuid === undefined) return [];
    time = Math.max(time, timeOf(record) ?? 0);
    cwd = asText(record.cwd) ?? cwd;
    if (record.type === 'attachment') return deedsOfAttachment(asFields(record.attachment), cwd);
    if (record.type === 'progress') return readTools(asFields(asFields(record.data).message));
    const blocks = blocksOf(record);
    if (blocks.some(({ type }) => type === 'tool_use' || type === 'tool_result')) return readTools(record);
    if (record.isSidechain) return [];
    if (record.type === 'assistant') return [{ type: 'message' }];
    return record.type === 'user' ? readPrompt(record, textOf(blocks)) : [];
  }

  function readTools(record: Fields): Deed[] {
    return blocksOf(record).flatMap((block) => {
      if (block.type === 'tool_use') {
        calls.set(block.id, { name: String(block.name), input: asFields(block.input), cwd, started: time });
      }
      const id = asText(block.tool_use_id);
      const call = calls.get(id);
      if (!id || !call || finishedCalls.has(id)) return [];
      calls.delete(id);
      finishedCalls.add(id);
      const text = textOf(asBlocks(block.content));
      return deedsOfCall(call, { failed: block.is_error === true, text, details: asFields(record.toolUseResult) });
    });
  }

  function readPrompt(record: Fields, text: string): Deed[] {
    if (text.startsWith('<bash-input>')) {
      const command = tagged(text, 'bash-input') ?? '';
      return [{ type: 'prompt' }, { type: 'shell', command, cwd, started: time, output: '', unfinished: false }];
    }
    if (record.isMeta || !record.parentUuid) return [{ type: 'prompt' }];
    const rewinds = promptTimes.get(record.parentUuid);
    promptTimes.set(record.parentUuid, time);
    return [{ type: 'prompt', rewinds }];
  }

  return { read, clock: () => time };
}

function deedsOfAttachment(attachment: Fields, cwd: string): Deed[] {
  const path = asText(attachment.filename);
  if (attachment.type === 'edited_text_file' && path) {
    const length = asNumber(asFields(attachment.rereadEntry).contentLength);
    return [{ type: 'lines', path, lines: numberedLines(asText(attachment.snippet) ?? ''), length }];
  }
  if (attachment.type === 'file') return deedsOfRead(asFields(attachment.content));
  const summary = attachment.type === 'session_context' && asText(asFields(attachment.context).gitStatus);
  if (!summary) return [];
  const status = /\nStatus:\n(.*?)(?:\n\n|$)/s.exec(summary)?.[1]?.replace(/^\(clean\)$/, '');
  return [{ type: 'snapshot', cwd, status, commit: /^Recent commits:\n([\da-f]{7,})/m.exec(summary)?.[1] }];
}

function numberedLines(snippet: string): NumberedLine[] {
  return snippet.split('\n').flatMap((line): NumberedLine[] => {
    const [start, number] = /^ *(\d+)[\t→]/.exec(line) ?? [];
    return start ? [[Number(number), line.slice(start.length)]] : [];
  });
}
