import { readFileSync } from 'node:fs';
import { type Blob, MODES, type Tree } from '../git/objects';
import { isClientFile, matchesPath } from '../paths';
import { BEFORE_SESSION } from './events';

export type Content = Blob | { mode: string; data: string | Buffer };

/** How files differ from the commit. `null` stands for a file that was deleted. */
export type Changes = Map<string, Content | null>;

/** From event `at` on, a file or its staged copy holds this. `undefined` means the same as in the commit. */
interface Revision {
  at: number;
  area: 'changes' | 'staged';
  path: string;
  content: Content | null | undefined;
}

/** A reason to distrust the stops from event `from` up to, but not including, event `to`. */
interface Doubt {
  reason: string;
  /** A file, folder or glob. Without it, any file may be wrong. */
  path?: string;
  from: number;
  to: number;
  /** The file is known to have differed from `from` on, and only its content is missing. */
  awaitsContent?: boolean;
}

/** The versions of a checkout's files through a session. A later event may correct the version at an earlier one. */
export class FileHistory {
  at = BEFORE_SESSION;
  tree: Tree = new Map();
  readonly changes: Changes = new Map();
  readonly staged: Changes = new Map();
  readonly revisions: Revision[] = [];
  readonly doubts: Doubt[] = [];
  private readonly open = new Set<Doubt>();
  private readonly knownAt = new Map<string, number>();
  private cleanAt = BEFORE_SESSION;

  current(path: string): Content | null {
    return this.changes.has(path) ? (this.changes.get(path) ?? null) : (this.tree.get(path) ?? null);
  }

  /** The file with another text and the same mode. */
  withText(path: string, data: string): Content {
    return { mode: this.current(path)?.mode ?? MODES.file, data };
  }

  /** The existing files that match a path, folder or glob. */
  filesAt(pattern: string): string[] {
    const paths = new Set([...this.tree.keys(), ...this.changes.keys()]);
    return [...paths].filter((path) => matchesPath(pattern, path) && this.current(path));
  }

  revise(area: Revision['area'], path: string, content: Revision['content'], at = this.at): void {
    if (content === undefined && !this[area].has(path)) return;
    if (content === undefined) this[area].delete(path);
    else this[area].set(path, content);
    this.revisions.push({ at, area, path, content });
  }

  /** Sets a file's content and ends the doubts about it. */
  set(path: string, content: Revision['content']): void {
    this.revise('changes', path, content);
    this.confirm(path);
  }

  confirm(path: string): void {
    this.knownAt.set(path, this.at);
    this.close((doubt) => doubt.path === path);
  }

  /** Ends the doubts about every file except these. */
  confirmAllBut(paths: string[]): void {
    const isLeftOut = (path: string) => paths.some((other) => matchesPath(other, path) || matchesPath(path, other));
    const wide = this.doubtsOn(undefined).at(-1);
    this.close(({ path }) => path === undefined || !isLeftOut(path));
    for (const path of wide ? paths : []) this.doubt({ reason: wide?.reason ?? '', path });
    for (const path of this.knownAt.keys()) if (!isLeftOut(path)) this.knownAt.delete(path);
    this.cleanAt = this.at;
  }

  /**
   * A record shows that a file holds something other than was rebuilt. The change is dated to the command that most
   * likely made it. With `fromStart`, a file that the session had not seen before is taken to have begun that way.
   */
  correct(path: string, content: Content | null, { fromStart = false } = {}): void {
    const since = this.knownSince(path);
    const named = this.doubtsOn(path).at(-1);
    const likelyCause = this.doubtsOn(undefined).findLast(({ from }) => from > since);
    const isFirstSight = fromStart && since === BEFORE_SESSION;
    this.revise('changes', path, content, named?.from ?? (isFirstSight ? since : (likelyCause?.from ?? this.at)));
    if (named?.awaitsContent && named.path === path && !likelyCause) named.to = named.from;
    else if (!named) this.doubtSinceKnown(path);
    this.confirm(path);
  }

  /** The file changed at some time since it was last seen, in a way that the transcript does not record. */
  doubtSinceKnown(path: string): void {
    const reason = `a later record shows a change to ${path} that no tool call made`;
    this.doubt({ reason, path, from: this.knownSince(path), to: this.at });
  }

  /** Adds a doubt. Without `to`, it lasts until a later event confirms the file. */
  doubt(fields: Pick<Doubt, 'reason'> & Partial<Doubt>): void {
    if (fields.path !== undefined && isClientFile(fields.path)) return;
    const doubt = { from: this.at, to: Number.POSITIVE_INFINITY, ...fields };
    this.doubts.push(doubt);
    if (fields.to === undefined) this.open.add(doubt);
  }

  /** The open doubts about this file. For `undefined`, those about all files. */
  doubtsOn(path: string | undefined): Doubt[] {
    return [...this.open].filter((doubt) =>
      path === undefined || doubt.path === undefined ? doubt.path === path : matchesPath(doubt.path, path),
    );
  }

  private knownSince(path: string): number {
    return this.knownAt.get(path) ?? this.cleanAt;
  }

  private close(isResolved: (doubt: Doubt) => boolean): void {
    for (const doubt of this.open) {
      if (!isResolved(doubt)) continue;
      doubt.to = Math.min(doubt.to, this.at);
      this.open.delete(doubt);
    }
  }
}

export function readContent(path: string, mode: number): Content {
  return { mode: mode & 0o100 ? MODES.executable : MODES.file, data: readFileSync(path) };
}
