import { statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { messageOf, UserError } from '../shared/errors';
import { readUserFile } from '../shared/files';
import { note } from './output';

const POLL_MS = 100;

/** Does the work now and after each save, until the process is ended. A mistake in the file is reported, not fatal. */
export async function onEachSave(path: string, work: () => Promise<void>): Promise<never> {
  readUserFile(path, 'pattern list');
  for (;;) {
    const seen = stampOf(path);
    if (process.stdout.isTTY) console.clear();
    await work().catch((error) => {
      if (!(error instanceof UserError)) throw error;
      note(messageOf(error));
    });
    note(`\nWatching ${path}. Save it to replay again; Ctrl-C ends.`);
    await nextSave(path, seen);
  }
}

/** Editors empty or replace a file as they save it, so this goes by its path and waits until it is at rest. */
async function nextSave(path: string, seen: string | undefined): Promise<void> {
  for (let previous = seen; ; ) {
    await setTimeout(POLL_MS);
    const stamp = stampOf(path);
    if (stamp !== undefined && stamp !== seen && stamp === previous) return;
    previous = stamp;
  }
}

function stampOf(path: string): string | undefined {
  const found = statSync(path, { throwIfNoEntry: false });
  return found && `${found.ino} ${found.size} ${found.mtimeMs}`;
}
