import { randomUUID } from 'node:crypto';
import {
  appendFileSync,
  closeSync,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  rmSync,
  type Stats,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { isReadable, statOf } from '../shared/files';
import type { Prompt, Stop } from '../shared/history';
import { bySession } from '../shared/runs';
import type { Store } from '../store/database';
import { listPrompts } from '../store/prompts';
import { listStops, locateStops, type StopLocation } from '../store/stops';
import { storedLine } from '../transcript/continuation';
import type { Scratch } from './scratch';

export interface Transcript extends StopLocation {
  /** The real file is gone or cannot be read, and this one was made from the database. */
  minimal?: boolean;
}

const CHUNK_BYTES = 4 * 1024 * 1024;
let chunk: Buffer | undefined;

/** Finds the transcript of each stop. */
export class Transcripts {
  private readonly copies: Map<string, StopLocation[]>;
  private readonly rebuilt = new Map<string, Transcript>();
  private turns?: Map<string, (Stop | Prompt)[]>;

  constructor(
    private readonly store: Store,
    private readonly sources: string[],
    stops: Stop[],
    private readonly scratch: Scratch,
  ) {
    this.copies = locateStops(
      store,
      sources,
      stops.map(({ id }) => id),
    );
  }

  /** The real files that hold the stops. */
  get paths(): string[] {
    return [...new Set([...this.copies.values()].flat().map(({ path }) => path))];
  }

  of(stop: Stop): Transcript {
    const isUsable = ({ path, endOffset }: StopLocation) => (statOf(path)?.size ?? 0) >= endOffset && isReadable(path);
    const real = this.copies.get(stop.id)?.find(isUsable);
    return real ?? this.rebuilt.get(stop.id) ?? this.rebuild(stop);
  }

  /** Writes the typed prompts and final messages of a whole session once, for all its stops. */
  private rebuild(stop: Stop): Transcript {
    const selection = { sources: this.sources };
    this.turns ??= bySession([...listPrompts(this.store, selection), ...listStops(this.store, selection)]);
    const turns = (this.turns.get(stop.sessionId) ?? [stop]).sort((one, other) => one.time - other.time);
    const path = join(this.scratch.root, `${randomUUID()}.jsonl`);
    let endOffset = 0;
    const lines = turns.map((turn, index) => {
      const line = storedLine(turn, turns[index - 1]?.id ?? null);
      endOffset += Buffer.byteLength(line);
      this.rebuilt.set(turn.id, { path, endOffset, minimal: true });
      return line;
    });
    writeFileSync(path, lines.join(''));
    return this.rebuilt.get(stop.id) ?? { path, endOffset: 0, minimal: true };
  }
}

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
        // Lets the output of other sessions' hooks be read.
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
