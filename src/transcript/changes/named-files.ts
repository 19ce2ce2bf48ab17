import { closeSync, openSync, readSync } from 'node:fs';

const KEY = Buffer.from('"file_path"');
const VALUE = /^\s*:\s*("(?:[^"\\]|\\.)*")/;
const CHUNK_BYTES = 1024 * 1024;
/** Chunks overlap by this much, so that a path at the end of one is whole. */
const VALUE_BYTES = 1024;

/** The files that a session's tool calls read or wrote before `endOffset`. No record is parsed, so this is cheap. */
export function filesNamedIn(transcript: string, endOffset: number): Set<string> {
  const paths = new Set<string>();
  const buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES + VALUE_BYTES, endOffset));
  const file = openSync(transcript, 'r');
  try {
    for (let start = 0; start < endOffset; start += CHUNK_BYTES) {
      const chunk = buffer.subarray(0, readSync(file, buffer, 0, Math.min(buffer.length, endOffset - start), start));
      for (let at = chunk.indexOf(KEY); at >= 0; at = chunk.indexOf(KEY, at + KEY.length)) {
        const path = stringAt(chunk.toString('utf8', at + KEY.length, at + VALUE_BYTES));
        if (path) paths.add(path);
      }
    }
  } finally {
    closeSync(file);
  }
  return paths;
}

function stringAt(text: string): string | undefined {
  try {
    return JSON.parse(VALUE.exec(text)?.[1] ?? '""');
  } catch {
    return undefined;
  }
}
