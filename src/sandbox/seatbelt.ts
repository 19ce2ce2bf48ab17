import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { UserError } from '../shared/errors';
import { realPathOf } from '../shared/files';
import { directBox } from './direct';
import type { Scratch } from './scratch';
import type { Mount, Policy, Sandbox } from './types';

export const SANDBOX_EXEC = '/usr/bin/sandbox-exec';

/** These would sound or show a message at every stop. Each is replaced by a program that does nothing. */
const NOISY_PROGRAMS = ['say', 'afplay', 'osascript', 'terminal-notifier'];
const SOUND_AND_MESSAGES = ['audio', 'coreaudio', 'speech', 'usernoted', 'usernotifications'];
const KEYCHAIN = ['SecurityServer', 'securityd', 'secd'];
/** `mktemp` and Apple's git and python3 ignore TMPDIR, and write to the user's own temp folder. */
const SYSTEM_TEMP = '^/private/var/folders/[^/]+/[^/]+/T/';
const MKTEMP_ENDING = `[.]${'[A-Za-z0-9]'.repeat(8)}+(/|$)`;

/** The sandbox of macOS. It can refuse a path but not replace it, so there is no private /tmp. */
export function seatbelt(program = SANDBOX_EXEC): Sandbox {
  return {
    confines: true,
    remaps: false,
    overlays: false,
    start(scratch, policy) {
      assertProfileHolds(program, scratch, policy);
      const quiet = scratch.folder('quiet');
      for (const name of NOISY_PROGRAMS) writeFileSync(join(quiet, name), '#!/bin/sh\n', { mode: 0o755 });
      return (mounts) => {
        const { launch, close } = directBox(scratch, [program, '-p', seatbeltProfile(policy, mounts)]);
        return {
          launch: ({ env, ...call }) => launch({ ...call, env: { ...env, PATH: quiet + delimiter + env.PATH } }),
          close,
        };
      };
    },
  };
}

/** Of the rules that match, the last one holds. */
export function seatbeltProfile({ allowNetwork, secret }: Policy, mounts: Mount[]): string {
  const subpath = (path: string) => `(subpath "${realPathOf(path).replace(/["\\]/g, '\\$&')}")`;
  const writable = mounts.filter(({ kind }) => kind === 'writable').map(({ source }) => subpath(source));
  // Some tools check certificates through the keychain's services.
  const services = [...SOUND_AND_MESSAGES, ...(allowNetwork ? [] : KEYCHAIN)];
  return [
    '(version 1)',
    '(allow default)',
    '(deny file-write* network* signal appleevent-send lsopen job-creation user-preference-write)',
    `(deny mach-lookup (global-name-regex #"^com[.]apple[.](${services.join('|')})"))`,
    '(allow signal (target same-sandbox))',
    '(allow file-write* (regex #"^/dev/(null|zero|stdout|stderr|fd/[0-9]+|dtracehelper)$"))',
    `(allow file-write* (regex #"${SYSTEM_TEMP}xcrun_db") (regex #"${SYSTEM_TEMP}[^/]*${MKTEMP_ENDING}"))`,
    // A test often starts a server and connects to it.
    '(allow network-bind network-inbound (local ip "localhost:*"))',
    '(allow network-outbound (remote ip "localhost:*"))',
    ...secret.map((path) => `(deny file-read-data ${subpath(path)})`),
    ...writable.map((filter) => `(allow file-read-data file-write* network* ${filter})`),
    ...(allowNetwork ? ['(allow network* (local ip) (remote ip) (literal "/private/var/run/mDNSResponder"))'] : []),
  ].join('\n');
}

/** Tries the run's own profile on three scratch files before any hook runs. */
function assertProfileHolds(program: string, scratch: Scratch, policy: Policy): void {
  const [own, other] = [scratch.folder('canary'), scratch.folder('canary')];
  const secret = join(other, 'secret');
  writeFileSync(secret, 'canary');
  const mounts: Mount[] = [{ kind: 'writable', source: own, target: own }];
  const profile = seatbeltProfile({ ...policy, secret: [...policy.secret, secret] }, mounts);
  const script = '(echo > "$1/file"); (echo > "$2/file"); /bin/cat "$2/secret"';
  const { stdout, stderr, error } = spawnSync(program, ['-p', profile, '/bin/sh', '-c', script, 'sh', own, other], {
    encoding: 'utf8',
  });
  const problems = [
    !existsSync(join(own, 'file')) && `a hook could not write its own files (${error?.message ?? stderr.trim()})`,
    existsSync(join(other, 'file')) && 'a hook could change your files',
    stdout?.includes('canary') && 'a hook could read your transcripts and credentials',
  ].filter(Boolean);
  if (problems.length === 0) return;
  throw new UserError(
    `The macOS sandbox does not hold here: ${problems.join(', and ')}. If you trust the hook, add --no-sandbox.`,
  );
}
