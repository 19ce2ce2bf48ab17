import { crc32 } from 'node:zlib';
import type { FileWindow } from '../transcript/file-window';

const EDGE_BYTES = 2048;

/** A digest of both ends of a file's first `size` bytes. Appending to the file leaves it as it is. */
export function fingerprintOf(file: FileWindow, size: number): string {
  const edge = Math.min(size, EDGE_BYTES);
  return `${crc32(file.bytes(0, edge))}:${crc32(file.bytes(size - edge, size))}`;
}
