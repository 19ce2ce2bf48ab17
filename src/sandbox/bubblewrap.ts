import { join, relative, sep } from 'node:path';
import { contentOf, findProgram, isWithin, realPathOf, statOf } from '../shared/files';
import { Channels } from './channels';
import { ResidentShell } from './resident-shell';
import type { Mount, Policy, Sandbox } from './types';

/** A session's scratch folders appear below this path, whatever TMPDIR is. */
export const INSIDE = '/run/stopscore';

/** Root too loses the power to undo a mount, and as process 1 the shell is safe from the hook's signals. */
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
    remaps: true,
    overlays,
    start(scratch, policy) {
      const channels = new Channels(scratch.folder('pipes'), join(INSIDE, 'pipes'));
      const shared = [...sharedLayers(policy, scratch.root), ['--ro-bind', channels.folder, channels.inside] as Layer];
      const options = [...ISOLATION, ...(policy.allowNetwork ? ['--share-net'] : [])];
      const setsid = findProgram('setsid');
      return (mounts) => {
        const argv = [program, ...options, ...stack(shared, mounts)];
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

/** Outer paths first, so that no layer hides a deeper one. A session's own folder replaces all real ones in it. */
function stack(shared: Layer[], mounts: Mount[]): string[] {
  const replaced = mounts.filter(({ kind, target }) => kind === 'writable' && !TEMP_FOLDERS.includes(target));
  // bwrap would refuse to start if it had to hide a socket that has gone since the run began.
  const isGone = (layer: Layer) => layer[1] === '/dev/null' && !statOf(targetOf(layer));
  const layers = [
    ...shared.filter((layer) => !isGone(layer) && !replaced.some(({ target }) => isWithin(target, targetOf(layer)))),
    ...mounts.map(toLayer),
  ];
  const depth = (layer: Layer) => targetOf(layer).split(sep).length;
  return layers.sort((one, other) => depth(one) - depth(other)).flat();
}

function toLayer({ kind, source, target }: Mount): Layer {
  if (kind === 'overlay') return ['--overlay-src', source, '--tmp-overlay', target];
  return [kind === 'writable' ? '--bind' : '--ro-bind', source, target];
}

function targetOf(layer: Layer): string {
  return layer.at(-1) ?? '';
}

function sharedLayers({ needed, secret, allowNetwork }: Policy, scratchRoot: string): Layer[] {
  const wanted = [...needed, ...(allowNetwork ? ['/etc/resolv.conf'] : [])].filter(statOf);
  const revealed = outermost(wanted.flatMap((path) => [path, realPathOf(path)]).flatMap(toRevealed));
  const isVisible = (path: string) =>
    ![...TEMP_FOLDERS, '/run', '/dev'].some((folder) => isWithin(folder, path)) ||
    revealed.some((folder) => isWithin(folder, path));
  const hidden = outermost([...secret, scratchRoot, ...hostSockets()].filter(statOf).map(realPathOf)).filter(isVisible);
  return [
    ...revealed.map((path): Layer => ['--ro-bind-try', path, path]),
    ...hidden
      .filter((path) => !statOf(path)?.isDirectory() || !wanted.some((each) => isWithin(path, each)))
      .map((path): Layer => (statOf(path)?.isDirectory() ? ['--tmpfs', path] : ['--ro-bind', '/dev/null', path])),
  ];
}

/** What has to be put back for a path to be read. Under /tmp that is its whole tree, since tools use their siblings. */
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

function outermost(paths: string[]): string[] {
  const unique = [...new Set(paths)];
  return unique.filter((path) => !unique.some((other) => other !== path && isWithin(other, path)));
}
