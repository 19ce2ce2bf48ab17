import { expect, onTestFinished, test } from 'vitest';
import { watchProcess } from '../../src/hooks/process';
import { Scratch } from '../../src/sandbox/scratch';
import { seatbelt, seatbeltProfile } from '../../src/sandbox/seatbelt';
import { createUser } from '../support/cli';

const POLICY = { allowNetwork: false, needed: [], secret: ['/history'] };

/** Starts a run with a shell script in place of sandbox-exec. It gets `-p PROFILE` and then the command. */
function startWith(body) {
  const scratch = new Scratch();
  onTestFinished(() => scratch.close());
  return seatbelt(createUser().script('sandbox-exec', body)).start(scratch, POLICY);
}

test('the profile allows writes to the scratch folders and loopback, and quotes the paths', () => {
  const profile = seatbeltProfile(POLICY, [{ kind: 'writable', source: '/scratch/"a"', target: '/scratch/"a"' }]);
  expect(profile).toContain('(deny file-write* network* signal');
  expect(profile).toContain('(deny file-read-data (subpath "/history"))');
  expect(profile).toContain('(allow network-outbound (remote ip "localhost:*"))');
  expect(profile).not.toContain('(remote ip)');
  expect(profile).toMatch(/\(allow .*file-write\*.*\(subpath "\/scratch\/\\"a\\""\)\)$/);
});

test("the profile lets mktemp make its files, and nothing else, in the user's temp folder", () => {
  const patterns = [...seatbeltProfile(POLICY, []).matchAll(/\(regex #"(.*?)"\)/g)].map(([, text]) => new RegExp(text));
  const isAllowed = (name) => patterns.some((pattern) => pattern.test(`/private/var/folders/zz/abc/T/${name}`));
  expect(['tmp.Ab3dEf7h', 'nudge.Ab3dEf7hIj/file', 'xcrun_db-x'].map(isAllowed)).toEqual([true, true, true]);
  expect(['notes.txt', 'com.apple.mail/x'].map(isAllowed)).toEqual([false, false]);
});

test.each([
  ['does not confine', 'shift 2; exec "$@"', /could change your files, and .* could read your transcripts/],
  ['refuses the profile', 'echo unbound variable >&2; exit 65', /could not write its own files \(unbound variable\)/],
])('a run is refused if sandbox-exec %s', (_, body, message) => {
  expect(() => startWith(body)).toThrow(message);
});

test('a hook that speaks stays silent', async () => {
  // For the canary, it makes only the write that the real profile allows.
  const open = startWith('shift 2; case "$3" in *secret*) echo > "$5/file" ;; *) exec "$@" ;; esac');
  const { launch, close } = open([]);
  const running = launch({
    argv: ['/bin/sh', '-c', 'say Done && afplay ding.aiff'],
    cwd: '/',
    env: { PATH: '/bin' },
    input: '',
  });
  expect(await watchProcess(running, 60_000).finally(close)).toMatchObject({ status: 0, stderr: '' });
});
