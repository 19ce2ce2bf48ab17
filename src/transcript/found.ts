import type { RecordMeta } from '../shared/history';
import type { LiveTrace, StopContext } from '../shared/session';
import type { Anchor } from './chain';

/** One copy of a stop or prompt, as one file holds it. */
export interface Found extends RecordMeta {
  /** The record says that it was copied from another session. */
  copied: boolean;
  /** The offset just past its line. */
  endOffset: number;
}

export interface FoundStop extends Found {
  message: string | null;
  stopHookActive: boolean;
  context: StopContext;
  trace: LiveTrace;
}

export interface FoundPrompt extends Found {
  text: string;
  anchor: Anchor;
}
