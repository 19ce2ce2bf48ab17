import type { Readable } from 'node:stream';
import type { Environment } from './environment';

export const MAX_OUTPUT_MIB = 16;
/** How long the client waits for a hook's pipes to close once it has exited. */
const PIPE_GRACE_MS = 500;
/** A longer delay overflows a timer, which then fires at once. */
export const MAX_TIMEOUT_MS = 2 ** 31 - 1;

export interface Invocation {
  argv: string[];
  cwd: string;
  env: Environment;
  input: string;
}

/** A process that was started, in a sandbox or not. */
export interface Running {
  stdout: Readable;
  stderr: Readable;
  /** Its exit status as a shell gives it: 128 and the number for a signal. Rejects if it could not be run. */
  exited: Promise<number>;
  /** Ends it and all that it started. */
  kill(): void;
  /** Ask once it has ended. Missing where the sandbox cannot tell. */
  wasDeniedNetwork?(): boolean;
}

export type Launcher = (invocation: Invocation) => Running;

export interface ProcessResult {
  /** `null` if it was cut off. */
  status: number | null;
  stdout: string;
  stderr: string;
  durationMs: number;
  cutOff?: 'timeout' | 'output';
  /** A child of its own still had stdout or stderr open when the client would have stopped waiting. */
  heldPipes: boolean;
}

/** Collects a process's output as the client does. An abort ends the process and rejects. */
export async function watchProcess(running: Running, timeoutMs: number, signal?: AbortSignal): Promise<ProcessResult> {
  const started = performance.now();
  let interrupt: (cause: 'timeout' | 'output' | 'abort') => void = () => {};
  const interrupted = new Promise<Parameters<typeof interrupt>[0]>((resolve) => {
    interrupt = resolve;
  });
  const stdout = collect(running.stdout, () => interrupt('output'));
  const stderr = collect(running.stderr, () => interrupt('output'));
  const onAbort = () => interrupt('abort');
  signal?.addEventListener('abort', onAbort);
  if (signal?.aborted) onAbort();
  let timer = afterPendingEvents(timeoutMs, () => interrupt('timeout'));
  try {
    const end = await Promise.race([running.exited, interrupted]);
    const durationMs = performance.now() - started;
    clearTimeout(timer);
    const graceOver = new Promise<'held'>((resolve) => {
      timer = afterPendingEvents(PIPE_GRACE_MS, () => resolve('held'));
    });
    const pipes = await Promise.race([interrupted, Promise.all([stdout.closed, stderr.closed]), graceOver]);
    if (pipes === 'timeout' || pipes === 'output' || pipes === 'abort') running.kill();
    signal?.throwIfAborted();
    return {
      status: typeof end === 'number' ? end : null,
      stdout: stdout.text(),
      stderr: stderr.text(),
      durationMs,
      cutOff: pipes === 'timeout' || pipes === 'output' ? pipes : undefined,
      heldPipes: pipes === 'held',
    };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', onAbort);
    running.stdout.destroy();
    running.stderr.destroy();
  }
}

function collect(stream: Readable, onOverflow: () => void) {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > MAX_OUTPUT_MIB * 1024 * 1024) onOverflow();
    else chunks.push(chunk);
  });
  const closed = new Promise((resolve) => stream.once('end', resolve).once('error', resolve));
  return { closed, text: () => Buffer.concat(chunks).toString() };
}

/** Timers fire before pipes are read, so after a busy spell a plain one would blame the hook for our delay. */
function afterPendingEvents(delayMs: number, callback: () => void): NodeJS.Timeout {
  return setTimeout(() => setTimeout(callback, 10), Math.min(delayMs, MAX_TIMEOUT_MS));
}
