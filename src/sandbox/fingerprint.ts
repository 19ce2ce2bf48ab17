import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { entriesOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { isSmall } from './copy';
import { isCode } from './script-text';
import type { Stage } from './stage';

/** Changes when the hook does: its settings, its scripts, or the code beside them, but not the logs there. */
export function fingerprintOf(stage: Stage, stops: Stop[]): string {
  const own = [...new Set(stops.map(({ project }) => project))].map((project) => stage.ownFiles(project));
  const paths = own.flatMap(({ home, project, elsewhere }) => [
    ...[...home, ...project].map(({ from }) => from),
    ...elsewhere,
  ]);
  const { hooks, env } = stage.candidate;
  const parts = [hooks.map((hook) => ({ ...hook, timeoutMs: 0 })), env, [...new Set(own.map(({ source }) => source))]];
  return createHash('sha256')
    .update(JSON.stringify([parts, [...new Set(paths)].flatMap(stampsOf)]))
    .digest('hex');
}

function stampsOf(path: string): string[] {
  const found = statOf(path);
  if (!found?.isDirectory()) return [`${path} ${found?.size} ${found?.mtimeMs}`];
  const entries = isSmall(path) ? entriesOf(path) : [];
  return entries
    .filter((entry) => entry.isDirectory() || isCode(entry.name))
    .flatMap(({ name }) => stampsOf(join(path, name)));
}
