import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { packagePath } from '../shared/files';
import { type JobBoard, UNSTORED, type WorkerSetup } from './job-board';
import type { Report } from './read-job';

/** A worker that reads files from the board, as the main thread sees it. Its last message is `null`. */
export class ReaderThread {
  private readonly worker: Worker;
  private readonly port: MessagePort;
  private finished = false;

  constructor(
    private readonly board: JobBoard,
    private readonly store: (report: Report) => void,
  ) {
    const { port1, port2 } = new MessageChannel();
    const workerData: WorkerSetup = { ...board, port: port2 };
    this.worker = new Worker(packagePath('dist/worker.js'), { workerData, transferList: [port2] });
    this.port = port1;
  }

  /** Stores what has arrived, without giving way to the event loop. */
  drain(): void {
    for (let next = receiveMessageOnPort(this.port); next; next = receiveMessageOnPort(this.port))
      this.take(next.message);
  }

  finish(): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.finished) resolve();
      this.worker.once('error', reject);
      this.port.on('message', (report: Report | null) => {
        try {
          this.take(report);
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

  private take(report: Report | null): void {
    this.finished = report === null;
    if (report === null) return;
    this.store(report);
    Atomics.sub(this.board.counters, UNSTORED, 1);
    Atomics.notify(this.board.counters, UNSTORED);
  }
}
