import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isSubagentFile, isTranscriptName } from '../locations';
import { readRecords } from '../read-records';
import { asFields, asText } from '../record';
import type { Activity, Edit } from './activity';
import { createDeedReader } from './deeds';
import { isSubagent } from './tool-deeds';

const EARLIER_SESSIONS = 5;
/** The client may still write to a session's file as the next one begins. */
const CLOSING_MS = 60_000;

/** All that a session and its subagents did to files, in the order in which it happened. */
export function readActivity(transcript: string): Activity[] {
  const finishedCalls = new Set<string>();
  const files = subagentFiles(transcript);
  const ofSubagents = files.flatMap((path) =>
    readFile(path, finishedCalls, true)
      .filter(({ type }) => type !== 'prompt' && type !== 'message' && type !== 'snapshot')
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
    .flatMap(({ path }) => readActivity(path))
    .flatMap((each) => (each.type === 'edit' && each.time < time ? each : []));
}

/** A subagent counts as an unknown tool only where its own records are missing. */
function readFile(path: string, finishedCalls: Set<string>, hasSubagentFiles: boolean): Activity[] {
  let showsSubagents = hasSubagentFiles;
  const reader = createDeedReader(finishedCalls);
  const activity: Activity[] = [];
  for (const { record, end } of readRecords(path)) {
    showsSubagents ||= record.isSidechain === true || asFields(record.data).type === 'agent_progress';
    const deeds = reader
      .read(record)
      .filter((deed) => !(showsSubagents && deed.type === 'tool' && isSubagent(deed.name)));
    const branch = record.isSidechain ? undefined : asText(record.gitBranch) || undefined;
    for (const deed of deeds) activity.push({ ...deed, time: reader.clock(), offset: end, branch });
  }
  return activity;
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
