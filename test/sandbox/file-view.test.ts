import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { findProgram } from '../../src/shared/files';
import { CLI, createUser } from '../support/cli';
import {
  hasBubblewrap,
  numbered,
  replay,
  SANDBOX_FLAGS,
  settingsWith,
  userWith,
  withoutOverlays,
} from '../support/replay';

/** Two sessions of three stops. */
function twoSessions() {
  const sessions = [numbered(3), numbered(3, { start: '2026-11-03T09:00:00Z' })];
  return { user: userWith(...sessions), ids: sessions.map(({ id }) => id) };
}

const TWICE_A_SESSION = ['block', 'block', 'allow', 'block', 'block', 'allow'];
const blocksTwice = (file) => `id=$CLAUDE_CODE_SESSION_ID; here=$(dirname "$0"); f=${file}
mkdir -p "$(dirname "$f")" 2>/dev/null; n=$(cat "$f" 2>/dev/null || echo 0)
[ "$n" -lt 2 ] || exit 0
{ echo $((n + 1)) > "$f"; } 2>/dev/null; exit 2`;

function fill(user, folder, count) {
  for (let index = 0; index < count; index += 1) user.write(`${folder}/file-${index}`, '');
}

describe.runIf(hasBubblewrap)('under bubblewrap', () => {
  describe.each([
    ['with overlays', () => undefined],
    ['without overlays', withoutOverlays],
  ])('%s', (_, optionsFor) => {
    test.each([
      ['at a spelled-out home path', 'hooks/h.sh', (user) => `${user.home}/.count-$id`],
      ['beside a script in HOME', 'h.sh', () => '$here/count-$id'],
      ["beside the script's folder", 'tools/hooks/h.sh', () => '$here/../state/count-$id'],
      ['in the config folder', '.claude/hooks/h.sh', () => '~/.claude/hooks/count-$id'],
      ['in a large folder with a computed name', 'h.sh', () => '~/.lo"cal"/sta"te"/nud"ge"/$id'],
    ])('a counter %s starts afresh, whatever the live hook left', async (_, script, fileFor) => {
      const { user, ids } = twoSessions();
      fill(user, '.local/state/other', 250);
      const left = ['.count-', 'count-', 'tools/state/count-', '.claude/hooks/count-', '.local/state/nudge/'];
      const files = left.map((start) => user.write(start + ids[0], '2\n'));
      const hook = user.script(script, blocksTwice(fileFor(user)));
      expect((await replay(user, [hook], optionsFor(user))).verdicts).toEqual(TWICE_A_SESSION);
      expect(left.filter((start) => existsSync(user.path(start + ids[1])))).toEqual([]);
      expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(files.map(() => '2\n'));
    });

    test('a large tool cache can be read and written, and the real one stays as it is', async () => {
      const user = userWith(numbered(1));
      fill(user, '.cache-of-a-tool/repository/org/lib', 250);
      const lib = '~/.cache-of"-a-"tool/repo"sitory"/o"rg"/l"ib"';
      const hook = user.script('h.sh', `echo new > ${lib}/added && ls ${lib}/ | wc -l >&2; exit 2`);
      const { said, stops } = await replay(user, [hook], optionsFor(user));
      expect([said, stops[0].doubt]).toEqual([['251'], undefined]);
      expect(readdirSync(user.path('.cache-of-a-tool/repository/org/lib'))).toHaveLength(250);
    });
  });

  test('HOME, the config folder and the script stand at their real paths, even outside HOME', async () => {
    const [user, elsewhere] = [userWith(numbered(1)), createUser()];
    const hook = elsewhere.script('a/hooks/h.sh', 'echo "$HOME $CLAUDE_CONFIG_DIR $0" >&2; exit 2');
    expect((await replay(user, [hook])).said).toEqual([`${user.home} ${user.path('.claude')} ${hook}`]);
  });

  test('a hook that is installed as a program keeps a counter beside itself', async () => {
    const { user } = twoSessions();
    user.script('.local/bin/nudge', `grep -q stop_hook_active; ${blocksTwice('$here/count')}`);
    const env = { PATH: `${user.path('.local/bin')}:${process.env.PATH}` };
    expect((await replay(user, ['--command', 'nudge'], { env })).verdicts).toEqual(TWICE_A_SESSION);
  });

  test('a script is found through a shell variable, a settings variable and a linked hooks folder', async () => {
    const [user, elsewhere] = [userWith(numbered(1)), createUser()];
    elsewhere.script('dotfiles/hooks/h.sh', '. "$(dirname "$0")/lib.sh"; echo "$WORD" >&2; exit 2');
    elsewhere.write('dotfiles/hooks/lib.sh', 'WORD=found');
    const folder = elsewhere.path('dotfiles/hooks');
    symlinkSync(folder, user.path('.claude/hooks'));
    for (const command of [`H=${folder}; "$H/h.sh"`, '"$HOOKS"/h.sh', 'D=~/.claude; sh "$D/hooks/h.sh"']) {
      user.write('s.json', settingsWith([{ type: 'command', command }], { env: { HOOKS: folder } }));
      expect((await replay(user, ['s.json'])).said, command).toEqual(['found']);
    }
  });
});

