import { type Store, write } from './database';

/** One time that `install` switched a Stop hook on. */
export interface Install {
  time: number;
  removedAt: number | null;
  /** The hook as a run names it. Release 0.1.0 did not record that. */
  hook: string | null;
  /** The latest run of this hook at that time. */
  run: number | null;
  /** A live hook is this one if its name in a transcript contains one of these. */
  marks: string[];
}

/** Oldest first: for any of these sources, or without them anywhere. */
export function listInstalls(store: Store, sources?: string[]): Install[] {
  const marks = ['stopscore-hook.cjs'];
  return listInstallTimes(store, sources).map((time) => ({ time, removedAt: null, hook: null, run: null, marks }));
}

/** Whether a hook that a transcript names is the one that was installed. */
export function isInstalledHook({ marks }: Pick<Install, 'marks'>, liveName: string): boolean {
  return marks.some((mark) => liveName.includes(mark));
}

/** When a hook was switched on with `install`, oldest first: for any of these sources, or without them anywhere. */
export function listInstallTimes(store: Store, sources?: string[]): number[] {
  return store
    .prepare<[object], number>(
      `SELECT installed_at FROM installs
       WHERE @sources IS NULL OR EXISTS (
         SELECT 1 FROM json_each(sources) own, json_each(@sources) asked
         WHERE instr(own.value || '/', asked.value || '/') = 1 OR instr(asked.value || '/', own.value || '/') = 1)
       ORDER BY installed_at`,
    )
    .pluck()
    .all({ sources: sources ? JSON.stringify(sources) : null });
}

/** Notes that a hook is on in this settings file, and gives the time since when. Only a new hook gets a new date. */
export function recordInstall(store: Store, settingsPath: string, sources: string[], isNew: boolean): number {
  return write(store, () => {
    if (isNew) recordRemoval(store, settingsPath);
    const since = store
      .prepare<[string], number>('SELECT installed_at FROM installs WHERE settings_path = ? AND removed_at IS NULL')
      .pluck()
      .get(settingsPath);
    if (since !== undefined) return since;
    const now = Date.now();
    store.prepare('INSERT INTO installs VALUES (?, ?, NULL, ?)').run(settingsPath, now, JSON.stringify(sources));
    return now;
  });
}

export function recordRemoval(store: Store, settingsPath: string): void {
  store
    .prepare('UPDATE installs SET removed_at = ? WHERE settings_path = ? AND removed_at IS NULL')
    .run(Date.now(), settingsPath);
}
