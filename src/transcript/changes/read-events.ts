import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isSubagentFile, isTranscriptName } from '../locations';
import { readRecords } from '../read-records';
import { asBlocks, asFields, asNumber, asText, blocksOf, type Fields, tagged, textOf, timeOf } from '../record';
import { eventsOfCall, eventsOfRead, isSubagent, type ToolCall } from './tool-events';
import type { Edit, EventData, FileEvent, NumberedLine } from './types';

const EARLIER_SESSIONS = 5;
/** The client may still write to a session's file as the next one begins. */
const CLOSING_MS = 60_000;

/** All that a session and its subagents did to files, in the order in which it happened. */
export function readFileEvents(transcript: string): FileEvent[] {
  const finishedCalls = new Set<string>();
  const files = subagentFiles(transcript);
  const ofSubagents = files.flatMap((path) =>
    readFile(path, finishedCalls, true)
      .filter(({ type }) => type !== 'prompt' && type !== 'message' && type !== 'git-summary')
      .map((each) => ({ ...each, offset: undefined, branch: undefined })),
  );
  const own = readFile(transcript, finishedCalls, files.length > 0);
  return [...ofSubagents, ...own].sort((one, other) => one.time - other.time);
}

/** The edits of the last few sessions in the same project that had ended by this time, oldest first. */
export function readEarlierEdits(transcript: string, time: number): Edit[] {
  const folder = dirname(transcript);
  return readdirSync(folder)
    .filter((name) => isTranscriptName(name) && !isSubagentFile(name, folder) && name !== basename(transcript))
    .map((name) => join(folder, name))
    .map((path) => ({ path, ended: statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Number.POSITIVE_INFINITY }))
    .filter(({ ended }) => ended <= time + CLOSING_MS)
    .sort((one, other) => one.ended - other.ended)
    .slice(-EARLIER_SESSIONS)
    .flatMap(({ path }) => readFileEvents(path))
    .flatMap((each) => (each.type === 'edit' && each.time < time ? each : []));
}

/** A subagent counts as an unknown tool only where its own records are missing. */
function readFile(path: string, finishedCalls: Set<string>, hasSubagentFiles: boolean): FileEvent[] {
  let showsSubagents = hasSubagentFiles;
  const reader = createEventReader(finishedCalls);
  const fileEvents: FileEvent[] = [];
  for (const { record, end } of readRecords(path)) {
    showsSubagents ||= record.isSidechain === true || asFields(record.data).type === 'agent_progress';
    const found = reader
      .read(record)
      .filter((event) => !(showsSubagents && event.type === 'tool' && isSubagent(event.name)));
    const branch = record.isSidechain ? undefined : asText(record.gitBranch) || undefined;
    for (const event of found) fileEvents.push({ ...event, time: reader.clock(), offset: end, branch });
  }
  // A record that opens the file may have no timestamp.
  const start = fileEvents.find(({ time }) => time > 0)?.time ?? 0;
  for (const event of fileEvents) event.time ||= start;
  return fileEvents;
}

/** Newer releases keep them in a folder named for the session, and some older ones beside it. */
function subagentFiles(transcript: string): string[] {
  const [folder, session] = [dirname(transcript), basename(transcript, '.jsonl')];
  return [
    ...agentFilesIn(join(folder, session, 'subagents'), true),
    ...agentFilesIn(folder, false).filter((path) => sessionOf(path) === session),
  ];
}

function agentFilesIn(folder: string, recursive: boolean): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive, encoding: 'utf8' })
    .filter((name) => /^agent-.*\.jsonl$/.test(basename(name)))
    .sort()
    .map((name) => join(folder, name));
}

function sessionOf(path: string): string | undefined {
  const [first] = readRecords(path);
  return asText(first?.record.sessionId);
}

/**
 * Reads the records of one file in order. A subagent's calls can stand both in its own file and in the session's, so
 * the readers of a session share the ids of the calls that were seen to finish.
 */
function createEventReader(finishedCalls: Set<string>) {
  const calls = new Map<unknown, ToolCall>();
  const promptTimes = new Map<unknown, number>();
  // Timestamps go backwards at times; the order of lines is right.
  let time = 0;
  let cwd = '';

  function read(record: Fields): EventData[] {
    if (record.type === 'worktree-state') return eventsOfWorktree(asFields(record.worktreeSession));
    if (record.uuid === undefined) return [];
    time = Math.max(time, timeOf(record) ?? 0);
    cwd = asText(record.cwd) ?? cwd;
    if (record.type === 'attachment') return eventsOfAttachment(asFields(record.attachment), cwd);
    if (record.type === 'progress') return readTools(asFields(asFields(record.data).message));
    const blocks = blocksOf(record);
    if (blocks.some(({ type }) => type === 'tool_use' || type === 'tool_result')) return readTools(record);
    if (record.isSidechain) return [];
    if (record.type === 'assistant') return [{ type: 'message' }];
    return record.type === 'user' ? readPrompt(record, textOf(blocks)) : [];
  }

  function readTools(record: Fields): EventData[] {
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
      return eventsOfCall(call, { failed: block.is_error === true, text, details: asFields(record.toolUseResult) });
    });
  }

  function readPrompt(record: Fields, text: string): EventData[] {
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

function eventsOfWorktree({ worktreePath, originalHeadCommit }: Fields): EventData[] {
  const path = asText(worktreePath);
  return path ? [{ type: 'worktree', path, commit: asText(originalHeadCommit) }] : [];
}

function eventsOfAttachment(attachment: Fields, cwd: string): EventData[] {
  const path = asText(attachment.filename);
  if (attachment.type === 'edited_text_file' && path) {
    const length = asNumber(asFields(attachment.rereadEntry).contentLength);
    return [{ type: 'lines', path, lines: numberedLines(asText(attachment.snippet) ?? ''), length }];
  }
  if (attachment.type === 'file') return eventsOfRead(asFields(attachment.content));
  const summary = attachment.type === 'session_context' && asText(asFields(attachment.context).gitStatus);
  if (!summary) return [];
  const status = /\nStatus:\n(.*?)(?:\n\n|$)/s.exec(summary)?.[1]?.replace(/^\(clean\)$/, '');
  return [{ type: 'git-summary', cwd, status, commit: /^Recent commits:\n([\da-f]{7,})/m.exec(summary)?.[1] }];
}

function numberedLines(snippet: string): NumberedLine[] {
  return snippet.split('\n').flatMap((line): NumberedLine[] => {
    const [start, number] = /^ *(\d+)[\t→]/.exec(line) ?? [];
    return start ? [[Number(number), line.slice(start.length)]] : [];
  });
}
