import { readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../shared/errors';
import { type BackgroundWork, NO_WORK } from './background';
import { FileWindow } from './file-window';
import { LineReader } from './lines';
import { isTranscriptName } from './locations';
import { parseLine } from './read-records';
import { asText, timeOf } from './record';

/** How a session's file ends. */
interface SessionEnd {
  path: string;
  time: number;
  work?: BackgroundWork;
}

type WorkReader = (file: FileWindow, size: number) => BackgroundWork;

/** The sessions of each folder by their process, oldest first. A new file changes the folder's `modified`. */
const folders = new Map<string, { modified: number; sessions: Map<string, SessionEnd[]> }>();

const TAIL_BYTES = 64 * 1024;

/**
 * The background work that was running when `/clear` began this file at `time`. `/clear` starts a new file, but the
 * process and its work go on, so the answer is at the end of the file that the process wrote before.
 */
export function workBeforeClear(file: FileWindow, size: number, time: number, readWork: WorkReader): BackgroundWork {
  const { path } = file;
  const process = processOf(file, size);
  if (process === undefined) return NO_WORK;
  const sessions = ifReadable(() => sessionsIn(dirname(path)))?.get(process) ?? [];
  let work = NO_WORK;
  // Oldest first, so that each finds the work of the one before it ready.
  for (const session of sessions.filter((each) => each.time < time && each.path !== path)) {
    if (!session.work) {
      // Set first, so that files with disordered times cannot ask for each other without end.
      session.work = NO_WORK;
      session.work = withFile(session.path, readWork) ?? NO_WORK;
    }
    work = session.work;
  }
  return work;
}

/** `session_id` names the first session of the process, while `sessionId` changes at each `/clear`. */
function processOf(file: FileWindow, size: number): string | undefined {
  const lines = new LineReader(file, size, { offset: 0, line: 1 }, true);
  for (let line = lines.next(); line; line = lines.next()) {
    if (line.messageId !== undefined) return asText(lines.record(line).session_id);
  }
  return undefined;
}

function sessionsIn(folder: string): Map<string, SessionEnd[]> {
  const modified = statSync(folder).mtimeMs;
  const known = folders.get(folder);
  if (known?.modified === modified) return known.sessions;

  const sessions = new Map<string, SessionEnd[]>();
  const ends = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && isTranscriptName(entry.name))
    .flatMap(({ name }) => withFile(join(folder, name), readEnd) ?? [])
    .sort((one, other) => one.time - other.time);
  for (const end of ends) sessions.set(end.process, [...(sessions.get(end.process) ?? []), end]);
  folders.set(folder, { modified, sessions });
  return sessions;
}

/** The process and the time of the last record that names one. */
function readEnd(file: FileWindow, size: number): (SessionEnd & { process: string }) | undefined {
  const start = Math.max(0, size - TAIL_BYTES);
  const tail = file.bytes(start, size);
  const at = tail.lastIndexOf('"session_id"');
  if (at < 0) return undefined;
  const lineStart = start + tail.lastIndexOf('\n', at) + 1;
  const [record = {}] = parseLine(file, lineStart, file.endOfLine(lineStart, size)).records;
  const [process, time] = [asText(record.session_id), timeOf(record)];
  return process && time ? { path: file.path, process, time } : undefined;
}

function withFile<Result>(path: string, read: (file: FileWindow, size: number) => Result): Result | undefined {
  return ifReadable(() => {
    const file = new FileWindow(path);
    try {
      return read(file, statSync(path).size);
    } finally {
      file.close();
    }
  });
}

/** Gives nothing if a file or folder is gone or unreadable. Ingest reports those when it comes to them. */
function ifReadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return undefined;
  }
}
