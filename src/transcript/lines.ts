import type { FileWindow } from './file-window';
import { parseLine } from './read-records';
import type { Fields } from './record';
import { isGarbled, type Outline, outlineOf, SKIM_BYTES, skim, skimIds } from './skim';

export interface Position {
  offset: number;
  /** Counted from 1. */
  line: number;
}

/** One record and its place in the file. */
export interface Line {
  kind: Outline['kind'];
  messageId: string | undefined;
  tools: string[] | undefined;
  start: number;
  end: number;
  number: number;
  /** Set once the line has been parsed. */
  record: Fields | undefined;
}

export interface Damage {
  line: number;
  cause: string;
}

const [NEWLINE, RETURN, CLOSE_BRACE] = Buffer.from('\n\r}');

/** A longer tool result starts no background task. */
const MAX_SEARCHED_BYTES = 1024 * 1024;

/** Goes through the lines of a transcript. While it skims, it parses a line only when asked for its record. */
export class LineReader {
  readonly damage: Damage[] = [];
  /** Set when a line is not what skimming took it for. The lines must then be read again without skimming. */
  misread = false;
  /** Where the next line starts. */
  private offset: number;
  private number: number;
  /** The further records of a line that holds several. */
  private waiting: Line[] = [];

  constructor(
    private readonly file: FileWindow,
    private readonly size: number,
    from: Position,
    private readonly skimming: boolean,
  ) {
    this.offset = from.offset;
    this.number = from.line;
  }

  next(): Line | undefined {
    while (this.waiting.length === 0 && this.offset < this.size) {
      const start = this.offset;
      const end = this.file.endOfLine(start, this.size);
      const number = this.number++;
      this.offset = end;
      const outline = this.skimming && this.endsAsRecord(start, end) ? skim(this.head(start, end)) : undefined;
      if (outline) return toLine(outline, start, end, number, undefined);
      this.waiting = this.parse(start, end, number);
    }
    return this.waiting.shift();
  }

  record(line: Line): Fields {
    if (line.record) return line.record;
    const found = this.parse(line.start, line.end, line.number);
    const first = found[0];
    const isAsSkimmed = found.length === 1 && first?.kind === line.kind && first.tools?.length === line.tools?.length;
    if (!isAsSkimmed) this.misread = true;
    line.record = first?.record ?? {};
    return line.record;
  }

  /** The line's record, or at least its `uuid` and `parentUuid`. */
  ids(line: Line): Fields {
    if (line.record) return line.record;
    const tail = this.file.text(Math.max(line.start, line.end - SKIM_BYTES), line.end, 'latin1');
    return skimIds(this.head(line.start, line.end), tail) ?? this.record(line);
  }

  /** Parses lines that are not needed otherwise, to see whether they are what skimming took them for. */
  verify(lines: Line[]): void {
    for (const line of lines) this.record(line);
  }

  contains(line: Line, bytes: Buffer): boolean {
    return line.end - line.start <= MAX_SEARCHED_BYTES && this.file.bytes(line.start, line.end).includes(bytes);
  }

  private head(start: number, end: number): string {
    return this.file.text(start, Math.min(end, start + SKIM_BYTES), 'latin1');
  }

  private endsAsRecord(start: number, end: number): boolean {
    if (end - start < 3 || this.file.byteAt(end - 1) !== NEWLINE) return false;
    const last = this.file.byteAt(end - 2);
    return last === CLOSE_BRACE || (last === RETURN && this.file.byteAt(end - 3) === CLOSE_BRACE);
  }

  private parse(start: number, end: number, number: number): Line[] {
    const { records, damage } = parseLine(this.file, start, end);
    const cause = damage ?? (records.some(isGarbled) ? 'its message is garbled' : undefined);
    // A last line without its newline may still be being written.
    const isComplete = !damage || this.file.byteAt(end - 1) === NEWLINE;
    if (cause && isComplete) this.damage.push({ line: number, cause });
    return records.map((record) => toLine(outlineOf(record), start, end, number, record));
  }
}

function toLine(outline: Outline, start: number, end: number, number: number, record: Fields | undefined): Line {
  return { kind: outline.kind, messageId: outline.messageId, tools: outline.tools, start, end, number, record };
}
