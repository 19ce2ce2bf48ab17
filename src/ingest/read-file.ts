import { crc32 } from 'node:zlib';
import { codeOf } from '../shared/errors';
import type { Unreadable } from '../shared/history';
import type { Bookmark } from '../store/files';
import type { Batch, ChangedFile, CopyRow, PromptRow, StopRow } from '../store/history-writer';
import { FileWindow } from '../transcript/file-window';
import { isEmptyTrace } from '../transcript/live-trace';
import {
  type Cursor,
  type Found,
  type FoundPrompt,
  type FoundStop,
  readTranscript,
} from '../transcript/read-transcript';
import { toUnreadable } from './find-files';
import { followMovedProject } from './moved-project';

/** A file that is new or has changed. */
export interface Job extends ChangedFile {
  bookmark?: Bookmark;
  /** Vanished files of the same name that older rules read. This one may be the same file, moved. */
  namesakes?: Bookmark[];
}

export type Result = Batch | { failure: Unreadable };

const FILE_START = { offset: 0, line: 1 };

/** Reads what is new in a file, and gives it as batches of rows. Any thread can do this. */
export function* readFile(job: Job): Generator<Result> {
  let file: FileWindow;
  try {
    file = new FileWindow(job.path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') yield { failure: toUnreadable(job.path, error) };
    return;
  }
  try {
    const { bookmark, size } = job;
    const isIntact = bookmark !== undefined && stillHolds(file, size, bookmark);
    const from: Cursor | undefined = isIntact && bookmark.cursor !== null ? JSON.parse(bookmark.cursor) : undefined;
    let start: Batch['start'] = isIntact ? (from ?? FILE_START) : null;
    for (const chunk of readTranscript(file, size, from)) {
      followMovedProject(job.path, chunk);
      yield {
        stops: chunk.stops.map(toStopRow),
        prompts: chunk.prompts.map(toPromptRow),
        damage: chunk.damage,
        version: chunk.version,
        start: chunk.restarted && start !== null ? FILE_START : start,
        end: chunk.end < size ? undefined : endOf(file, job, chunk.cursor),
      };
      start = undefined;
    }
  } finally {
    file.close();
  }
}

/** The file's own row counts too. */
export function countRows(result: Result): number {
  return 1 + ('failure' in result ? 0 : result.stops.length + result.prompts.length);
}

function endOf(file: FileWindow, { size, namesakes }: Job, cursor: Cursor): Batch['end'] {
  const movedFrom = namesakes?.filter((bookmark) => stillHolds(file, size, bookmark)).map(({ key }) => key);
  return { fingerprint: fingerprintOf(file, size), cursor: JSON.stringify(cursor), movedFrom };
}

/** Whether the file still begins with what was read. One that changed without growing was edited in place. */
function stillHolds(file: FileWindow, size: number, bookmark: Bookmark): boolean {
  const mayHold = size > bookmark.size || (size === bookmark.size && bookmark.cursor === null);
  return mayHold && fingerprintOf(file, bookmark.size) === bookmark.fingerprint;
}

const EDGE_BYTES = 2048;

/** A digest of both ends of a file's first `size` bytes. It is stored, so it must be the same in every release. */
function fingerprintOf(file: FileWindow, size: number): string {
  const edge = Math.min(size, EDGE_BYTES);
  return `${crc32(file.bytes(0, edge))}:${crc32(file.bytes(size - edge, size))}`;
}

function toStopRow(stop: FoundStop): StopRow {
  const { trace, context, message } = stop;
  const sentBack = trace.blocks.length > 0 && !trace.overridden && !trace.halted;
  const live = isEmptyTrace(trace) ? null : JSON.stringify(trace);
  return [
    toCopyRow(stop),
    [Number(stop.stopHookActive), Number(sentBack), stop.askCalls, JSON.stringify(context), live, message],
  ];
}

function toPromptRow(prompt: FoundPrompt): PromptRow {
  const { follows, stopId = null, looseParent = null } = prompt.anchor;
  return [toCopyRow(prompt), [follows, stopId, looseParent, prompt.text]];
}

function toCopyRow({ id, sessionId, time, project, model, version, headless, copied, endOffset }: Found): CopyRow {
  return [id, sessionId, time, project, model, version, Number(headless), Number(copied), endOffset];
}
