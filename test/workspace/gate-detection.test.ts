import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { canWatchUse } from '../../src/sandbox/scratch-files';
import { folderNameOf } from '../../src/transcript/locations';
import { readsLikeGate } from '../../src/workspace/gate-detection/hints';
import { createUser } from '../support/cli';
import { hasBubblewrap, numbered, replay, settingsWith, userWith } from '../support/replay';
import { conversation } from '../support/session';

const probe = mkdtempSync(join(tmpdir(), 'stopscore-test-'));
const canWatch = canWatchUse(probe);
rmSync(probe, { recursive: true });

/** A project in which the session's file was there at the second of two stops only, and is not today. */
function userWithProject(written = 'BROKEN') {
  const user = createUser();
  const project = user.path('shop');
  user.write('shop/src/cart.txt', 'fine');
  const git = (line, date) => {
    const author = Object.entries({ NAME: 'A', EMAIL: 'a@example.com', DATE: date }).flatMap(([name, value]) =>
      ['AUTHOR', 'COMMITTER'].map((role) => [`GIT_${role}_${name}`, value]),
    );
    execFileSync('sh', ['-ec', line], { cwd: project, env: { ...user.env, ...Object.fromEntries(author) } });
  };
  git('git init -qb main; git add .; git commit -qm 1', '2026-11-01T09:00:00Z');
  const [filePath, content] = [`${project}/${written}`, 'oops'];
  const session = conversation([['Looking.', 'go on']], { cwd: project })
    .tool('Write', { file_path: filePath, content }, { type: 'create', filePath, content, originalFile: null })
    .stop('Done.');
  user.save(session);
  return { user, project, git };
}

test('a project that is renamed with its folder of transcripts keeps its stops and its gates', async () => {
  const { user, project } = userWithProject();
  const [saved] = readdirSync(user.path('.claude/projects'));
  await user.json(['ingest']);
  const renamed = user.path('web.store-2');
  renameSync(project, renamed);
  renameSync(user.path('.claude/projects', saved), user.path('.claude/projects', folderNameOf(renamed)));

  expect(await user.jsonLines(['stops', '--project', 'store'])).toMatchObject([
    { project: renamed },
    { project: renamed },
  ]);
  const gate = user.script('gate.sh', '[ -s src/cart.txt ] || exit 1; [ -f BROKEN ] && exit 2; exit 0');
  expect((await replay(user, [gate, '--workspace', 'rebuild'])).verdicts).toEqual(['allow', 'block']);
});

