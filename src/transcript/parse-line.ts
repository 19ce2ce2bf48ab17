import type { FileWindow } from './file-window';
import { type Fields, isFields } from './record';

const MAX_LINE_MIB = 64;
/** Bounds the nesting too, and with it the memory that one line can take. */
const MAX_CONTAINERS = 1_000_000;

interface ParsedLine {
  records: Fields[];
  /** What is wrong with the line. Whole records may have been recovered from it all the same. */
  damage?: string;
}

export function parseLine(file: FileWindow, start: number, end: number): ParsedLine {
  if (end - start > MAX_LINE_MIB * 1024 * 1024) return { records: [], damage: `longer than ${MAX_LINE_MIB} MiB` };
  if (end - start > MAX_CONTAINERS && hasTooManyContainers(file.bytes(start, end))) {
    return { records: [], damage: 'holds or nests more than a million arrays and objects' };
  }
  // `trim` also takes a byte-order mark and a carriage return.
  const text = file.text(start, end, 'utf8').trim();
  if (text === '') return { records: [] };
  const record = parseRecord(text);
  return record ? { records: [record] } : salvage(text);
}

function parseRecord(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** Where one record may end and the next begin. Inside a JSON string the quotes would be escaped. */
const SEAM = /\0+|(?<=\})(?=\{")|(?<![:,[] ?)(?=\{"parentUuid":)/;
const LAST_RECORD = '{"parentUuid":';
const MAX_PIECES = 100;

/** A crash or two writers can leave a cut record joined to the next, two records on a line, or runs of NUL. */
function salvage(text: string): ParsedLine {
  const pieces = text.split(SEAM, MAX_PIECES).filter(Boolean);
  const parsed = pieces.map((piece) => parseRecord(piece) ?? parseRecord(piece.slice(piece.lastIndexOf(LAST_RECORD))));
  const records = parsed.filter(isFields);
  if (records.length === 0)
    return { records, damage: text.endsWith('}') ? 'not valid JSON' : 'not a whole JSON record' };
  const cause = text.includes('\0') ? 'NUL bytes' : 'records run together';
  return { records, damage: `${cause}; ${records.length} recovered` };
}

const [QUOTE, BACKSLASH, OPEN_BRACE, OPEN_BRACKET] = Buffer.from('"\\{[');

function hasTooManyContainers(bytes: Buffer): boolean {
  let containers = 0;
  let inString = false;
  for (let at = 0; at < bytes.length && containers <= MAX_CONTAINERS; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (inString) at += byte === BACKSLASH ? 1 : 0;
    else if (byte === OPEN_BRACE || byte === OPEN_BRACKET) containers++;
  }
  return containers > MAX_CONTAINERS;
}
