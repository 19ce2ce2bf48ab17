import { type Store, write } from './database';

/** One time that `install` switched a Stop hook on. */
export interface Install {
  settings: string;
  time: number;
  removedAt: number | null;
  /** The hook as a run names it. Release 0.1.0 did not record that. */
  hook: string | null;
  /** The file or folder that the hook came from. */
  path: string | null;
  /** The latest run of this hook at that time. It may have been deleted since. */
  run: number | null;
  /** A live hook is this one if its name in a transcript contains one of these. */
  marks: string[];
}

/** Oldest first: for any of these sources, or without them anywhere. */
export function listInstalls(store: Store, sources?: string[]): Install[] {
  return store
    .prepare<[object], Omit<Install, 'marks'> & { marks: string }>(
      `SELECT settings_path AS settings, installed_at AS time, removed_at AS removedAt, hook, path, run, marks
       FROM installs
       WHERE @sources IS NULL OR EXISTS (
         SELECT 1 FROM json_each(sources) own, json_each(@sources) asked
         WHERE instr(own.value || '/', asked.value || '/') = 1 OR instr(asked.value || '/', own.value || '/') = 1)
       ORDER BY installed_at`,
    )
    .all({ sources: sources ? JSON.stringify(sources) : null })
    .map((row) => ({ ...row, marks: JSON.parse(row.marks) }));
}

/** The install that is on in this settings file. */
export function findInstall(store: Store, settings: string): Install | undefined {
  return listInstalls(store).findLast((each) => each.settings === settings && each.removedAt === null);
}

/** Whether a hook that a transcript names is the one that was installed. */
export function isInstalledHook({ marks }: Pick<Install, 'marks'>, liveName: string): boolean {
  return marks.some((mark) => liveName.includes(mark));
}

/** Notes that a hook is on, and gives the time since when. Only a new hook gets a new date. */
export function recordInstall(
  store: Store,
  install: Omit<Install, 'time' | 'removedAt'>,
  { sources, isNew }: { sources: string[]; isNew: boolean },
): number {
  return write(store, () => {
    if (isNew) recordRemoval(store, install.settings);
    const time = findInstall(store, install.settings)?.time ?? Date.now();
    store
      .prepare(
        `INSERT INTO installs (settings_path, installed_at, sources, hook, path, run, marks)
         VALUES (@settings, @time, @sources, @hook, @path, @run, @marks)
         ON CONFLICT DO UPDATE SET hook = @hook, path = @path, run = coalesce(run, @run), marks = @marks`,
      )
      .run({ ...install, time, sources: JSON.stringify(sources), marks: JSON.stringify(install.marks) });
    return time;
  });
}

export function recordRemoval(store: Store, settings: string): void {
  store
    .prepare('UPDATE installs SET removed_at = ? WHERE settings_path = ? AND removed_at IS NULL')
    .run(Date.now(), settings);
}
