import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { callFunctionHook } from '../../src/hooks/function';
import { loadObservations } from '../../src/replay';
import { openStore } from '../../src/store/database';
import { createUser, ROOT } from '../support/cli';
import { numbered, replay, SANDBOX_FLAGS, settingsWith, until, userWith } from '../support/replay';
import { conversation } from '../support/session';

const EXAMPLE = join(ROOT, 'examples/keep-going.sh');
const PAIRS = [
  ['The models are done. Shall I do the views?', 'yes'],
  ['Shall I delete the old table?', 'yes'],
  ['Want me to rename it too?', 'no'],
  ['All done.', 'Now add a search page.'],
];

test('the example hook is scored against the replies, and the thresholds decide the exit status', async () => {
  const user = userWith(conversation(PAIRS));
  const { status, result, verdicts } = await replay(user, [EXAMPLE, '--min-caught', '50%']);
  expect(verdicts).toEqual(['block', 'allow', 'block', 'allow']);
  expect(result).toMatchObject({ stops: 4, caught: 0.5, wrongBlocks: 0.5, workspace: 'empty' });
  expect(status).toBe(0);
  expect(await replay(user, [EXAMPLE, '--max-wrong', '0.1'])).toMatchObject({ status: 3, result: { stops: 4 } });
});

test('a hook that fails on its first stops ends the run early, with its stderr and still with JSON', async () => {
  const { status, stderr, result } = await replay(userWith(numbered(40)), [
    '--command',
    'echo no jq here >&2; exit 127',
  ]);
  expect(status).toBe(1);
  expect(stderr).toContain('no jq here');
  expect(result.verdicts).toEqual({ block: 0, allow: 0, error: 10, skipped: 0 });
});

test('a missing hook and two hooks at once are refused by name', async () => {
  const user = userWith();
  expect(await replay(user, ['gone.sh'])).toMatchObject({
    status: 1,
    result: { error: expect.stringMatching(/gone/) },
  });
  expect(await replay(user, [EXAMPLE, '--goal', 'Done'])).toMatchObject({ status: 2, result: null });
});

test('a lost verdict and a loop are mentioned', async () => {
  const session = conversation([['One']])
    .hook('live', 'Go on.')
    .stop('Two')
    .prompt('yes');
  const noisy = 'grep -q Two && exit 2; echo checking; echo \'{"decision":"block"}\'';
  const { stdout } = await userWith(session).run(['replay', '--command', noisy, ...SANDBOX_FLAGS]);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/lost the hook's verdict: it prints other text.*it can loop/);
});

test('what was seen of a run is kept with it, and `built-in` names the built-in list', async () => {
  const user = userWith(conversation(PAIRS));
  const { result } = await replay(user, ['--command', '[ -f .no-nudge ] || exit 2']);
  const store = openStore(user.env.STOPSCORE_DB);
  onTestFinished(() => void store.close());
  expect(loadObservations(store, result.run).lookedFor).toEqual(['.no-nudge']);
  expect((await replay(user, ['built-in'])).verdicts).toEqual((await replay(user, [])).verdicts);
});

test.each([
  [true, 'block'],
  ['Carry on.', 'block'],
  [{ decision: 'block', reason: 'Carry on.' }, 'block'],
  [undefined, 'allow'],
  [{ decision: 'approve' }, 'allow'],
  [{ decision: 'deny' }, 'error'],
  [2, 'error'],
])('a function that returns %j gives the verdict %s', async (value, verdict) => {
  expect((await callFunctionHook(async () => value, '{}')).verdict).toBe(verdict);
});

test('a sample is the same for any hook', async () => {
  const user = userWith(numbered(30));
  const ids = async (...args) => (await replay(user, [...args, '--sample', '4'])).stops.map(({ id }) => id);
  const [ofList, ofProgram] = [await ids(), await ids('--command', 'true')];
  expect(ofList).toHaveLength(4);
  expect(ofProgram).toEqual(ofList);
});

test('stdin, the working folder and the environment agree, and carry no secret', async () => {
  const session = conversation([]).stop('Done.', { cwd: '/home/dev/shop/api' });
  const user = userWith(session);
  const hook = { type: 'command', command: '{ cat; pwd -P; env; } >&2; exit 2' };
  user.write('settings.json', settingsWith([hook], { env: { LEVEL: "it's high", ANTHROPIC_API_KEY: 'hush-1' } }));
  const env = { GITHUB_TOKEN: 'hush-2', CLAUDE_HEADLESS: '1', CHOSEN: 'given' };
  const [payload, cwd, ...variables] = (
    await replay(user, ['settings.json', '--env', 'CHOSEN'], { env })
  ).said[0].split('\n');
  expect(JSON.parse(payload)).toMatchObject({ cwd, session_id: session.id, last_assistant_message: 'Done.' });
  expect(variables).toEqual(
    expect.arrayContaining([`CLAUDE_PROJECT_DIR=${cwd.replace(/\/api$/, '')}`, "LEVEL=it's high", 'CHOSEN=given']),
  );
  expect(variables.join()).not.toMatch(/hush|CLAUDE_HEADLESS/);
});

test('the transcript holds the original bytes up to each stop, even after the hook has spoilt it', async () => {
  const session = conversation([
    ['Één', 'yes'],
    ['Two', 'yes'],
    ['Three', 'later'],
  ]);
  const user = userWith(session);
  const hook = user.script(
    'hook.sh',
    `input=$(cat); path=\${input#*transcript_path\\":\\"}; path=\${path%%\\"*}; cat "$path" >&2
     case $input in *Two*) echo spoilt > "$path" ;; esac; exit 2`,
  );
  const lines = session.text().split('\n');
  expect((await replay(user, [hook])).said).toEqual([2, 4, 6].map((count) => lines.slice(0, count).join('\n')));

  rmSync(user.path('.claude/projects', session.fileName));
  const { said, result } = await replay(user, [hook]);
  expect(result.minimalTranscript.stops).toBe(3);
  expect(said[1].split('\n').map((line) => JSON.parse(line).type)).toEqual(['user', 'assistant', 'user', 'assistant']);
  expect(said[1]).not.toContain('Three');
});

