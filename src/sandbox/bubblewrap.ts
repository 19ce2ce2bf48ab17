import { join, relative, sep } from 'node:path';
import { contentOf, findProgram, isWithin, outermost, realPathOf, statOf } from '../shared/files';
import { Channels, ResidentShell } from './resident-shell';
import type { Mount, Policy, Sandbox } from './types';

/** A session's scratch folders appear below this path, whatever TMPDIR is. */
export const INSIDE = '/run/stopscore';

/** With no capabilities, even root cannot undo a mount. As process 1, the shell cannot be killed by the hook. */
export const ISOLATION = [
  ['--unshare-all', '--die-with-parent', '--as-pid-1', '--cap-drop', 'ALL'],
  ['--ro-bind', '/', '/', '--dev', '/dev', '--proc', '/proc', '--tmpfs', '/run', '--chdir', '/'],
].flat();

/** Each session has its own. */
export const TEMP_FOLDERS = ['/tmp', '/var/tmp'];

/** Options for bwrap that end with the path that they affect. */
type Layer = [...string[], string];

/** The sandbox of Linux. A session keeps one, since starting it costs as much as a quick hook does. */
export function bubblewrap(program: string, { overlays }: { overlays: boolean }): Sandbox {
  return {
    confines: true,
    remaps: true,
    overlays,
    start(scratch, policy) {
      const channels = new Channels(scratch.folder('pipes'), join(INSIDE, 'pipes'));
      const shared = [...neededMounts(policy), readOnly(channels.folder, channels.inside)];
      const hidden = outermost([...policy.secret, scratch.root, ...hostSockets()].map(realPathOf));
      const options = [...ISOLATION, ...(policy.allowNetwork ? ['--share-net'] : [])];
      const setsid = findProgram('setsid');
      return (mounts) => {
        const argv = [program, ...options, ...mountOptions(shared, mounts, hidden)];
        const shells: ResidentShell[] = [];
        return {
          launch(invocation) {
            const shell = shells.find(({ idle }) => idle) ?? new ResidentShell(argv, scratch, setsid);
            if (!shells.includes(shell)) shells.push(shell);
            return shell.run(invocation, channels.take());
          },
          async close() {
            await Promise.all(shells.map((shell) => shell.close()));
          },
        };
      };
    },
  };
}

/** The options for all mounts, outer paths first so that none hides a deeper one. */
function mountOptions(shared: Mount[], own: Mount[], hidden: string[]): string[] {
  // A session's own folder replaces all real ones in it.
  const replaced = own.filter(({ kind, target }) => kind === 'writable' && !TEMP_FOLDERS.includes(target));
  const kept = shared.filter((mount) => !replaced.some(({ target }) => isWithin(target, mount.target)));
  const mounts = [readOnly('/', '/'), ...kept, ...own].sort(
    (one, other) => depthOf(one.target) - depthOf(other.target),
  );
  const layers = [...mounts.slice(1).map(toLayer), ...hidden.flatMap((path) => hidingLayers(path, mounts))];
  return layers.sort((one, other) => depthOf(one.at(-1)) - depthOf(other.at(-1))).flat();
}

function toLayer({ kind, source, target }: Mount): Layer {
  if (kind === 'overlay') return ['--overlay-src', source, '--tmp-overlay', target];
  return [kind === 'writable' ? '--bind' : '--ro-bind-try', source, target];
}

/** Covers a real path at each place where one of the mounts would show it. */
function hidingLayers(path: string, mounts: Mount[]): Layer[] {
  // bwrap refuses to start if it has to cover something that has gone since the run began.
  const found = statOf(path);
  return mounts.flatMap((mount): Layer[] => {
    if (!found || mount.kind === 'writable' || !isWithin(mount.source, path)) return [];
    if (mount.source === '/' && /^\/(?:run|dev)\//.test(path)) return [];
    const place = join(mount.target, relative(mount.source, path));
    if (mounts.findLast(({ target }) => isWithin(target, place)) !== mount) return [];
    return [found.isDirectory() ? ['--tmpfs', place] : ['--ro-bind', '/dev/null', place]];
  });
}

function neededMounts({ needed, allowNetwork }: Policy): Mount[] {
  const paths = [...needed, ...(allowNetwork ? ['/etc/resolv.conf'] : [])].filter(statOf);
  const revealed = outermost(paths.flatMap((path) => [path, realPathOf(path)]).flatMap(toRevealed));
  return revealed.map((path) => readOnly(realPathOf(path), path));
}

function readOnly(source: string, target: string): Mount {
  return { kind: 'read-only', source, target };
}

function depthOf(path = ''): number {
  return path.split(sep).filter(Boolean).length;
}

/** The sandbox has its own /tmp and /run, so a real path there needs a mount. A tool in /tmp gets its whole tree. */
function toRevealed(path: string): string[] {
  const temp = TEMP_FOLDERS.find((folder) => isWithin(folder, path) && folder !== path);
  if (temp) return [join(temp, relative(temp, path).split(sep)[0] ?? '')];
  return path.startsWith('/run/') || path.startsWith('/dev/shm/') ? [path] : [];
}

/** A read-only mount does not stop a connection to a socket, such as Docker's or an agent's. */
function hostSockets(): string[] {
  const paths = [...contentOf('/proc/net/unix').matchAll(/^(?:\S+ +){7}(\/.*)$/gm)].map(([, path = '']) => path);
  return [...new Set(paths)].filter((path) => statOf(path)?.isSocket());
}
