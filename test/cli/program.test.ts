import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI, createUser } from '../support/cli';
import { conversation } from '../support/session';

function userWith(pairs, options) {
  const user = createUser();
  const session = conversation(pairs, options);
  user.save(session);
  return { user, session };
}

test('with no command it is the scoreboard, and options may come before a command', async () => {
  const { user } = userWith([['Shall I?', 'yes']]);
  expect(await user.json(['--project', 'shop'])).toEqual(await user.json(['scoreboard']));
  expect(await user.json(['--split', '2026-11-03'])).toHaveProperty('split');
  expect(await user.jsonLines(['--project', 'shop', 'stops'])).toMatchObject([{ message: 'Shall I?' }]);
});

test.each([
  [['replya'], 'Did you mean replay?'],
  [['stops', '--nope'], "unknown option '--nope'"],
  [['stops', '--format', 'xml'], 'Expected one of: table, json, csv, markdown'],
  [['replay', '--max-wrong', '10'], 'Expected a rate such as 0.1 or 10%'],
  [['show'], 'missing required argument'],
])('wrong usage exits 2: %j', async (args, message) => {
  expect(await createUser().run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('an error has a stack trace only with --verbose', async () => {
  const user = createUser();
  expect((await user.run(['stops'])).stderr).not.toMatch(/^\s+at /m);
  expect((await user.run(['stops', '--verbose'])).stderr).toMatch(/^\s+at /m);
});

test.each(['--json', '--format=csv'])('`stops %s | head` ends quietly', (format) => {
  const { user } = userWith(Array(2000).fill(['Shall I go on? '.repeat(20), 'yes']));
  const line = ['-c', '{ "$@"; echo "status $?" >&2; } | head -n 1', 'sh', process.execPath, CLI, 'stops', format];
  const { stdout, stderr } = spawnSync('sh', line, { env: user.env, encoding: 'utf8' });
  expect([stdout.split('\n').length, stderr]).toEqual([2, 'status 0\n']);
});

test('no command lets an escape sequence from a transcript or a hook through', async () => {
  const evil = '\x1b[2J\x1b]0;title\x07\x9b1m\u202e\r~foreign';
  const pairs = [
    [`${evil}Shall I delete ${evil}it?`, `no ${evil}`],
    [`Done${evil}`, `keep going${evil}`],
  ];
  const { user, session } = userWith(pairs, { cwd: `/work/${evil}`, model: evil, version: evil, id: 'session' });
  user.save(session.stop('Next?').hook(`gate${evil}`, evil).stop('Done.'));
  const loud = `printf '%s' '${evil}' >&2`;
  const commands = [
    ['replay', '--no-sandbox', '--command', `${loud}; exit 1`],
    ['replay', '--no-sandbox', '--command', `${loud}; exit 2`],
    ['check', '--no-sandbox', '--command', `${loud}; exit 2`],
    ['stops', '--run', 'last'],
    ['show', session.stopIds[0]],
    ['show', session.stopIds[0], '--payload'],
    ['show', session.stopIds[2]],
    ['prompts'],
    ['runs'],
    ['audit'],
    ['compare', '1', '2'],
    ...['project', 'model', 'version'].map((by) => ['scoreboard', '--by', by]),
    ...['csv', 'markdown', 'json'].map((format) => ['stops', '--format', format]),
  ];
  for (const args of commands) {
    const { status, stdout, stderr } = await user.run(args);
    // Only the hook that always fails, and the check of the endless one, may end otherwise.
    const expected = args.at(-1).endsWith('exit 1') ? 1 : args[0] === 'check' ? 3 : 0;
    expect(status, `${args}: ${stderr}`).toBe(expected);
    expect(stdout + stderr, `${args} prints none of the text`).toContain('~foreign');
    expect((stdout + stderr).replaceAll('\r\n', '\n'), args.join(' ')).not.toMatch(/[^\P{Cc}\t\n]|\u202e/u);
  }
});
