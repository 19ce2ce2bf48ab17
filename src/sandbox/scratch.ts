import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { codeOf, messageOf, UserError } from '../shared/errors';
import { entriesOf, lstatOf, realPathOf, statOf } from '../shared/files';

/** Reads lists of the live process groups. Its input ends when this process does, even by `kill -9`; then it cleans up. */
const CLEANER = `
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
rm -rf "$@" || { sleep 1; chmod -R u+rwx "$@"; rm -rf "$@"; }`;
/** The path of a socket may have 104 bytes on macOS, and tools such as tsx make theirs below TMPDIR. */
const LONGEST_TEMP_ROOT = 40;

/** A private folder for one run, and the processes of that run. Neither outlives it. */
export class Scratch {
  readonly root = createRoot();
  /** Made only if it is needed. */
  private readonly shortRoot = join(realPathOf('/tmp'), `stopscore-${randomBytes(5).toString('hex')}`);
  private hasShortRoot = false;
  private readonly groups = new Set<number>();
  private readonly cleaner = spawn('/bin/sh', ['-c', CLEANER, 'cleaner', this.root, this.shortRoot], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: `/usr/bin:/bin:${process.env.PATH}` },
  });
  private readonly cleaned = once(this.cleaner, 'exit');

  private removals = Promise.resolve();

  constructor() {
    this.cleaner.stdin.on('error', () => {});
    for (const folder of abandonedIn(dirname(this.root))) this.discard(folder);
  }

  folder(name: string): string {
    return mkdtempSync(join(this.root, `${name}-`));
  }

  /** A folder whose path is short enough to serve as TMPDIR. */
  shortFolder(): string {
    if (this.root.length <= LONGEST_TEMP_ROOT) return this.folder('t');
    try {
      if (!this.hasShortRoot) mkdirSync(this.shortRoot, { mode: 0o700 });
    } catch {
      // /tmp is not writable.
      return this.folder('t');
    }
    this.hasShortRoot = true;
    return mkdtempSync(`${this.shortRoot}/`);
  }

  /** Removes a folder in the background, to save space. What a hook has made read-only is left for the end. */
  discard(folder: string): void {
    this.removals = this.removals.then(() => rm(folder, { recursive: true, force: true })).catch(() => {});
  }

  adopt(group: number): void {
    this.groups.add(group);
    this.report();
  }

  /** Ends what is left of an adopted process group. */
  end(group: number): void {
    if (!this.groups.delete(group)) return;
    sendSignal(-group, 'SIGKILL');
    this.report();
  }

  async close(): Promise<void> {
    await this.removals;
    this.cleaner.stdin.end();
    await this.cleaned;
  }

  private report(): void {
    this.cleaner.stdin.write(`${[...this.groups].join(' ')}\n`);
  }
}

/** Whether there was such a process, or for a negative id such a group. */
export function sendSignal(id: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, signal);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

/** A process id means something only on one machine and in one container, and several may share a temp folder. */
export function scratchPrefix(): string {
  const machine = hostname().replace(/\W/g, '').slice(0, 12);
  return `stopscore-run-${machine}${statOf('/proc/self/ns/pid')?.ino ?? ''}-`;
}

function createRoot(): string {
  try {
    return mkdtempSync(join(realpathSync(tmpdir()), `${scratchPrefix()}${process.pid}-`));
  } catch (error) {
    throw new UserError(`Cannot make a scratch folder: ${messageOf(error)}. Set TMPDIR to a folder you can write to.`);
  }
}

/** The folders of runs that ended without cleaning up, as in a power cut. */
function abandonedIn(parent: string): string[] {
  const prefix = scratchPrefix();
  return entriesOf(parent)
    .filter(({ name }) => name.startsWith(prefix) && !sendSignal(Number.parseInt(name.slice(prefix.length), 10), 0))
    .map(({ name }) => join(parent, name))
    .filter((path) => lstatOf(path)?.uid === process.getuid?.());
}
