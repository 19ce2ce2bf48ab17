import { basename, isAbsolute, join, relative, resolve } from 'node:path';
import type { ProcessResult } from '../hooks/process';
import { failure, type HookResult } from '../hooks/types';
import { type Complaints, type Gap, missingProgram, NO_NETWORK, readComplaints } from '../sandbox/gaps';
import { findProgram, isWithin, lstatOf, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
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
  const { context, view } = session;
  const { stop, process, result, timedFile } = seen;
  const { withoutShebang } = context.hookFiles(stop.project);
  if (withoutShebang && NOT_A_SHELL_SCRIPT.test(process.stderr)) {
    const cause = `${withoutShebang} has no shebang (#! line), so /bin/sh ran it as a shell script and failed.`;
    return { verdict: failure(`${cause} Add a first line such as #!/usr/bin/env python3.`) };
  }
  const isSeatbelt = context.sandbox.confines && !context.sandbox.remaps;
  const complaints = readComplaints(`${process.stdout}\n${process.stderr}`, stop.message ?? '', isSeatbelt);
  const unwritten = complaints.unwritten.map((path) => path && view.realPath(path));
  if (unwritten.length > 0 && (view.adapt() || unwritten.some((path) => context.views.makeWritable(path)))) {
    throw new StartAgain();
  }
  const [credential] = view.refusedPaths();
  const [variable] = context.withheldVariables;
  const program = complaints.programs.find((name) => !findProgram(name, context.env.PATH));
  const isOffline = seen.wasDeniedNetwork ?? (complaints.network && context.sandbox.confines && !context.allowNetwork);

  if (credential) return { gap: withheldFile(session, credential) };
  if (unwritten[0] !== undefined && context.sandbox.confines) return { gap: refusedWrite(session, unwritten[0]) };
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

/** A file that the hook says it cannot read, and that it could read live. */
function missingFile(session: SessionEnvironment, { cwd, stop, result }: Observation, { unread }: Complaints) {
  const { context, project, view } = session;
  for (const word of new Set(unread)) {
    const path = resolve(cwd, word);
    if (!isWithin(project.seen, path)) {
      const real = view.realPath(path);
      if (!isAbsolute(word) || !statOf(real)) continue;
      if (context.withheld.liesInPrivate(realPathOf(real))) return withheldFile(session, real);
      if (
        /^\/(?:var\/)?tmp\//.test(real) &&
        context.sandbox.remaps &&
        !context.views.rootOf(real) &&
        !context.needed.some((each) => each.split('/')[2] === real.split('/')[2])
      ) {
        return notSupplied(session, real);
      }
      continue;
    }
    const name = relative(project.seen, path);
    // A gate that blocks because a test misses a file has found what it is for.
    if (result.verdict === 'block' && !context.words.has(basename(name))) continue;
    const real = [project.live, stop.project, context.candidate.base].map((root) => join(root, name)).find(statOf);
    if (!real || lstatOf(join(project.host, name))?.isFile() || !statOf(real)?.isFile()) continue;
    if (context.withheld.isPrivate(realPathOf(real))) return withheldFile(session, real);
    if (!context.withheld.has(realPathOf(real)) && !isWithin(context.config, real)) return notSupplied(session, real);
  }
  return undefined;
}

function notSupplied(session: SessionEnvironment, path: string): Gap {
  return { cause: `It needs ${session.nameOf(path)}, which it did not get here.`, fix: `Add --with ${path}` };
}

function withheldFile(session: SessionEnvironment, path: string): Gap {
  const isHistory = session.context.withheld.history.some((folder) => isWithin(folder, realPathOf(path)));
  const cause = `It tried to read ${session.nameOf(path)}, which is kept from hooks`;
  return isHistory
    ? { cause: `${cause} since it shows your replies.`, fix: 'Have it read transcript_path.' }
    : { cause: `${cause} since it may hold credentials.`, fix: `If it needs the file, add --with ${path}` };
}

function refusedWrite(session: SessionEnvironment, path: string): Gap {
  const { remaps, overlays } = session.context.sandbox;
  const upgrade = remaps && !overlays ? ' bubblewrap 0.11 can make large folders in HOME writable.' : '';
  return {
    cause: `The sandbox refused a write${path && ` to ${session.nameOf(path)}`}.`,
    fix: `Have it write below $HOME or $TMPDIR, or if you trust it add --no-sandbox.${upgrade}`,
  };
}
