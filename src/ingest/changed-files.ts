import type { StoredFile } from '../store/files';
import type { FoundFile } from './find-files';

/** The files that are new, or no longer as they were read. The latter have the key that they are stored under. */
export function changedFiles(found: FoundFile[], stored: StoredFile[]): (FoundFile & { key?: number })[] {
  const byPath = new Map(stored.map((file) => [file.path, file]));
  return found.flatMap((file) => {
    const before = byPath.get(file.path);
    return before?.size === file.size && before.modified === file.modified ? [] : [{ ...file, key: before?.key }];
  });
}
