import type { MessagePort } from 'node:worker_threads';
import type { Phrases } from '../classify';
import type { Job } from './read-job';

/** What the threads share. */
export interface JobBoard {
  jobs: Job[];
  phrases: Phrases;
  /** Indexed by the constants below. */
  counters: Int32Array;
}

export interface WorkerSetup extends JobBoard {
  port: MessagePort;
}

const NEXT_JOB = 0;
/** Reports that workers have sent and the main thread has not yet stored. */
export const UNSTORED = 1;

export function createBoard(jobs: Job[], phrases: Phrases): JobBoard {
  return { jobs, phrases, counters: new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)) };
}

/** Yields each job to the first thread that asks. */
export function* claimJobs({ jobs, counters }: JobBoard): Generator<[Job, number]> {
  for (;;) {
    const index = Atomics.add(counters, NEXT_JOB, 1);
    const job = jobs[index];
    if (!job) return;
    yield [job, index];
  }
}
