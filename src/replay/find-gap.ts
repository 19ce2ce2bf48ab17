import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { ProcessResult } from '../hooks/process';
import { failure, type HookResult } from '../hooks/types';
import { type Complaints, type Gap, missingProgram, NO_NETWORK, readComplaints } from '../sandbox/gaps';
import { mayBeState } from '../sandbox/withheld';
import { findProgram, isWithin, lstatOf, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import type { RunContext } from './context';
import type { SessionEnvironment } from './session';

/** The session's folders have to be made again, and its stops run again from the first. */
export class StartAgain extends Error {}

/** What was seen of one call of a hook. */
export interface Observation {
  stop: Stop;
  cwd: string;
  process: ProcessResult;
  result: HookResult;
  /** Missing where the sandbox cannot tell. */
  wasDeniedNetwork?: boolean;
  /** The file from which the hook took a time that it had stored. */
  timedFile?: string;
}

const NOT_A_SHELL_SCRIPT = /syntax error|not found|exec format/i;

/** Why a call may have gone otherwise than live. `verdict` is set where its own cannot stand. Throws `StartAgain`. */
export function findGap(session: SessionEnvironment, seen: Observation): { gap?: Gap; verdict?: HookResult } {
  const {
    context,
    folders: { view },
  } = session;
  const { stop, process, result, timedFile } = seen;
  const { withoutShebang } = context.hookFiles(stop.project);
  if (withoutShebang && NOT_A_SHELL_SCRIPT.test(process.stderr)) {
    const cause = `${withoutShebang} has no shebang (#! line), so /bin/sh ran it as a shell script and failed.`;
    return { verdict: failure(`${cause} Add a first line such as #!/usr/bin/env python3.`) };
  }
  const isSeatbelt = context.sandbox.confines && !context.sandbox.remaps;
  const complaints = readComplaints(`${process.stdout}\n${process.stderr}`, stop.message ?? '', isSeatbelt);
  const unwritten = complaints.unwritten.map((path) => path && view.realPath(path));
  if (unwritten.length > 0) {
    if (!view.adapt()) for (const path of unwritten) context.views.makeWritable(path);
    if (view.version !== context.views.version) throw new StartAgain();
  }
  const [credential] = view.refusedPaths();
  const [variable] = context.withheldVariables;
  const program = complaints.programs.find((name) => !findProgram(name, context.env.PATH));
  const isOffline = seen.wasDeniedNetwork ?? (complaints.network && context.isOffline);

  // uv exits with status 2 when it fails, which would count as a block.
  const failedOffline = complaints.toldOffline ? context.isOffline : isOffline && complaints.network;
  if (failedOffline && process.status !== 0) return { gap: NO_NETWORK, verdict: failure(result.reason ?? '') };
  if (credential) return { gap: withheldFile(context, credential) };
  if (unwritten[0] !== undefined && context.sandbox.confines) return { gap: refusedWrite(context, unwritten[0]) };
  if (program && (result.verdict !== 'block' || context.words.has(program))) return { gap: missingProgram(program) };
  const gap = missingFile(session, seen, complaints) ?? (isOffline ? NO_NETWORK : undefined);
  if (gap) return { gap };
  if (variable)
    return {
      gap: { cause: `It reads the variable ${variable}, which it does not get here.`, fix: `Add --env ${variable}.` },
    };
  if (!timedFile) return {};
  const cause = `It goes by the clock, with a time kept in ${timedFile.replace(stop.sessionId, '<session>')}.`;
  return { gap: { cause, fix: 'The time between stops was simulated; switch any cooldown off to be sure.' } };
}

/** A file that the hook says it cannot read. */
function missingFile(session: SessionEnvironment, { cwd, stop, result }: Observation, { unread }: Complaints) {
  const { context, project } = session;
  const gapAt = (word: string) => {
    const path = resolve(cwd, word);
    if (!isWithin(project.seen, path)) return isAbsolute(word) ? missingOutsideProject(session, path) : undefined;
    // A gate that blocks because a test misses a file has found what it is for.
    if (result.verdict === 'block' && !context.words.has(basename(path))) return undefined;
    return missingInProject(session, stop, relative(project.seen, path));
  };
  return [...new Set(unread)].map(gapAt).find(Boolean);
}

function missingInProject({ context, project }: SessionEnvironment, stop: Stop, name: string): Gap | undefined {
  const real = [project.live, stop.project, context.candidate.base].map((root) => join(root, name)).find(statOf);
  if (!real || !statOf(real)?.isFile() || lstatOf(join(project.host, name))?.isFile()) return undefined;
  if (context.withheld.isPrivate(realPathOf(real))) return withheldFile(context, real);
  return context.withheld.has(realPathOf(real)) || isWithin(context.config, real)
    ? undefined
    : notSupplied(context, real);
}

function missingOutsideProject({ context, folders }: SessionEnvironment, seen: string): Gap | undefined {
  const real = folders.view.realPath(seen);
  const isInTemp = isWithin(folders.temp, seen) && !context.views.rootOf(real);
  if (!statOf(real)) {
    // A hook reads its state before it has any.
    const isState = isInTemp || mayBeState(real) || lstatOf(folders.view.hostPath(real));
    return isState || !context.words.has(basename(real)) ? undefined : absentFile(context.nameOf(real));
  }
  if (context.withheld.liesInPrivate(realPathOf(real))) return withheldFile(context, real);
  const isHidden = isInTemp && statOf(real)?.isFile() && !context.needed.some((path) => isWithin(dirname(path), real));
  return isHidden && !context.withheld.has(real) ? notSupplied(context, real) : undefined;
}

export function absentFile(name: string): Gap {
  return {
    cause: `It looked for ${name}, which does not exist.`,
    fix: 'If the hook needs that file, create it.',
    isAlsoLive: true,
  };
}

export function notSupplied(context: RunContext, path: string): Gap {
  return { cause: `It needs ${context.nameOf(path)}, which it did not get here.`, fix: `Add --with ${path}` };
}

function withheldFile(context: RunContext, path: string): Gap {
  const isHistory = context.withheld.history.some((folder) => isWithin(folder, realPathOf(path)));
  const cause = `It tried to read ${context.nameOf(path)}, which is kept from hooks`;
  return isHistory
    ? { cause: `${cause} since it shows your replies.`, fix: 'Have it read transcript_path.' }
    : { cause: `${cause} since it may hold credentials.`, fix: `If it needs the file, add --with ${path}` };
}

function refusedWrite(context: RunContext, path: string): Gap {
  const { remaps, overlays } = context.sandbox;
  const upgrade = remaps && !overlays ? ' bubblewrap 0.11 can make large folders in HOME writable.' : '';
  return {
    cause: `The sandbox refused a write${path && ` to ${context.nameOf(path)}`}.`,
    fix: `Have it write below $HOME or $TMPDIR, or if you trust it add --no-sandbox.${upgrade}`,
  };
}
