import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findFiles } from '../src/ingest/find-files';

/** Uuids, message ids and request ids. Four hex digits at the start of a match are replaced in each copy. */
const ID = /[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}|(?<="(?:msg|req)_\w{4})\w{12}/g;

/**
 * Copies transcripts into `<into>/projects` until they take `size` bytes, or else once, with fresh ids in each copy so that no reader
 * drops one as a duplicate. With `oneFile`, the copies are joined into a single transcript.
 */
export function multiply(from: string, into: string, size?: number, { oneFile = false } = {}): void {
  const originals = findFiles([from]).files.map(({ path }) => {
    const content = readFileSync(path);
    const places = Array.from(content.toString('latin1').matchAll(ID), ({ index }) => index);
    return { content, places, seeds: places.map((at) => content.readUInt32LE(at) % 65_521) };
  });
  if (originals.length === 0) throw new Error(`There are no transcripts in ${from}.`);

  const bytes = size ?? originals.reduce((sum, { content }) => sum + content.length, 0);
  let written = 0;
  for (let copy = 0; written < bytes; copy++) {
    for (const [index, { content, places, seeds }] of originals.entries()) {
      for (const [nth, at] of places.entries()) {
        const digits = ((seeds[nth] ?? 0) + copy * 40_503) % 65_536;
        content.write(digits.toString(16).padStart(4, '0'), at, 'latin1');
      }
      const path = join(into, 'projects', oneFile ? 'all/all.jsonl' : `copy-${copy}-${index % 16}/${index}.jsonl`);
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, content);
      if (content.at(-1) !== 0x0a) appendFileSync(path, '\n');
      written += content.length;
      if (written >= bytes) return;
    }
  }
}