describe.each([[[]], [['--no-sandbox']]])('with %j', (flags) => {
  test('a plugin gets its root and a fresh data folder, by its folder or its hooks file', async () => {
    const { user } = twoSessions();
    user.write('my plugin/.claude-plugin/plugin.json', '{"name":"nudge"}');
    user.script('my plugin/scripts/h.sh', '. "$CLAUDE_PLUGIN_ROOT/lib/count.sh"');
    user.write('my plugin/lib/count.sh', blocksTwice('"$CLAUDE_PLUGIN_DATA/count"'));
    const hook = { type: 'command', command: '$'.concat('{CLAUDE_PLUGIN_ROOT}/scripts/h.sh'), args: [] };
    user.write('my plugin/hooks/hooks.json', settingsWith([hook]));
    for (const name of ['my plugin', 'my plugin/hooks/hooks.json']) {
      expect((await replay(user, [name, ...flags])).verdicts).toEqual(TWICE_A_SESSION);
    }
    expect(existsSync(user.path('.claude/plugins'))).toBe(false);
  });

  test('state that the live hook left is known by its content, by a hash of the id, or by being counted up', async () => {
    const { user, ids } = twoSessions();
    user.write('.claude/all.json', JSON.stringify({ [ids[0]]: 2 }));
    user.write(`.claude/seen/${ids[1].slice(0, 8)}`, 'x');
    user.write('.claude/n', '1');
    user.write('.claude/max-blocks', '7');
    const refuse = '[ -e ~/.claude/all.json ] || [ -n "$(ls ~/.claude/seen)" ] || ! grep -q 7 ~/.claude/max-blocks';
    const hook = user.script('h.sh', `if ${refuse}; then exit 1; fi\n${blocksTwice('~/.claude/n')}`);
    expect((await replay(user, [hook, ...flags])).verdicts).toEqual(TWICE_A_SESSION);
    expect(readFileSync(user.path('.claude/n'), 'utf8')).toBe('1');
  });

  test('a file in HOME that the hook does not name is supplied, and a write to it stays in the session', async () => {
    const user = userWith(numbered(2));
    user.write('notes/words', 'one\n');
    const hook = user.script('h.sh', 'f=~/no"tes"/wor"ds"; echo more >> $f; wc -l < $f >&2; exit 2');
    expect((await replay(user, [hook, ...flags])).said).toEqual(['2', '3']);
    expect(readFileSync(user.path('notes/words'), 'utf8')).toBe('one\n');
  });

  test("a project's hook gets a library, an opt-in file and a state file from its .claude", async () => {
    const user = userWith(numbered(1));
    user.write('app/.claude/lib/rules.sh', 'WORD=found');
    user.write('app/.claude/loop.local.md', 'on');
    user.write('app/.guard/on.json', '{}');
    const body = 'test -f .claude/loop.local.md -a -f .guard/on.json || exit 0; . "$(dirname "$0")/../lib/rules.sh"';
    const hook = user.script('app/.claude/hooks/h.sh', `${body}; echo $WORD >&2; exit 2`);
    expect((await replay(user, [hook, ...flags])).said).toEqual(['found']);
  });
});

