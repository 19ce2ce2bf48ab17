import { lstatSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { getOrAdd } from '../../shared/collections';
import { parentsOf } from '../../shared/files';
import type { Edit } from '../../transcript/changes/types';
import { type Checkout, isIgnored } from '../git/checkout';
import { MODES, type ObjectStore, type Tree } from '../git/objects';
import type { ProjectPaths } from '../paths';
import { type Changes, type Content, FileHistory, readContent } from './file-history';

/** What the timeline needs to ask of a repository. */
export interface Repository {
  tree(commit: string | null): Promise<Tree>;
  text(oid: string): Promise<string>;
  isIgnored(path: string): Promise<boolean>;
  /** Today's file, if it has not been touched since that time. */
  untouchedSince(path: string, time: number): Content | undefined;
}

const MAX_LINKS = 8;
const MAX_FILE_BYTES = 16 * 2 ** 20;

/** The state that is updated as a session's events are applied in order. */
export class Tracker {
  readonly history = new FileHistory();
  readonly stashes: Changes[] = [];
  /** Everything was staged and nothing has changed since, so a commit leaves a clean tree. */
  isAllStaged = false;

  constructor(
    readonly repository: Repository,
    readonly paths: ProjectPaths,
    /** What earlier sessions did, which they may have left uncommitted. */
    readonly earlierEdits: () => Edit[] = () => [],
  ) {}

  async textOf(content: Content | null | undefined): Promise<string | undefined> {
    if (!content || content.mode === MODES.submodule) return undefined;
    return 'oid' in content ? this.repository.text(content.oid) : content.data.toString();
  }

  /** Whether two versions of a file are alike, line ends aside. */
  async isSame(one: Content | null | undefined, other: Content | null | undefined): Promise<boolean> {
    if (!one || !other) return !one && !other;
    if ('oid' in one && 'oid' in other) return one.oid === other.oid;
    return normalize((await this.textOf(one)) ?? '') === normalize((await this.textOf(other)) ?? '');
  }

  /** The file that a recorded path led to, through the symlinks of that time. `undefined` if it is not the project's. */
  async follow(recorded: string, linksLeft = MAX_LINKS): Promise<string | undefined> {
    const path = this.paths.within(recorded);
    if (!path || linksLeft === 0) return undefined;
    const link = [...parentsOf(path), path].find((each) => this.history.current(each)?.mode === MODES.link);
    if (!link) return path;
    const target = resolve(this.paths.root, dirname(link), (await this.textOf(this.history.current(link))) ?? '');
    return this.follow(join(target, path.slice(link.length)), linksLeft - 1);
  }

  /** Those of a command's paths that lie in the project. */
  inProject(paths: string[]): string[] {
    return paths.flatMap((path) => this.paths.within(path) ?? []);
  }
}

/** Text as the client records it: with LF line ends and, after a Read, no byte-order mark. */
export function normalize(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}

export function openRepository(checkout: Checkout, objects: ObjectStore): Repository {
  return {
    tree: (commit) => objects.tree(commit),
    text: memoize((oid) => objects.text(oid)),
    isIgnored: memoize((path) => isIgnored(checkout, path)),
    untouchedSince(path, time) {
      try {
        const stats = lstatSync(join(checkout.root, path));
        const isUntouched = stats.isFile() && stats.ctimeMs < time && time < Date.now();
        return isUntouched && stats.size <= MAX_FILE_BYTES
          ? readContent(join(checkout.root, path), stats.mode)
          : undefined;
      } catch {
        return undefined;
      }
    },
  };
}

function memoize<T>(ask: (key: string) => T): (key: string) => T {
  const answers = new Map<string, T>();
  return (key) => getOrAdd(answers, key, () => ask(key));
}
