import type { FileWindow } from './file-window';
import { type Ids, idsOf, type LineKind, type Outline, outlineOf, SKIM_BYTES, skim, skimIds } from './outline';
import { parseLine } from './parse-line';
import type { Fields } from './record';

export interface Position {
  offset: number;
  /** Counted from 1. */
  line: number;
}

/** One record's place in the file. */
export interface Line {
  kind: LineKind;
  messageId: string | undefined;
  tools: string | undefined;
  start: number;
  end: number;
  number: number;
  /** Its place in the index. */
  at: number;
  /** Set once the line has been parsed. */
  record: Fields | undefined;
}

export interface Damage {
  line: number;
  cause: string;
}

const [NEWLINE, RETURN, CLOSE_BRACE] = Buffer.from('\n\r}');

const MAX_SEARCHED_BYTES = 1024 * 1024;

/** The lines of a stretch of a transcript, each outlined from its head and parsed only when asked for. */
export class LineIndex {
  readonly lines: Line[] = [];
  readonly damage: Damage[] = [];
  /** Where the next line starts. */
  end: Position;
  /** Lines that turned out not to be what their heads promised. */
  private readonly surprises = new Map<Line, Line[]>();

  constructor(
    private readonly file: FileWindow,
    start: Position,
    private readonly fileSize: number,
  ) {
    this.end = start;
  }

  /** Takes in whole lines until `offset` is passed. */
  extendTo(offset: number): void {
    let { offset: start, line: number } = this.end;
    for (const limit = Math.min(offset, this.fileSize); start < limit; number++) {
      const end = this.file.endOfLine(start, this.fileSize);
      const outline = this.isClosed(start, end) ? skim(this.head(start, end)) : undefined;
      if (outline) this.append(toLine(outline, start, end, number, undefined));
      else for (const line of this.parse(start, end, number)) this.append(line);
      start = end;
    }
    this.end = { offset: start, line: number };
  }

  /** A line's record. That of a damaged line is empty until `correct` has put what was recovered in its place. */
  read(line: Line): Fields {
    if (line.record) return line.record;
    const found = this.parse(line.start, line.end, line.number);
    const first = found[0];
    const asPromised = found.length === 1 && first?.kind === line.kind && first.messageId === line.messageId;
    if (!asPromised || first.tools !== line.tools) this.surprises.set(line, found);
    line.record = (asPromised && first.record) || {};
    return line.record;
  }

  ids(line: Line): Ids {
    if (line.record) return idsOf(line.record);
    const tail = this.file.text(Math.max(line.start, line.end - SKIM_BYTES), line.end, 'latin1');
    return skimIds(this.head(line.start, line.end), tail) ?? idsOf(this.read(line));
  }

  readBetween(first: Line, last: Line): void {
    for (const line of this.lines.slice(first.at + 1, last.at)) this.read(line);
  }

  /** Whether the line's bytes hold this text. A huge one starts no background task, and is not searched. */
  mentions(line: Line, text: string | Buffer): boolean {
    return line.end - line.start <= MAX_SEARCHED_BYTES && this.file.bytes(line.start, line.end).includes(text);
  }

  /** Replaces the lines that were not as promised, and tells whether there were any. */
  correct(): boolean {
    if (this.surprises.size === 0) return false;
    const corrected = this.lines.splice(0).flatMap((line) => this.surprises.get(line) ?? line);
    for (const line of corrected) this.append(line);
    this.surprises.clear();
    return true;
  }

  private head(start: number, end: number): string {
    return this.file.text(start, Math.min(end, start + SKIM_BYTES), 'latin1');
  }

  private append(line: Line): void {
    line.at = this.lines.push(line) - 1;
  }

  private isClosed(start: number, end: number): boolean {
    if (end - start < 3 || this.file.byteAt(end - 1) !== NEWLINE) return false;
    const last = this.file.byteAt(end - 2);
    return last === CLOSE_BRACE || (last === RETURN && this.file.byteAt(end - 3) === CLOSE_BRACE);
  }

  private parse(start: number, end: number, number: number): Line[] {
    const { records, damage } = parseLine(this.file, start, end);
    // A last line without its newline is still being written.
    if (damage && this.file.byteAt(end - 1) === NEWLINE) this.damage.push({ line: number, cause: damage });
    return records.map((record) => toLine(outlineOf(record), start, end, number, record));
  }
}

function toLine(outline: Outline, start: number, end: number, number: number, record: Fields | undefined): Line {
  return { kind: outline.kind, messageId: outline.messageId, tools: outline.tools, start, end, number, at: 0, record };
}
