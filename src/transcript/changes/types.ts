/** An event that changed a project's files, showed their content, or began or ended a turn. */
export type FileEvent = EventMeta & EventData;

export interface EventMeta {
  time: number;
  /** The end of its line in the session's own file. Missing for a subagent that has a file of its own. */
  offset?: number;
  /** The client caches it, so it may lag behind a checkout. */
  branch?: string;
}

export type EventData =
  /** After a rewind, `rewinds` is the time of the prompt that this one replaces. */
  | { type: 'prompt'; rewinds?: number }
  | { type: 'message' }
  | Edit
  /** The whole of a file. */
  | { type: 'file'; path: string; text: string }
  /** Some lines of a file, and perhaps the length of the whole. */
  | { type: 'lines'; path: string; lines: NumberedLine[]; length?: number }
  | ShellCall
  /** A tool that may have changed files without a record of how. */
  | { type: 'tool'; name: string }
  /** What the client noted as the session began: `git status --short`, and the commit that was checked out. */
  | { type: 'git-summary'; cwd: string; status?: string; commit?: string }
  /** The client made a git worktree for the session, starting at this commit. */
  | { type: 'worktree'; path: string; commit?: string };

export type NumberedLine = [number: number, text: string];

export interface Edit {
  type: 'edit';
  path: string;
  /** The whole file beforehand, where the result holds it. Its line ends are always LF. */
  before?: string;
  change: { text: string } | { replacements: Replacement[] } | { cell: CellChange };
}

export interface Replacement {
  from: string;
  to: string;
  everywhere: boolean;
}

export interface CellChange {
  id?: string;
  source: string;
  type?: string;
  mode: string;
}

export interface ShellCall {
  type: 'shell';
  command: string;
  cwd: string;
  started: number;
  output: string;
  /** It failed or was left running, so any part of it may not have happened. */
  unfinished: boolean;
}
