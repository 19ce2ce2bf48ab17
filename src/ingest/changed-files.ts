import type { StoredFile } from '../store/files';
import type { FoundFile } from './find-files';

/** The files that are new, or no longer as they were read. The latter have the key that they are stored under. */
export function changedFiles(found: FoundFile[], stored: StoredFile[]): (FoundFile & { key?: number })[] {
  const byPath = new Map<string, StoredFile>();
  for (const file of stored) byPath.set(file.path, file);
  return found
    .filter(({ path, size, modified }) => byPath.get(path)?.size !== size || byPath.get(path)?.modified !== modified)
    .map((file) => ({ ...file, key: byPath.get(file.path)?.key }));
}
