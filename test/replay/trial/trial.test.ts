import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readsLikeGate, tripwiresWork } from '../../../src/replay/trial/tripwires';
import { createUser } from '../../support/cli';
import { hasBubblewrap, numbered, replay, settingsWith, userWith } from '../../support/replay';
import { conversation } from '../../support/session';

const probe = mkdtempSync(join(tmpdir(), 'stopscore-test-'));
const canWatch = tripwiresWork(probe);
rmSync(probe, { recursive: true });

/** A project whose `BROKEN` file was there at the second of two stops only, and is not today. */
function userWithProject() {
  const user = createUser();
  const project = user.path('shop');
  user.write('shop/src/cart.txt', 'fine');
  const date = '2026-11-01T09:00:00Z';
  execFileSync('sh', ['-ec', 'git init -qb main; git add .; git -c user.name=A -c user.email=a@b.c commit -qm 1'], {
    cwd: project,
    env: { ...user.env, GIT_COMMITTER_DATE: date, GIT_AUTHOR_DATE: date },
  });
  const [filePath, content] = [`${project}/BROKEN`, 'oops'];
  const session = conversation([['Looking.', 'go on']], { cwd: project })
    .tool('Write', { file_path: filePath, content }, { type: 'create', filePath, content, originalFile: null })
    .stop('Done.');
  user.save(session);
  return { user, project };
}

describe.runIf(canWatch)('with no flag', () => {
  test.each([
    ['only tests for a file', '[ -f BROKEN ] && exit 2; exit 0'],
    ['gives up outside a repository', 'git rev-parse 2>/dev/null || exit 0; [ -z "$(git status -s)" ] || exit 2'],
    ['searches the tree', 'grep -rq oops . && exit 2; exit 0'],
    ['lists the folder', 'ls | grep -q BROK && exit 2; exit 0'],
    ['looks at some stops only', 'grep -q Done || exit 0; test -e "$CLAUDE_PROJECT_DIR/BROKEN" && exit 2; exit 0'],
  ])('a gate that %s gets the project as it was', async (_, body) => {
    const { user } = userWithProject();
    const { result, verdicts } = await replay(user, [user.script('gate.sh', body)]);
    expect([result.workspace, ...verdicts]).toEqual(['rebuild', 'allow', 'block']);
  });

  test('a gate that goes to the real path of the project never sees it as it is today', async () => {
    const { user, project } = userWithProject();
    const { verdicts } = await replay(user, [user.script('gate.sh', `cd '${project}'; [ ! -f BROKEN ] || exit 2`)]);
    expect(verdicts).toEqual(hasBubblewrap ? ['allow', 'block'] : ['skipped', 'skipped']);
    expect((await replay(user, ['gate.sh', '--no-sandbox'])).verdicts).toEqual(['skipped', 'skipped']);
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

test('where a hook cannot be watched, its commands tell a gate and its prose does not', () => {
  expect(['npm test || exit 2', 'if git diff --quiet; then', 'run(["make"])'].map(readsLikeGate)).not.toContain(false);
  expect(readsLikeGate('# npm test\necho "Please make a decision and go on" >&2')).toBe(false);
});
