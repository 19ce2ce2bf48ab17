import { dirname, join, resolve } from 'node:path';
import { parentsOf } from '../../shared/files';
import type { Edit } from '../../transcript/changes/activity';
import { MODES, type Tree } from '../git/objects';
import type { ProjectPaths } from '../paths';
import { type Changes, type Content, Ledger } from './ledger';

/** What the timeline needs to ask of a repository. */
export interface Repository {
  tree(commit: string | null): Promise<Tree>;
  text(oid: string): Promise<string>;
  isIgnored(path: string): Promise<boolean>;
  /** Today's file, if it has not been touched since that time. */
  untouchedSince(path: string, time: number): Content | undefined;
}

const MOST_LINKS = 8;

/** All that the handlers of a session's steps share. */
export class Tracking {
  readonly ledger = new Ledger();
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
    return plain((await this.textOf(one)) ?? '') === plain((await this.textOf(other)) ?? '');
  }

  /** The file that a recorded path led to, through the symlinks of that time. `undefined` if it is not the project's. */
  async follow(recorded: string, linksLeft = MOST_LINKS): Promise<string | undefined> {
    const path = this.paths.within(recorded);
    if (!path || linksLeft === 0) return undefined;
    const link = [...parentsOf(path), path].find((each) => this.ledger.current(each)?.mode === MODES.link);
    if (!link) return path;
    const target = resolve(this.paths.root, dirname(link), (await this.textOf(this.ledger.current(link))) ?? '');
    return this.follow(join(target, path.slice(link.length)), linksLeft - 1);
  }

  /** Those of a command's paths that lie in the project. */
  inProject(paths: string[]): string[] {
    return paths.flatMap((path) => this.paths.within(path) ?? []);
  }
}

/** Text as the client records it: with LF line ends and, after a Read, no byte-order mark. */
export function plain(text: string): string {
  return text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
}
