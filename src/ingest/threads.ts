import { availableParallelism } from 'node:os';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { packagePath } from '../shared/files';
import { countRows, type Job, type Result, readFile } from './read-file';

/** A thread costs about as much to start and warm up as it does to read this. */
const BYTES_A_WORKER = 24 * 1024 * 1024;
/** One thread stores and classifies for all, so more would outrun it. Each also takes up to 60 MB. */
const MAX_WORKERS = 2;
/** Bounds the memory that results take while the main thread is busy. */
const MAX_UNSAVED_ROWS = 1500;
/** Nearly all that a worker allocates is garbage at once, so a small heap for it is as quick as a large one. */
const WORKER_LIMITS = { maxYoungGenerationSizeMb: 16 };

/** Each message has a fixed cost, so the results of small files are sent together. */
const ROWS_A_MESSAGE = 200;

/** The places in `Queue.counters`. */
const NEXT_JOB = 0;
const UNSAVED_ROWS = 1;

interface Work {
  jobs: Job[];
  v8Flags: string | undefined;
}

/** What the threads share. */
interface Queue extends Work {
  counters: Int32Array;
}

interface WorkerSetup extends Queue {
  firstJob: number;
  port: MessagePort;
}

interface Message {
  results: [job: number, Result][];
  /** How many rows it added to `UNSAVED_ROWS`. */
  rows: number;
  isLast: boolean;
}

type Save = (job: Job, result: Result) => void;

/** Reads the files, on several cores if `bytes` is worth it. This thread reads too, and saves every result. */
export async function readOnThreads({ jobs, v8Flags }: Work, bytes: number, save: Save): Promise<{ threads: number }> {
  const queue = { jobs, v8Flags, counters: new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT)) };
  const count = Math.min(availableParallelism() - 1, MAX_WORKERS, jobs.length - 1, Math.floor(bytes / BYTES_A_WORKER));
  queue.counters[NEXT_JOB] = count + 1;
  const workers: WorkerThread[] = [];
  if (count <= 0 && bytes >= BYTES_A_WORKER) setFlags(queue);
  try {
    while (workers.length < count) workers.push(new WorkerThread(queue, workers.length + 1, save));
    for (const [job, result] of readClaimedJobs(queue, 0)) {
      save(jobs[job] as Job, result);
      for (const worker of workers) worker.drain();
    }
    await Promise.all(workers.map((worker) => worker.finish()));
    return { threads: 1 + workers.filter(({ results }) => results > 0).length };
  } finally {
    for (const worker of workers) worker.stop();
  }
}

/** The whole life of a worker. */
export function work({ firstJob, port, ...queue }: WorkerSetup): void {
  setFlags(queue);
  let message: Message = { results: [], rows: 0, isLast: false };
  for (const result of readClaimedJobs(queue, firstJob)) {
    message.results.push(result);
    message.rows += countRows(result[1]);
    if (message.rows < ROWS_A_MESSAGE) continue;
    Atomics.add(queue.counters, UNSAVED_ROWS, message.rows);
    port.postMessage(message);
    waitForMainThread(queue);
    message = { results: [], rows: 0, isLast: false };
  }
  port.postMessage({ results: message.results, rows: 0, isLast: true } satisfies Message);
}

function waitForMainThread({ counters }: Queue): void {
  for (;;) {
    const unsaved = Atomics.load(counters, UNSAVED_ROWS);
    if (unsaved < MAX_UNSAVED_ROWS) return;
    Atomics.wait(counters, UNSAVED_ROWS, unsaved);
  }
}

/** Where there are workers, they call this. With changed flags Node drops its compiled code, and they start half as fast. */
function setFlags({ v8Flags }: Work): void {
  if (v8Flags) process.getBuiltinModule('node:v8').setFlagsFromString(v8Flags);
}

/** Each thread has its own first job. Every later job goes to the thread that asks first. */
function* readClaimedJobs({ jobs, counters }: Queue, firstJob: number): Generator<[number, Result]> {
  for (let job = firstJob; job < jobs.length; job = Atomics.add(counters, NEXT_JOB, 1)) {
    for (const result of readFile(jobs[job] as Job)) yield [job, result];
  }
}

/** A worker, as the main thread sees it. */
class WorkerThread {
  results = 0;
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private finished = false;

  constructor(
    private readonly queue: Queue,
    firstJob: number,
    private readonly save: Save,
  ) {
    const { port1, port2 } = new MessageChannel();
    const workerData: WorkerSetup = { ...queue, firstJob, port: port2 };
    this.worker = new Worker(packagePath('dist/worker.js'), {
      workerData,
      resourceLimits: WORKER_LIMITS,
      transferList: [port2],
    });
    this.port = port1;
  }

  /** Saves what has arrived, without a turn of the event loop. */
  drain(): void {
    for (let next = receiveMessageOnPort(this.port); next; next = receiveMessageOnPort(this.port)) {
      this.take(next.message);
    }
  }

  finish(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.finished) resolve();
      this.worker.once('error', reject);
      this.port.on('message', (message: Message) => {
        try {
          this.take(message);
          if (this.finished) resolve();
        } catch (error) {
          reject(error);
        }
      });
    });
  }

  stop(): void {
    this.port.close();
    void this.worker.terminate();
  }

  private take({ results, rows, isLast }: Message): void {
    for (const [job, result] of results) this.save(this.queue.jobs[job] as Job, result);
    this.results += results.length;
    this.finished = isLast;
    Atomics.sub(this.queue.counters, UNSAVED_ROWS, rows);
    Atomics.notify(this.queue.counters, UNSAVED_ROWS);
  }
}
