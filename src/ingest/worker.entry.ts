import { workerData } from 'node:worker_threads';
import { claimJobs, UNSTORED, type WorkerSetup } from './job-board';
import { type Report, readJob } from './read-job';

/** Bounds the memory that reports take while the main thread is busy. */
const MAX_UNSTORED = 64;

const setup: WorkerSetup = workerData;
for (const [job, index] of claimJobs(setup)) readJob(job, index, setup.phrases, send);
setup.port.postMessage(null);

function send(report: Report): void {
  const unstored = Atomics.add(setup.counters, UNSTORED, 1) + 1;
  setup.port.postMessage(report);
  if (unstored >= MAX_UNSTORED) Atomics.wait(setup.counters, UNSTORED, unstored);
}
