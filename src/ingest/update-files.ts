import type { Phrases } from '../classify';
import type { Unreadable } from '../shared/history';
import { type Store, writeAsync } from '../store/database';
import { findBookmark, listFiles } from '../store/files';
import { HistoryWriter, isLoose } from '../store/history-writer';
import { nextAnchorsKey } from '../store/loose-prompts';
import { withoutText } from '../transcript/read-transcript';
import { anchorLoosePrompts } from './anchor-loose';
import { changedFiles } from './changed-files';
import type { FoundFile } from './find-files';
import type { BatchReport, Job } from './read-job';
import { readJobs } from './read-jobs';

export interface Update {
  filesRead: number;
  bytesRead: number;
  damagedLines: number;
  unreadable: Unreadable[];
}

/** Reads what is new in these files, in one transaction: a crash loses nothing but the time. */
export function updateFiles(store: Store, sources: string[], files: FoundFile[], phrases: Phrases): Promise<Update> {
  return writeAsync(store, async () => {
    // Planned under the lock, since another command may just have done the work.
    const changed = changedFiles(files, listFiles(store, sources));
    const keys = new Map(changed.map(({ path, key }) => [path, key]));
    const jobs: Job[] = changed
      .map(({ key, ...file }) => ({ ...file, bookmark: key === undefined ? undefined : findBookmark(store, key) }))
      // The largest go first, so that the threads finish together.
      .sort((one, other) => other.size - one.size);

    const update: Update = { filesRead: 0, bytesRead: 0, damagedLines: 0, unreadable: [] };
    const writer = new HistoryWriter(store);
    // Prompts that were loose before have been through the earlier anchors.
    let anchorsFrom = nextAnchorsKey(store);

    function save(job: Job, { batch, from, done, version }: BatchReport): void {
      const known = keys.get(job.path);
      const key = known ?? writer.addFile(job.path);
      keys.set(job.path, key);
      if (from) writer.reopenFile(key, from);
      else if (from === null && known !== undefined) writer.restartFile(key);
      if (from !== undefined) update.bytesRead += job.size - (from?.offset ?? 0);

      writer.save(key, batch);
      if (batch.prompts.some(isLoose)) anchorsFrom = 0;
      update.damagedLines += batch.damage.length;
      if (!done) return;
      const cursor = writer.endsForgotten(key) ? withoutText(done.cursor) : done.cursor;
      writer.finishFile(key, { size: job.size, fingerprint: done.fingerprint, cursor }, job.modified, version);
      update.filesRead++;
    }

    await readJobs(jobs, phrases, (report) => {
      if ('failure' in report) update.unreadable.push(report.failure);
      else save(jobs[report.job] as Job, report);
    });
    anchorLoosePrompts(store, [...keys.keys()], anchorsFrom, phrases);
    writer.markContested();
    return update;
  });
}
