import type { Stop } from '../shared/history';
import type { Outcome } from '../shared/runs';

export interface WorkspaceOptions {
  /** The folder that the session was started in. */
  project: string;
  /** Its path in the transcript, if it has since been renamed. */
  recordedProject?: string;
  /** An empty folder for this session alone. The hook may write to `root` in it, and to nothing else there. */
  scratch: string;
  /** Today's files or folders of the hook. */
  hookFiles: HookFile[];
  /** The hook will see `root` at the path `liveRoot`, with `mounts` in place. */
  inPlace: boolean;
  /** The sandbox can show a real folder as writable while the writes go elsewhere. Without that, it is copied. */
  overlays: boolean;
  /** Whether the hook must not get this file or folder of today, such as a credential store or the live hook's state. */
  isWithheld?(realPath: string): boolean;
}

export interface HookFile {
  from: string;
  /** Relative to the project. */
  to: string;
  /** The project's own file of that time wins, where it had one. */
  fallback?: boolean;
}

/** A project's files, moved from one stop of a session to the next. */
export interface Workspace {
  /** The top of the rebuilt checkout. */
  root: string;
  /** The folder that `root` stands for: the project, or the top of the repository that it lies in. */
  liveRoot: string;
  /** Undoes what the hook did to the project's files, and brings them to this stop. Stops may be left out. */
  advance(stop: Stop, transcript: TranscriptPrefix | undefined): Promise<Rebuilt | Skipped>;
}

/** The first `endOffset` bytes of the file end with the stop. */
export interface TranscriptPrefix {
  path: string;
  endOffset: number;
}

export interface Rebuilt extends Pick<Outcome, 'fidelity' | 'doubt'> {
  mounts: Mount[];
  /** Values from the ignored files that the hook gets, such as those in `.env`. They must not be stored or shown. */
  secrets: string[];
}

/** A real folder that the hook must see at the existing folder `at`, relative to `root`. */
export interface Mount {
  live: string;
  at: string;
  kind: 'read-only' | 'overlay';
}

export interface Skipped {
  skipped: string;
}
