import { isObject, parseObject } from '../shared/json';
import type { FileWindow } from './file-window';
import { slimLongLine } from './long-line';
import type { Fields } from './record';

const MAX_LINE_MIB = 64;
const LONG_LINE_BYTES = 128 * 1024;

interface ParsedLine {
  records: Fields[];
  /** What is wrong with the line. Whole records may have been recovered from it all the same. */
  damage?: string;
}

export function parseLine(file: FileWindow, start: number, end: number): ParsedLine {
  if (end - start > MAX_LINE_MIB * 1024 * 1024) return { records: [], damage: `longer than ${MAX_LINE_MIB} MiB` };
  const whole = end - start > LONG_LINE_BYTES ? slimLongLine(file.bytes(start, end)) : file.text(start, end, 'utf8');
  if (whole === undefined) return { records: [], damage: 'holds or nests more than a million arrays and objects' };
  // `trim` also takes a byte-order mark and a carriage return.
  const text = whole.trim();
  if (text === '') return { records: [] };
  const record = parseObject(text);
  return record ? { records: [record] } : salvage(text);
}

/** Where one record may end and the next begin. Inside a JSON string the quotes would be escaped. */
const SEAM = /\0+|(?<=\})(?=\{")|(?<![:,[] ?)(?=\{"parentUuid":)/;
const LAST_RECORD = '{"parentUuid":';
const MAX_PIECES = 100;

/** A crash or two writers can leave a cut record joined to the next, two records on a line, or runs of NUL. */
function salvage(text: string): ParsedLine {
  const pieces = text.split(SEAM, MAX_PIECES).filter(Boolean);
  const parsed = pieces.map((piece) => parseObject(piece) ?? parseObject(piece.slice(piece.lastIndexOf(LAST_RECORD))));
  const records = parsed.filter(isObject);
  if (records.length === 0)
    return { records, damage: text.endsWith('}') ? 'not valid JSON' : 'not a whole JSON record' };
  const cause = text.includes('\0') ? 'NUL bytes' : 'records run together';
  return { records, damage: `${cause}; ${records.length} recovered` };
}
