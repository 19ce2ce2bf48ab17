import type { Phrases } from '../classify';
import { codeOf } from '../shared/errors';
import type { Unreadable } from '../shared/history';
import type { Bookmark } from '../store/files';
import type { Batch } from '../store/history-writer';
import { FileWindow } from '../transcript/file-window';
import { type Cursor, readTranscript } from '../transcript/read-transcript';
import { type FoundFile, toUnreadable } from './find-files';
import { fingerprintOf } from './fingerprint';
import { toBatch } from './to-batch';

/** A file that is new or has changed. */
export interface Job extends FoundFile {
  bookmark?: Bookmark;
}

/** A piece of news about the job with this index. A job gives its batches in order, or ends in a failure. */
export type Report = { job: number } & (BatchReport | { failure: Unreadable });

export interface BatchReport {
  batch: Batch;
  /** On the first batch: the cursor that reading went on from, or `null` if it began at the start. */
  from?: Cursor | null;
  /** On the last batch. */
  done?: { fingerprint: string; cursor: string };
  version: string | undefined;
}

export function readJob(job: Job, index: number, phrases: Phrases, send: (report: Report) => void): void {
  let file: FileWindow;
  try {
    file = new FileWindow(job.path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') send({ job: index, failure: toUnreadable(job.path, error) });
    return;
  }
  try {
    const { bookmark, size } = job;
    const grown = bookmark && size > bookmark.size && fingerprintOf(file, bookmark.size) === bookmark.fingerprint;
    let from: BatchReport['from'] = grown ? JSON.parse(bookmark.cursor) : null;
    for (const stretch of readTranscript(file, size, from ?? undefined)) {
      const { cursor, version } = stretch;
      const done =
        stretch.end < size ? undefined : { fingerprint: fingerprintOf(file, size), cursor: JSON.stringify(cursor) };
      send({ job: index, batch: toBatch(stretch, phrases), from, done, version });
      from = undefined;
    }
  } finally {
    file.close();
  }
}
