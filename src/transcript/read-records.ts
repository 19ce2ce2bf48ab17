import { statSync } from 'node:fs';
import { isObject, parseObject } from '../shared/json';
import { FileWindow } from './file-window';
import type { Fields } from './record';

interface RecordRange {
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

const MAX_LINE_MIB = 64;
const LONG_LINE_BYTES = 128 * 1024;

interface ParsedLine {
  records: Fields[];
  /** What is wrong with the line. Whole records may have been recovered from it all the same. */
  damage?: string;
}

/** The records of the line from `start` to `end`: one, unless the line is blank or damaged. */
export function parseLine(file: FileWindow, start: number, end: number): ParsedLine {
  if (end - start > MAX_LINE_MIB * 1024 * 1024) return { records: [], damage: `longer than ${MAX_LINE_MIB} MiB` };
  const whole = end - start > LONG_LINE_BYTES ? withoutBase64(file.bytes(start, end)) : file.text(start, end, 'utf8');
  if (whole === undefined) return { records: [], damage: 'holds or nests more than a million arrays and objects' };
  // `trim` also removes a byte-order mark and a carriage return.
  const text = whole.trim();
  if (text === '') return { records: [] };
  const record = parseObject(text);
  return record ? { records: [record] } : recoverRecords(text);
}

/** Where one record may end and the next begin. Inside a JSON string the quotes would be escaped. */
const RECORD_BOUNDARY = /\0+|(?<=\})(?=\{")|(?<![:,[] ?)(?=\{"parentUuid":)/;
const RECORD_START = '{"parentUuid":';
const MAX_PIECES = 100;

/** A crash or two writers can leave a cut record joined to the next, two records on a line, or runs of NUL. */
function recoverRecords(text: string): ParsedLine {
  const pieces = text.split(RECORD_BOUNDARY, MAX_PIECES).filter(Boolean);
  const parsed = pieces.map((piece) => parseObject(piece) ?? parseObject(piece.slice(piece.lastIndexOf(RECORD_START))));
  const records = parsed.filter(isObject);
  if (records.length === 0)
    return { records, damage: text.endsWith('}') ? 'not valid JSON' : 'not a whole JSON record' };
  const cause = text.includes('\0') ? 'NUL bytes' : 'records run together';
  return { records, damage: `${cause}; ${records.length} recovered` };
}

/** Bounds the nesting too, and with it the memory that one line can take. */
const MAX_CONTAINERS = 1_000_000;
const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_BRACE = 0x7b;
const OPEN_BRACKET = 0x5b;
const BASE64_KEY = /"(?:data|base64)":$/;
const MIN_BASE64_BYTES = 16 * 1024;

/**
 * The text of a long line without the bytes of its pictures and documents, which nothing here looks at.
 * Gives nothing for a line of so many arrays and objects that parsing it could use up the memory.
 */
function withoutBase64(bytes: Buffer): string | undefined {
  let text = '';
  let keptUpTo = 0;
  let containers = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if ((byte === OPEN_BRACE || byte === OPEN_BRACKET) && ++containers > MAX_CONTAINERS) return undefined;
    if (byte !== QUOTE) continue;

    const close = closingQuote(bytes, at);
    if (close - at > MIN_BASE64_BYTES && BASE64_KEY.test(bytes.toString('latin1', Math.max(0, at - 9), at))) {
      text += bytes.toString('utf8', keptUpTo, at + 1);
      keptUpTo = close;
    }
    at = close;
  }
  return text + bytes.toString('utf8', keptUpTo);
}

function closingQuote(bytes: Buffer, open: number): number {
  for (let at = bytes.indexOf(QUOTE, open + 1); at >= 0; at = bytes.indexOf(QUOTE, at + 1)) {
    let backslashes = 0;
    while (bytes[at - backslashes - 1] === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return bytes.length;
}
