import { basename, dirname } from 'node:path';
import type { Unreadable } from '../shared/history';
import { type Store, writeAsync } from '../store/database';
import { type DiskFile, findBookmark, listFiles } from '../store/files';
import { HistoryWriter, type LoosePrompt } from '../store/history-writer';
import { ReadAhead } from '../store/readings';
import { FileWindow } from '../transcript/file-window';
import { type Anchor, findAnchors } from '../transcript/read-transcript';
import { findChanged, RULES } from './find-files';
import type { Job } from './read-file';
import { readOnThreads } from './threads';

export interface UpdateOptions {
  /** Flags for V8, which are set if the read is long. They then hold for the whole process. */
  v8Flags?: string;
  /**
   * The caller will ask for the weekly figures from this time on. This thread then classifies those records while
   * the others read files, and not afterwards while they are idle.
   */
  classifySince?: number;
}

interface Update {
  filesRead: number;
  bytesRead: number;
  threads: number;
  damagedLines: number;
  unreadable: Unreadable[];
}

/** Reads what is new in these files, in one transaction: a crash loses nothing but the time. */
export function updateFiles(
  store: Store,
  sources: string[],
  files: DiskFile[],
  { v8Flags, classifySince }: UpdateOptions,
): Promise<Update> {
  return writeAsync(store, async () => {
    // Planned under the lock, since another command may just have done the work.
    const jobs = planJobs(store, sources, files);
    const bytes = jobs.reduce((sum, job) => sum + bytesToRead(job), 0);

    const update: Omit<Update, 'threads'> = { filesRead: 0, bytesRead: 0, damagedLines: 0, unreadable: [] };
    const ahead = classifySince === undefined ? undefined : new ReadAhead(store, classifySince);
    const writer = new HistoryWriter(store, RULES, ahead);
    const { threads } = await readOnThreads({ jobs, v8Flags }, bytes, (job, result) => {
      if ('failure' in result) return void update.unreadable.push(result.failure);
      writer.save(job, result);
      if (result.start !== undefined) update.bytesRead += job.size - (result.start?.offset ?? 0);
      if (result.end) update.filesRead++;
      update.damagedLines += result.damage.length;
    });
    anchorLoosePrompts(
      writer,
      files,
      jobs.filter(({ key }) => key === undefined),
    );
    writer.finish();
    return { ...update, threads };
  });
}

function planJobs(store: Store, sources: string[], files: DiskFile[]): Job[] {
  const stored = listFiles(store, sources);
  const onDisk = new Set(files.map(({ path }) => path));
  const vanished = new Map<string, number[]>();
  for (const { key, path } of stored.filter(({ path, rules }) => rules !== RULES && !onDisk.has(path))) {
    vanished.set(basename(path), [...(vanished.get(basename(path)) ?? []), key]);
  }
  const jobs: Job[] = findChanged(store, files, stored);
  for (const job of jobs) {
    if (job.key !== undefined) job.bookmark = findBookmark(store, job.key, RULES);
    const namesakes = vanished.size > 0 && vanished.get(basename(job.path));
    if (namesakes) job.namesakes = namesakes.flatMap((key) => findBookmark(store, key, RULES) ?? []);
  }
  // Large files go first, so that the threads finish together. The rest are stored in order of time, as queries read them.
  const sizeClass = (job: Job) => Math.floor(bytesToRead(job) / 1e6);
  return jobs.sort((one, other) => sizeClass(other) - sizeClass(one) || one.modified - other.modified);
}

function bytesToRead({ size, bookmark }: Job): number {
  return bookmark?.cursor && bookmark.size < size ? size - bookmark.size : size;
}

/**
 * Finds what the prompts follow whose parents lie in another session of their folder. The parent of a new prompt is
 * sought in all of the folder's files, and that of an older one only in the files that are new.
 */
function anchorLoosePrompts(writer: HistoryWriter, files: DiskFile[], newFiles: DiskFile[]): void {
  const byFolder = new Map<string, LoosePrompt[]>();
  for (const prompt of writer.listLoosePrompts()) {
    // The stop's own file may be gone by now.
    if (writer.isStop(prompt.parent)) writer.anchorPrompt(prompt.key, { follows: 'stop', stopId: prompt.parent });
    else byFolder.set(dirname(prompt.path), [...(byFolder.get(dirname(prompt.path)) ?? []), prompt]);
  }
  for (const [folder, prompts] of byFolder) {
    const candidates = prompts.some(({ isNew }) => isNew) ? files : newFiles;
    const ids = new Set(prompts.map(({ parent }) => parent));
    for (const candidate of candidates.filter(({ path }) => dirname(path) === folder)) {
      const anchors = searchFile(candidate, ids);
      for (const { key, parent } of prompts) {
        const anchor = anchors.get(parent);
        if (anchor) writer.anchorPrompt(key, anchor);
      }
    }
  }
}

function searchFile({ path, size }: DiskFile, ids: Set<string>): Map<string, Anchor> {
  let file: FileWindow | undefined;
  try {
    file = new FileWindow(path);
    return findAnchors(file, size, ids);
  } catch (error) {
    // A file that cannot be opened has been reported already.
    if (file) throw error;
    return new Map();
  } finally {
    file?.close();
  }
}
