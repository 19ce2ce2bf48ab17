import type { Launcher } from '../hooks/process';
import type { Scratch } from './scratch';

/** A way to run hooks on this machine. */
export interface Sandbox {
  /** It keeps a hook from changing real files. */
  confines: boolean;
  /** It can show a folder at another path. */
  remaps: boolean;
  /** It can show a real folder as writable while the writes go elsewhere. */
  overlays: boolean;
  /** Prepares for one run. */
  start(scratch: Scratch, policy: Policy): (mounts: Mount[]) => SandboxInstance;
}

export interface Policy {
  allowNetwork: boolean;
  /** Real files and folders that the hook must be able to read, such as its tools. */
  needed: string[];
  /** Real files and folders that the hook must not read: the history and credentials. */
  secret: string[];
}

/** `source` appears at `target`. The two are equal unless the sandbox remaps. */
export interface Mount {
  kind: 'writable' | 'read-only' | 'overlay';
  source: string;
  target: string;
}

/** Where the hooks of one session run. */
export interface SandboxInstance {
  launch: Launcher;
  /** Ends every process in it. */
  close(): Promise<void>;
}
