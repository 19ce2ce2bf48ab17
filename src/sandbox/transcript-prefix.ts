import { appendFileSync, closeSync, fstatSync, lstatSync, openSync, readSync, rmSync, type Stats } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import type { StopLocation } from '../store/stops';

const CHUNK_BYTES = 4 * 1024 * 1024;
let chunk: Buffer | undefined;

/** The file that a hook gets as its transcript. From stop to stop, only the new bytes are added. */
export class TranscriptPrefix {
  private copy?: { descriptor: number; of: string; bytes: number; asLeft?: Stats };

  constructor(readonly path: string) {}

  async moveTo({ path, endOffset }: StopLocation): Promise<void> {
    const copy =
      this.copy?.of === path && this.copy.bytes <= endOffset && this.isIntact() ? this.copy : this.renew(path);
    const original = openSync(path, 'r');
    try {
      chunk ??= Buffer.allocUnsafeSlow(CHUNK_BYTES);
      while (copy.bytes < endOffset) {
        const length = readSync(original, chunk, 0, Math.min(CHUNK_BYTES, endOffset - copy.bytes), copy.bytes);
        if (length === 0) break;
        appendFileSync(copy.descriptor, chunk.subarray(0, length));
        copy.bytes += length;
        // Other sessions' hooks are waiting to be heard.
        if (length === CHUNK_BYTES) await setImmediate();
      }
    } finally {
      closeSync(original);
    }
    copy.asLeft = fstatSync(copy.descriptor);
  }

  close(): void {
    if (this.copy) closeSync(this.copy.descriptor);
    this.copy = undefined;
  }

  /** The hook may have changed or replaced the file. */
  private isIntact(): boolean {
    const [now, then] = [lstatSync(this.path, { throwIfNoEntry: false }), this.copy?.asLeft];
    return now?.ino === then?.ino && now?.size === then?.size && now?.mtimeMs === then?.mtimeMs;
  }

  private renew(of: string) {
    this.close();
    rmSync(this.path, { recursive: true, force: true });
    this.copy = { descriptor: openSync(this.path, 'ax', 0o600), of, bytes: 0 };
    return this.copy;
  }
}