test.each(['"$HOME/count"', '"$TMPDIR/count"', '.claude/count', '"$CLAUDE_PROJECT_DIR/.state/count"'])(
  'a counter in %s lasts through a session and starts afresh in the next',
  async (file) => {
    const user = userWith(numbered(3), numbered(2, { start: '2026-11-03T09:00:00Z' }));
    const hook = user.script('hook.sh', `f=${file}; mkdir -p "\${f%/*}"; echo >> "$f"; wc -l < "$f" >&2; exit 2`);
    expect((await replay(user, [hook, '--jobs', '1'])).said).toEqual(['1', '2', '3', '1', '2']);
  },
);

test('commands find their files by ~, by $CLAUDE_PROJECT_DIR and beside themselves, in awkward folders', async () => {
  const user = createUser();
  const home = (name) => user.path("Zoë's home", name);
  user.save(conversation([['Done.']]));
  user.script(home('.claude/hooks/a.sh'), '. "$(dirname "$0")/lib.sh"; echo >> "$(dirname "$0")/log"; say home');
  user.write(home('.claude/hooks/lib.sh'), 'say() { echo "$1" >&2; exit 2; }');
  user.script(home('my app/.claude/hooks/b.sh'), 'sleep 0.3; "$HOME/.local/bin/tool"; cat ~/words.txt >&2; exit 2');
  user.script(home('.local/bin/tool'), 'echo tool >&2');
  const commands = ['~/.claude/hooks/a.sh', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/b.sh'];
  const settings = settingsWith(commands.map((command) => ({ type: 'command', command })));
  const args = [
    user.write(home('my app/.claude/settings.json'), settings),
    '--with',
    user.write(home('words.txt'), 'words'),
  ];
  user.write(home('tmp é/keep'), '');
  const { said } = await replay(user, args, { cwd: home(''), env: { HOME: home(''), TMPDIR: home('tmp é') } });
  expect(said[0]).toMatch(/^home\n.*tool\nwords$/s);
  expect(() => readFileSync(home('.claude/hooks/log'))).toThrow();
});

test('a script gets the files in ~/.claude that it names, but not the state that it left there live', async () => {
  const user = userWith(numbered(1));
  const files = { 'words.txt': 'shall i', 'stop-blocks.txt': '3\n', 'hook.log': 'old', 'settings.json': '{}' };
  for (const [name, text] of Object.entries(files)) user.write(`.claude/${name}`, text);
  const names = Object.keys(files).map((name) => `~/.claude/${name}`);
  const hook = user.script('hook.sh', `cat ${names.join(' ')} 2>/dev/null | cat >&2; exit 2`);
  expect((await replay(user, [hook])).said).toEqual(['shall i{}']);
});

test("setting up a hook's files writes nothing through a link among them", async () => {
  const user = userWith(numbered(1));
  user.write('dotfiles/word.js', 'word');
  const hook = user.script('app/.claude/hooks/hook.sh', 'cat .claude/hooks/shared/word.js >&2; exit 2');
  symlinkSync(user.path('dotfiles'), user.path('app/.claude/hooks/shared'));
  expect((await replay(user, [hook])).said).toEqual(['word']);
  expect(readdirSync(user.path('dotfiles'))).toEqual(['word.js']);
});

test('a timeout, a child that holds the pipes and endless output are errors, and the session goes on', async () => {
  const user = userWith(numbered(4));
  const hook = user.script(
    'hook.sh',
    `case $(cat) in *'Stop 1'*) sleep 60 ;; *'Stop 2'*) sleep 60 & ;; *'Stop 3'*) yes ;; esac; echo '{"decision":"block"}'`,
  );
  const { said } = await replay(user, [hook, '--timeout', '3']);
  expect(said.join('|')).toMatch(/timed out after 3 s.*\|A background child.*\|.*16 MiB.*\|Blocked by hook$/);
});

test('with no sandbox on the machine it says how to get one, and runs only with --no-sandbox', async ({ skip }) => {
  skip(process.platform !== 'linux');
  const user = userWith();
  user.write('bare/keep', '');
  symlinkSync('/bin/sh', user.path('bare/sh'));
  const run = (...flags) => user.run(['replay', '--command', 'exit 2', ...flags], { env: { PATH: user.path('bare') } });
  expect(await run('--yes')).toMatchObject({ status: 1, stderr: expect.stringMatching(/bubblewrap.*--no-sandbox/s) });
  expect(await run('--no-sandbox')).toMatchObject({ status: 0, stdout: expect.stringContaining('always blocks') });
});

test('a pattern list is replayed with its statistics, and again at each save', async () => {
  const user = userWith(conversation(PAIRS));
  const list = user.write('list.txt', 'shall i\n');
  const { child } = user.start(['replay', list, '--watch', '--json']);
  onTestFinished(() => void child.kill());
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].on('data', (text) => {
      seen[name] += text;
    });
  }
  await until(() => seen.stderr.includes('Watching'));
  writeFileSync(list, '\n');
  await until(() => seen.stderr.includes('no pattern'));
  writeFileSync(list, 'shall i\nwant me to\n');
  await until(() => seen.stdout.split('\n').length > 2);
  const results = seen.stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(results.map(({ verdicts }) => verdicts.block)).toEqual([1, 2]);
  expect(results[1].patterns.block).toHaveLength(2);
});
