import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Checkout, isIgnored } from '../git/checkout';
import { MODES, type Objects } from '../git/objects';
import type { Content } from './ledger';
import type { Repository } from './tracking';

const LARGEST_FILE = 16 * 2 ** 20;

export function openRepository(checkout: Checkout, objects: Objects): Repository {
  return {
    tree: (commit) => objects.tree(commit),
    text: remembered((oid) => objects.text(oid)),
    isIgnored: remembered((path) => isIgnored(checkout, path)),
    untouchedSince(path, time) {
      try {
        const stats = lstatSync(join(checkout.root, path));
        const isUntouched = stats.isFile() && stats.ctimeMs < time && time < Date.now();
        return isUntouched && stats.size <= LARGEST_FILE
          ? readContent(join(checkout.root, path), stats.mode)
          : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

export function readContent(path: string, mode: number): Content {
  return { mode: mode & 0o100 ? MODES.executable : MODES.file, data: readFileSync(path) };
}

function remembered<T>(ask: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => {
    const answer = answers.get(key) ?? ask(key);
    answers.set(key, answer);
    return answer;
  };
}