test.each([
  ['HOME does not exist', (user) => ({ env: { HOME: user.path('gone') } })],
  ['HOME is the root folder', () => ({ env: { HOME: '/' } })],
  ['the config folder does not exist', (user) => ({ env: { CLAUDE_CONFIG_DIR: user.path('a/b') } })],
  ['the session was started in HOME', () => ({}), (user) => user.home],
])('a hook has its transcript and its state where %s', async (_, optionsFor, projectOf = () => '/home/dev/shop') => {
  const user = createUser();
  user.write('export/session.jsonl', numbered(3, { cwd: projectOf(user) }).text());
  const transcript = `t=$(sed 's/.*transcript_path":"//; s/".*//'); grep -q Stop "$t" || exit 1`;
  const hook = user.script('export/h.sh', `${transcript}\n${blocksTwice('~/count')}`);
  const from = ['--from', user.path('export'), '--json', ...SANDBOX_FLAGS];
  const { stdout } = await user.run(['replay', hook, ...from], optionsFor(user));
  expect(JSON.parse(stdout).verdicts).toEqual({ block: 2, allow: 1, error: 0, skipped: 0 });
});

test('--env wins over the variables of the client, of the settings and of the sandbox', async () => {
  const user = userWith(numbered(1));
  const command = 'echo "[$CLAUDE_CODE_CHILD_SESSION] $LEVEL $HOME $MODE" >&2; exit 2';
  user.write('.claude/settings.json', JSON.stringify({ env: { MODE: 'strict' } }));
  user.write('s.json', settingsWith([{ type: 'command', command }], { env: { LEVEL: 'low' } }));
  const given = ['CLAUDE_CODE_CHILD_SESSION=', 'LEVEL=high', 'HOME=/'].flatMap((each) => ['--env', each]);
  expect((await replay(user, ['s.json', ...given])).stops[0].reason).toMatch(/: \[\] high \/ strict\n$/);
});

test('with no sandbox to remap it, TMPDIR leaves room for a socket however long the real one is', async () => {
  const user = userWith(numbered(1));
  const long = user.path('var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T');
  mkdirSync(long, { recursive: true });
  const { said } = await replay(user, ['--command', 'echo $TMPDIR >&2; exit 2', '--no-sandbox'], {
    env: { TMPDIR: long },
  });
  expect(said[0].length).toBeLessThan(60);
  expect(existsSync(said[0].replace(/(stopscore-\w+)\/.*/, '$1'))).toBe(false);
});

test('a transcript that cannot be read is replaced by a minimal one', async () => {
  const session = numbered(2);
  const user = userWith(session);
  await user.run(['ingest']);
  const path = user.path('.claude/projects', session.fileName);
  chmodSync(path, 0);
  // Root may read any file, unless it gives up its capabilities.
  const wrapper = process.getuid() === 0 ? [findProgram('setpriv'), '--bounding-set=-all'] : [];
  const [program, ...args] = [
    ...wrapper,
    process.execPath,
    CLI,
    'replay',
    '--command',
    'exit 2',
    '--no-sandbox',
    '--json',
  ];
  const { status, stdout } = spawnSync(program, args, { env: user.env, cwd: user.home, encoding: 'utf8' });
  expect([status, JSON.parse(stdout).minimalTranscript.stops]).toEqual([0, 2]);
});
