import { join } from 'node:path';
import { codeIn } from '../sandbox/hook-files';
import { isFreePlace, link, NOWHERE, wasUsed, watchUse } from '../sandbox/scratch-files';
import { isWithin, lstatOf, parentsOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { guessNames } from '../workspace/gate-detection/hints';
import type { RunContext } from './context';
import { emptyProject, type ProjectFolder } from './project';
import { withSession } from './session';

const PATH_FROM_HOME = /(?:~|HOME\}?"?)\/([\w./-]+)/g;
const HIDDEN_NAME = /(?<![\w.)\]])\.[a-z][\w.-]+/gi;
const MOST_NAMES = 200;

/**
 * Runs the hook in fresh sessions, and gives the files that it looked for and did not find, such as an
 * opt-in file. Those in HOME start with `~/`; the others are relative to the project.
 */
export async function findAbsentFiles(
  context: RunContext,
  stop: Stop,
  makeProject: () => ProjectFolder = () => emptyProject(context, [stop]),
  signal?: AbortSignal,
): Promise<string[]> {
  const code = codeIn(context.hookFiles(stop.project).source);
  const inClaude = [...code.matchAll(/\.claude\/([\w./-]+)/g)].map(([, path = '']) => path);
  const names = [...new Set([...inClaude, ...(code.match(HIDDEN_NAME) ?? []), ...guessNames(code)])].slice(
    0,
    MOST_NAMES,
  );
  const fromHome = [...code.matchAll(PATH_FROM_HOME)].map(([, path = '']) => join(context.home, path));
  const hidden = names.filter((name) => name.startsWith('.')).map((name) => join(context.home, name));
  const realPaths = [...fromHome, ...hidden, ...names.map((name) => join(context.config, name))];

  const written = await withSession(context, [stop], makeProject, async (session) => {
    await session.moveTo(stop);
    await session.callAll(stop, signal);
    return session.writtenFiles().map((name) => name.replace('$CLAUDE_PROJECT_DIR/', ''));
  });
  // A link must not be in the way of a file that the hook makes itself.
  const isOwn = (name: string) => written.some((own) => isWithin(own, name));

  return withSession(context, [stop], makeProject, async (session) => {
    const {
      project,
      folders: { view },
    } = session;
    await session.moveTo(stop);
    const places = new Map([
      ...names
        .flatMap((name) => [name, join('.claude', name)])
        .map((name) => [join(project.host, name), name] as const),
      ...realPaths.map((path) => [view.hostPath(path), context.nameOf(path)] as const),
    ]);
    const isInScratch = (host: string) => [project.host, view.folder].some((folder) => isWithin(folder, host));
    const watched = [...places].filter(([host, name]) => !isOwn(name) && isInScratch(host) && placeLink(host));
    await session.callAll(stop, signal);
    return watched.filter(([host]) => wasUsed(firstMissingPart(host))).map(([, name]) => name);
  });
}

/** Puts a link to nowhere at the first part of the path that is missing, unless one is there. */
function placeLink(path: string): boolean {
  const place = firstMissingPart(path);
  if (!isFreePlace(place)) return false;
  link(NOWHERE, place);
  watchUse(place);
  return true;
}

function firstMissingPart(path: string): string {
  return [...parentsOf(path), path].find((part) => !lstatOf(part)?.isDirectory()) ?? path;
}