describe.runIf(canWatch)('with no flag', () => {
  test.each([
    ['only tests for a file', '[ -f BROKEN ] && exit 2; exit 0'],
    ['gives up outside a repository', 'git rev-parse 2>/dev/null || exit 0; [ -z "$(git status -s)" ] || exit 2'],
    ['computes the name of a file', 'n=BRO; [ -f "$n"KEN ] && exit 2; exit 0'],
    ['only expands a glob', 'set -- BRO*; [ "$1" = "BRO*" ] || exit 2'],
    ['hands a name to find', '[ -z "$(find BROKEN -type f 2>/dev/null)" ] || exit 2'],
    ['hands find a variable', 'D=BROKEN; [ -z "$(find $D -type f 2>/dev/null)" ] || exit 2'],
    ['searches the tree', 'grep -rq oops . && exit 2; exit 0'],
    ['lists the folder', 'ls | grep -q BROK && exit 2; exit 0'],
    ['looks at some stops only', 'grep -q Done || exit 0; test -e "$CLAUDE_PROJECT_DIR/BROKEN" && exit 2; exit 0'],
  ])('a gate that %s gets the project as it was', async (_, body) => {
    const { user } = userWithProject();
    const { result, verdicts } = await replay(user, [user.script('gate.sh', body)]);
    expect([result.workspace, ...verdicts]).toEqual(['rebuild', 'allow', 'block']);
  });

  test.each([
    ['.claude/rules/a.md', 'grep -qs oops .claude/rules/*.md'],
    ['.claude/rules/a.md', 'grep -rqs oops .claude/rules'],
    ['.config/check.txt', 'grep -qs oops .config/check.txt'],
    ['.env.example', '[ -f .env.example ]'],
    ['project-files', '[ -f project-files ]'],
  ])('a gate that reads %s with `%s` gets it as it was', async (name, check) => {
    const { user, git } = userWithProject(name);
    user.write(`shop/${name}`, 'oops');
    git('git add .; git commit -qm 2', '2026-11-20T09:00:00Z');
    const { result, verdicts } = await replay(user, [user.script('gate.sh', `${check} && exit 2; exit 0`)]);
    expect([result.workspace, ...verdicts]).toEqual(['rebuild', 'allow', 'block']);
  });

  const nudge = 'case $m in *Shall*) exit 2 ;; esac';
  test.each([
    ['.no-nudge', `m=$(cat); [ -f "$CLAUDE_PROJECT_DIR/.no-nudge" ] && exit 0; ${nudge}`],
    ['.git', `set -e; m=$(cat); b=$(git rev-parse --abbrev-ref HEAD); echo $b >> ~/log; ${nudge}`],
    ['.git', 'grep -q Shall || exit 0; git branch --show-current >> ~/log; exit 2'],
    ['nudge.conf', `m=$(cat); [ -f nudge.conf ] && . ./nudge.conf; ${nudge}`],
  ])('where the project is gone, a text hook that looks for %s keeps its verdicts', async (name, body) => {
    const user = userWith();
    const { result, verdicts } = await replay(user, [user.script('hook.sh', body)]);
    expect([result.workspace, ...verdicts]).toEqual(['empty', 'block', 'allow']);
    expect(result.lookedFor).toContain(name);
    expect(result.doubtful.stops).toBe(0);
  });

  test('outside a repository, a verdict is doubtful if the hook wanted a file that the project has', async () => {
    const user = createUser();
    user.save(conversation([['Shall I?', 'yes'], ['Done.']], { cwd: user.path('notes') }));
    const conf = user.write('notes/nudge.conf', '');
    const hook = user.script('hooks/hook.sh', `m=$(cat); [ -f nudge.conf ] && . ./nudge.conf; ${nudge}`);
    expect((await replay(user, [hook])).stops[0]).toMatchObject({
      verdict: 'block',
      doubt: expect.stringContaining(`--with ${conf}`),
    });
    expect((await replay(user, [hook, '--with', conf])).result.doubtful.stops).toBe(0);
  });

  test('a text hook keeps its verdicts even if it allows every real stop', async () => {
    const user = userWith(numbered(2));
    const hook = user.script('hook.sh', `m=$(cat); git branch >> ~/log; ${nudge}`);
    expect((await replay(user, [hook])).verdicts).toEqual(['allow', 'allow']);
  });

  test.each([
    ['runs the tests', 'npm test >&2 || exit 2'],
    ['runs them at some stops', 'grep -q Done || exit 0; ./run-tests.sh >/dev/null 2>&1 || exit 2'],
    ['leaves without its manifest', '[ -f Cargo.toml ] || exit 0; exit 2'],
    ['gives up after one block', '[ -f CHANGELOG.md ] && exit 0; [ -f ~/once ] && exit 0; touch ~/once; exit 2'],
    ['wants a clean tree', 'git rev-parse; grep -q Done || exit 0; git diff --quiet || exit 2'],
    ['wants a changed file', 'grep -q Done || exit 0; git diff --name-only | grep -q CHANGELOG || exit 2'],
  ])('where the project is gone, a gate that %s is not scored', async (_, body) => {
    const user = userWith();
    const { status, verdicts } = await replay(user, [user.script('gate.sh', body)]);
    expect([status, ...verdicts]).toEqual([1, 'skipped', 'skipped']);
  });

  test("a launcher's look for a manifest does not make a gate", async () => {
    const { user } = userWithProject();
    user.script('bin/uv', '[ -f pyproject.toml ]; exec sh "$2"');
    const hook = user.write('hook.py', '#!/usr/bin/env -S uv run\ngrep -q Done && exit 2; exit 0\n', 0o755);
    const { result, verdicts } = await replay(user, [hook], {
      env: { PATH: `${user.path('bin')}:${process.env.PATH}` },
    });
    expect([result.workspace, ...verdicts]).toEqual(['empty', 'allow', 'block']);
  });

  test('a gate is seen by a file that was committed then and is gone today', async () => {
    const { user, git } = userWithProject();
    git('git rm -qr src; git commit -qm 2', '2026-11-20T09:00:00Z');
    const { verdicts } = await replay(user, [user.script('gate.sh', 'n=sr; [ -d "$n"c ] && exit 2; exit 0')]);
    expect(verdicts).toEqual(['block', 'block']);
  });

  test("tools in the project's node_modules run from the PATH, and a look at that folder still tells a gate", async () => {
    const { user, project } = userWithProject();
    user.script('shop/node_modules/.bin/says-done', 'grep -q Done');
    const env = { PATH: `${project}/node_modules/.bin:${process.env.PATH}` };
    const run = (line) => replay(user, ['--command', line], { env });
    expect(await run('says-done && exit 2; exit 0')).toMatchObject({
      result: { workspace: 'empty' },
      verdicts: ['allow', 'block'],
    });
    expect(await run('set -e; mkdir -p node_modules/.cache; [ ! -f BROKEN ] || exit 2')).toMatchObject({
      result: { workspace: 'rebuild' },
      verdicts: ['allow', 'block'],
    });
  });

  test('a tracked folder is not the state of a gate that also writes to it', async () => {
    const { user } = userWithProject();
    const gate = user.script('gate.sh', 'mkdir -p src/out; [ -s src/cart.txt ] || exit 2');
    expect(await replay(user, [gate])).toMatchObject({
      result: { workspace: 'rebuild' },
      verdicts: ['allow', 'allow'],
    });
  });

  test('a gate that reads what the session wrote under .claude gets it as it was', async () => {
    const { user } = userWithProject('.claude/plan.md');
    user.write('shop/.claude/plan.md', 'Today');
    const { verdicts } = await replay(user, [user.script('gate.sh', '[ -f .claude/plan.md ] && exit 2; exit 0')]);
    expect(verdicts).toEqual(['allow', 'block']);
  });

  test('a hook is no gate for a `case` pattern and a shell that lists the folder unasked', async () => {
    const hook = 'm=$(cat); m=$(echo $m)\n# ls is not run here\ncase "$m" in *Shall*) exit 2;; esac';
    const user = userWith();
    expect((await replay(user, [user.script('hook.sh', hook)])).verdicts).toEqual(['block', 'allow']);
  });

  test('a hook can keep a counter in .claude without making that folder', async () => {
    const hook = '[ -f .claude/count ] && exit 0; echo 1 >.claude/count || exit 1; exit 2';
    expect((await replay(userWith(), ['--command', hook])).verdicts).toEqual(['block', 'allow']);
  });

  test('a gate that goes to the real path of the project never sees it as it is today', async () => {
    const { user, project } = userWithProject();
    const { verdicts } = await replay(user, [user.script('gate.sh', `cd '${project}'; [ ! -f BROKEN ] || exit 2`)]);
    expect(verdicts).toEqual(hasBubblewrap ? ['allow', 'block'] : ['skipped', 'skipped']);
    expect((await replay(user, ['gate.sh', '--no-sandbox'])).verdicts).toEqual(['skipped', 'skipped']);
  });

  test.each([[[]], [['--no-sandbox']]])('a gate that goes to ~/shop gets it as it was, with %j', async (flags) => {
    const { user } = userWithProject();
    const gate = user.script('gate.sh', 'cd ~/shop; [ ! -f BROKEN ] || exit 2');
    expect((await replay(user, [gate, ...flags])).verdicts).toEqual(['allow', 'block']);
  });

  test.each([[[]], [['--no-sandbox']]])(
    'a gate that finds the project from its own path is right, with %j',
    async (flags) => {
      const { user } = userWithProject();
      const gate = user.script('shop/scripts/gate.sh', 'cd "$(dirname "$0")/.."; [ ! -f BROKEN ] || exit 2');
      expect((await replay(user, [gate, ...flags])).verdicts).toEqual(['allow', 'block']);
    },
  );

  test("a gate that finds its own project is not run at another project's stops", async () => {
    const { user, project } = userWithProject();
    cpSync(project, user.path('blog'), { recursive: true });
    user.save(numbered(1, { cwd: user.path('blog'), start: '2026-11-03T09:00:00Z' }));
    const gate = user.script('shop/scripts/gate.sh', 'cd "$(dirname "$0")/.."; [ ! -f BROKEN ] || exit 2');
    expect((await replay(user, [gate])).verdicts).toEqual(['allow', 'block', 'skipped']);
  });

  test('the stops of a project that is gone are skipped, unless --workspace says otherwise', async () => {
    const [user, gate] = [userWith(), ['--command', '[ -f CHANGELOG.md ] || exit 2']];
    expect((await replay(user, gate)).verdicts).toEqual(['skipped', 'skipped']);
    expect((await replay(user, [...gate, '--workspace', 'empty'])).verdicts).toEqual(['block', 'block']);
  });

  test('a hook is no gate for speaking of git, for expanding a message, or for being a Node script in the project', async () => {
    const { user } = userWithProject();
    user.write('shop/package.json', '{"type":"module"}');
    user.write('shop/.claude/hooks/word.js', 'export const word = "npm test";');
    user.write('shop/.claude/hooks/hook.js', 'import { word } from "./word.js"; console.error(word); process.exit(2);');
    const hook = user.script(
      'shop/.claude/hooks/hook.sh',
      'echo git status? >/dev/null; node "$(dirname "$0")/hook.js"',
    );
    expect(await replay(user, [hook])).toMatchObject({
      result: { workspace: 'empty' },
      said: ['npm test', 'npm test'],
    });
  });
});

