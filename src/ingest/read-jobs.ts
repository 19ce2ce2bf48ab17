import { availableParallelism } from 'node:os';
import type { Phrases } from '../classify';
import { claimJobs, createBoard } from './job-board';
import { type Job, type Report, readJob } from './read-job';
import type { ReaderThread } from './reader-thread';

/** Less than this is read before a thread has started. */
const BYTES_A_WORKER = 24 * 1024 * 1024;
/** Opening a file costs about as much as reading this. */
const BYTES_A_FILE = 64 * 1024;
/** One thread stores for all, and more would outrun it. */
const MAX_WORKERS = 3;

/** Reads the files on several cores. This thread takes a share, and `store`s every report. */
export async function readJobs(jobs: Job[], phrases: Phrases, store: (report: Report) => void): Promise<void> {
  const board = createBoard(jobs, phrases);
  const workers: ReaderThread[] = [];
  try {
    for (let count = countWorkers(jobs); count > 0; count--) {
      const { ReaderThread } = await import('./reader-thread');
      workers.push(new ReaderThread(board, store));
    }
    for (const [job, index] of claimJobs(board)) {
      readJob(job, index, phrases, (report) => {
        store(report);
        for (const worker of workers) worker.drain();
      });
    }
    await Promise.all(workers.map((worker) => worker.finish()));
  } finally {
    for (const worker of workers) worker.stop();
  }
}

function countWorkers(jobs: Job[]): number {
  const bytes = jobs.reduce((sum, job) => sum + BYTES_A_FILE + job.size - (job.bookmark?.size ?? 0), 0);
  return Math.min(availableParallelism() - 1, MAX_WORKERS, jobs.length - 1, Math.floor(bytes / BYTES_A_WORKER));
}
