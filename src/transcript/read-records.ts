import { statSync } from 'node:fs';
import { FileWindow } from './file-window';
import { parseLine } from './parse-line';
import type { Fields } from './record';

export interface RecordRange {
  /** The offset of the start of a line. */
  start?: number;
  end?: number;
}

/** Every record in a range of a transcript, with the offset just past its line. Damaged lines are passed over. */
export function* readRecords(path: string, range: RecordRange = {}): Generator<{ record: Fields; end: number }> {
  const limit = Math.min(range.end ?? Number.POSITIVE_INFINITY, statSync(path).size);
  const file = new FileWindow(path);
  try {
    for (let start = range.start ?? 0; start < limit; ) {
      const end = file.endOfLine(start, limit);
      for (const record of parseLine(file, start, end).records) yield { record, end };
      start = end;
    }
  } finally {
    file.close();
  }
}
