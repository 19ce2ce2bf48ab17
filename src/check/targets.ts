import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadCandidate } from '../hooks/candidate';
import { type HookRequest, wayOf } from '../hooks/request';
import { isListPath, loadList } from '../patterns/load';
import { standaloneHook } from '../patterns/standalone';
import type { Scratch } from '../sandbox/scratch';
import { UserError } from '../shared/errors';
import { statOf } from '../shared/files';
import { missingScript } from './scripts';
import { type Targets, targetsInForce, targetsOfFile } from './settings-files';

/** The hooks to try, and what is wrong before any of them has run. */
export async function findTargets(request: HookRequest, scratch: Scratch): Promise<Targets> {
  if (wayOf(request) === undefined) return targetsInForce(request);
  const { hook: path } = request;
  if (path === undefined) return single(request);
  if (isListPath(path)) return single({ ...request, hook: exportList(path, scratch) }, path);
  const exists = statOf(resolve(path)) !== undefined;
  if (!/\.json$/i.test(path)) return exists ? single(request) : { targets: [], findings: [missingScript(path)] };
  if (!exists) throw new UserError(`Cannot read the settings file ${path}: there is no such file. Check the path.`);
  return targetsOfFile(path, request);
}

async function single(request: HookRequest, name?: string): Promise<Targets> {
  const candidate = await loadCandidate(request);
  const targets = candidate.hooks.map((hook) => ({ name: name ?? candidate.name, settings: null, hook, candidate }));
  return { targets, findings: [] };
}

/** A list is tried as the program that `install` would make of it. */
function exportList(path: string, scratch: Scratch): string {
  const program = join(scratch.folder('list'), 'hook.cjs');
  writeFileSync(program, standaloneHook(loadList(path)), { mode: 0o700 });
  return program;
}