test("a project's own settings apply to that project's last week", async () => {
  const { user } = userWithProject();
  user.save(numbered(1, { cwd: user.path('shop-old') }), numbered(1, { start: '2026-12-20T09:00:00Z' }));
  const settings = user.write('shop/.claude/settings.json', settingsWith([{ type: 'command', command: 'exit 2' }]));
  expect((await replay(user, [settings])).stops.map(({ message }) => message)).toEqual(['Looking.', 'Done.']);
});

test('on a file system without access times for links, the wording decides and the result says so', async () => {
  const { user } = userWithProject();
  const blind = user.write(
    'blind.cjs',
    `const fs = require('node:fs');
    const { lstatSync } = fs;
    fs.lstatSync = (...args) => {
      const stats = lstatSync(...args);
      return stats?.isSymbolicLink() ? Object.assign(stats, { atimeMs: 0 }) : stats;
    };`,
  );
  const run = (line) => replay(user, ['--command', line], { env: { NODE_OPTIONS: `--require ${blind}` } });
  const workspaceReason = expect.stringContaining('does not show what a hook looks at');
  expect(await run('[ -f BROKEN ] && exit 2; exit 0')).toMatchObject({
    result: { workspace: 'rebuild', workspaceReason },
    verdicts: ['allow', 'block'],
  });
  expect(await run('grep -q Done && exit 2; exit 0')).toMatchObject({
    result: { workspace: 'empty', workspaceReason },
    verdicts: ['allow', 'block'],
  });
});

test('where a hook cannot be watched, its commands tell a gate and its prose does not', () => {
  expect(['npm test || exit 2', 'if git diff --quiet; then', 'run(["make"])'].map(readsLikeGate)).not.toContain(false);
  expect(readsLikeGate('# npm test\necho "Please make a decision and go on" >&2')).toBe(false);
});
