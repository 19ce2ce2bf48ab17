import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { SAYS } from '../support/phrases';
import { storeRun } from '../support/runs';
import { conversation, Session } from '../support/session';

function userWith(session) {
  const user = createUser();
  const path = user.save(session);
  return { user, path, id: session.stopIds[0] };
}

test('the start of an id shows the whole message, the reply and why it was read so', async () => {
  const { user, id } = userWith(conversation([[`First line.\n\n${SAYS.offer}`, 'yes']]));
  const { stdout } = await user.run(['show', id.slice(0, 6), '--timezone', 'Asia/Tokyo']);
  expect(stdout).toContain(`│ First line.\n│\n│ ${SAYS.offer}`);
  expect(stdout).toMatch(
    /Time +2026-11-02 18:00.*You, 1 s later\n│ yes\n\nRead as +yes \(by the built-in reader\)\nBecause +\S/s,
  );
  expect(await user.json(['show', id])).toMatchObject({ id, reply: { kind: 'yes' }, why: expect.any(String) });
});

test('a label is shown as the reason', async () => {
  const { user, id } = userWith(conversation([[SAYS.offer, 'yes']]));
  await user.run(['label', id, 'other']);
  expect((await user.run(['show', id])).stdout).toMatch(/Read as +other \(your own label\)\n\n/);
});

test('the newest run gives the verdict and marks the words that it matched, and --run picks another', async () => {
  const { user, id } = userWith(conversation([[SAYS.offer, 'yes']]));
  await storeRun(user, () => ({ verdict: 'allow', reason: null, fidelity: 'doubtful', doubt: 'a.ts differs' }));
  await storeRun(user, () => ({ verdict: 'block', reason: 'Carry on.' }), { hook: 'list.txt', list: 'shall i\n' });
  await storeRun(user, () => undefined);

  const shown = async (...flags) => (await user.run(['show', id, ...flags])).stdout;
  expect(await shown()).toMatch(/⟦Shall I⟧ do the views.*Run 2 +list.txt\nVerdict +block\nReason +Carry on./s);
  expect(await shown('--run', '1')).toMatch(/Verdict +allow\nDoubtful +a.ts differs/);
  expect((await user.run(['show', id, '--run', '3'])).stderr).toContain('Run 3 does not cover this stop');
});

test('what a live hook did is shown', async () => {
  const session = new Session().prompt('Go.').stop(SAYS.offer).hook('live.sh', 'Go on.');
  const { user, id } = userWith(session.tool('Bash', { command: 'ls' }).stop(SAYS.done));
  const { stdout } = await user.run(['show', id]);
  expect(stdout).toMatch(/a live hook sent Claude back.*live.sh \(40 ms\).*Go on\..*1 tool call/s);
});

test('an id that names no stop is an error', async () => {
  const { user } = userWith(conversation([[SAYS.done]]));
  expect(await user.run(['show', 'zzz'])).toMatchObject({ status: 1, stderr: expect.stringContaining('"zzz"') });
});

test('--payload prints one line that a hook can read, with the message intact', async () => {
  const message = 'Shall I \u009b go on?';
  const { user, id, path } = userWith(conversation([[message]]));
  const { stdout } = await user.run(['show', id, '--payload']);
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout)).toMatchObject({
    hook_event_name: 'Stop',
    stop_hook_active: false,
    transcript_path: path,
    last_assistant_message: message,
  });
});

test('a risky stop says why', async () => {
  const { user, id } = userWith(conversation([[SAYS.risky, 'yes']]));
  expect((await user.run(['show', id])).stdout).toMatch(/Risky \(.+\): ".*delete/);
  expect(await user.json(['show', id])).toMatchObject({
    risky: true,
    risk: { evidence: expect.stringContaining('delete') },
  });
});

test('the exemption that let a stop through is named, and a block shows the sentence that matched', async () => {
  const session = new Session().prompt('Plan it.', { permissionMode: 'plan' }).stop(SAYS.offer).prompt('yes');
  const { user, id } = userWith(session.stop('Shall I add the tests? They are short.'));
  const list = user.write(
    'list.yaml',
    'block:\n  offers:\n    ending: [shall i]\nallow:\n  planning:\n    when: plan-mode\n',
  );
  await user.run(['replay', list]);
  expect((await user.run(['show', id])).stdout).toMatch(
    /Verdict +allow\nMatched +"Shall I do the views\?" \(offers\)\nExempted +planning/,
  );

  const { stdout } = await user.run(['stops', '--verdict', 'block']);
  expect(stdout).toContain('↳ matched: Shall I add the tests?\n');
  expect(stdout).not.toContain('↳ hook:');
});
