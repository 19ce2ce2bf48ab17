import { closeSync, openSync, readSync } from 'node:fs';

const WINDOW_BYTES = 4 * 1024 * 1024;
const NEWLINE = 0x0a;

/** A closed window's buffer serves the next one: fresh memory costs more than the reading does. */
let spare: Buffer | undefined;

/** Reads a file of any size through one bounded buffer. Offsets count from the start of the file. */
export class FileWindow {
  private readonly descriptor: number;
  private readonly memory: Buffer;
  private held: Buffer;
  private heldFrom = 0;

  constructor(readonly path: string) {
    this.descriptor = openSync(path, 'r');
    this.memory = spare ?? Buffer.allocUnsafeSlow(WINDOW_BYTES);
    this.held = this.memory.subarray(0, 0);
    spare = undefined;
  }

  close(): void {
    spare = this.memory;
    closeSync(this.descriptor);
  }

  /** The offset just past the newline that ends the line at `start`, or `limit` if none comes before it. */
  endOfLine(start: number, limit: number): number {
    for (let from = start; from < limit; from = this.heldFrom + this.held.length) {
      if (!this.holds(from, from + 1) && !this.moveTo(from, limit)) break;
      const found = this.held.indexOf(NEWLINE, from - this.heldFrom);
      if (found >= 0) return Math.min(this.heldFrom + found + 1, limit);
    }
    return limit;
  }

  /** Valid until the window moves. */
  bytes(start: number, end: number): Buffer {
    if (this.holds(start, end)) return this.held.subarray(start - this.heldFrom, end - this.heldFrom);
    const bytes = Buffer.allocUnsafe(end - start);
    return bytes.subarray(0, readSync(this.descriptor, bytes, 0, bytes.length, start));
  }

  text(start: number, end: number, encoding: 'utf8' | 'latin1'): string {
    if (this.holds(start, end)) return this.held.toString(encoding, start - this.heldFrom, end - this.heldFrom);
    return this.bytes(start, end).toString(encoding);
  }

  byteAt(offset: number): number | undefined {
    return this.holds(offset, offset + 1) ? this.held[offset - this.heldFrom] : this.bytes(offset, offset + 1)[0];
  }

  private holds(start: number, end: number): boolean {
    return start >= this.heldFrom && end <= this.heldFrom + this.held.length;
  }

  private moveTo(offset: number, limit: number): boolean {
    const length = readSync(this.descriptor, this.memory, 0, Math.min(WINDOW_BYTES, limit - offset), offset);
    this.held = this.memory.subarray(0, length);
    this.heldFrom = offset;
    return length > 0;
  }
}
