import { readFileSync } from 'node:fs';
import { statOf } from '../disk/paths';

const LARGEST_SCRIPT = 1024 * 1024;

/** Empty for what cannot be a script, or cannot be read. */
export function scriptText(path: string): string {
  const found = statOf(path);
  try {
    return found?.isFile() && found.size <= LARGEST_SCRIPT ? readFileSync(path, 'utf8') : '';
  } catch {
    return '';
  }
}

/** Without the lines that are only comments. */
export function codeIn(source: string): string {
  return source.replace(/^[ \t]*(?:#|\/\/).*$/gm, '');
}
