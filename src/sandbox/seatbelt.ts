import { realPathOf } from '../shared/files';
import { directBox } from './direct';
import type { Mount, Policy, Sandbox } from './types';

export const SANDBOX_EXEC = '/usr/bin/sandbox-exec';

/** The sandbox of macOS. It can refuse a path but not replace it, so there is no private /tmp. */
export const seatbelt: Sandbox = {
  remaps: false,
  overlays: false,
  refusal: /\/tmp\/.*Operation not permitted|not permitted.*\/tmp\//i,
  start: (scratch, policy) => (mounts) => directBox(scratch, [SANDBOX_EXEC, '-p', seatbeltProfile(policy, mounts)]),
};

/** Of the rules that match, the last one holds. */
export function seatbeltProfile({ allowNetwork, secret }: Policy, mounts: Mount[]): string {
  const subpath = (path: string) => `(subpath "${realPathOf(path).replace(/["\\]/g, '\\$&')}")`;
  const writable = mounts.filter(({ kind }) => kind === 'writable').map(({ source }) => subpath(source));
  return [
    '(version 1)',
    '(allow default)',
    '(deny file-write* network* signal appleevent-send lsopen job-creation user-preference-write)',
    '(allow signal (target same-sandbox))',
    '(allow file-write* (regex #"^/dev/(null|zero|stdout|stderr|fd/[0-9]+|dtracehelper)$"))',
    ...secret.map((path) => `(deny file-read-data ${subpath(path)})`),
    ...writable.map((filter) => `(allow file-read-data file-write* network* ${filter})`),
    ...(allowNetwork ? ['(allow network* (local ip) (remote ip) (literal "/private/var/run/mDNSResponder"))'] : []),
  ].join('\n');
}
