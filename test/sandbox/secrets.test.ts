import { readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SecretMask } from '../../src/hooks/secrets';
import { createUser, needs } from '../support/cli';
import { hasSandbox, numbered, replay, settingsWith, userWith } from '../support/replay';

function storedText(user) {
  const files = readdirSync(user.home).filter((name) => name.startsWith('stopscore.db'));
  return files.map((name) => readFileSync(user.path(name), 'latin1')).join();
}

test('no value of a secret is stored or shown, whatever its name and however the hook prints it', async () => {
  const user = userWith(numbered(1));
  const env = {
    STRIPE_KEY: 'hush-one',
    PGPASSWORD: 'hush',
    GH_TOKEN_WORK: 'hush-three',
    DATABASE_URL: 'postgres://shop:hush4@db.invalid/shop',
    BLUE: 'Hush5-a-"quoted"-word',
    DB: 'hush10',
    RETRIES: '3',
  };
  const command =
    'API_TOKEN=hush-six; { env; echo "$BLUE"; cat ~/.claude/settings.json ~/.profile ~/.env; } >&2; exit 2';
  const settings = user.write('.claude/settings.json', settingsWith([{ type: 'command', command }], { env }));
  user.write('.profile', 'export GREEN=hush7-of-the-shell');
  user.write('.env', 'RED="hush8 of a file"');
  const shell = { GREEN: 'hush7-of-the-shell', PASSED: 'hush9-on-request' };
  const { stops, stderr, result } = await replay(user, [settings, '--env', 'PASSED'], { env: shell });
  expect(stops[0].reason).toMatch(/RETRIES=3/);
  expect(stops[0].reason).toContain('PASSED=[hidden $PASSED]');
  expect(stops[0].reason).not.toMatch(/^STRIPE_KEY=/m);
  expect(JSON.stringify([stops, stderr, result]) + storedText(user)).not.toMatch(/hush/i);
});

test('a secret is hidden before a long error is cut short', async () => {
  const user = userWith(numbered(1));
  const command = 'echo "$LONG" >&2; exit 1';
  const { stderr } = await replay(user, ['--command', command, '--env', 'LONG'], {
    env: { LONG: 'Hush1'.repeat(500) },
  });
  expect(stderr).toContain('[hidden $LONG]');
});

describe('credential stores', () => {
  const STORES = ['.ssh/id_work', '.claude/.credentials.json', '.aws/credentials', '.config/a-tool/token.json'];
  const userWithStores = () => {
    const user = userWith(numbered(1));
    for (const name of STORES) user.write(name, '{"key":"hush-0123456789"}');
    return user;
  };

  test.runIf(needs('a sandbox', hasSandbox))(
    'cannot be read, which makes the verdict doubtful until --with',
    async () => {
      const user = userWithStores();
      const paths = STORES.slice(0, process.platform === 'linux' ? undefined : -1).map((name) => user.path(name));
      const hook = user.script('h.sh', `{ cat ${paths.join(' ')}; grep -R hush ~; } 2>/dev/null | cat >&2; exit 2`);
      const { stops } = await replay(user, [hook]);
      expect(stops[0].doubt).toMatch(/may hold credentials.*--with/);
      expect(storedText(user)).not.toContain('hush-0');

      const usesKey = user.script('key.sh', 'grep -qs hush ~/.config/a-tool/token.json && exit 2; exit 0');
      expect((await replay(user, [usesKey, '--with', user.path(STORES[3])])).verdicts).toEqual(['block']);
    },
  );

  test.runIf(needs('a sandbox', hasSandbox))('stay hidden where a variable or an argument names them', async () => {
    const user = userWithStores();
    const hook = user.script('h.sh', 'cat "$1" "$FILE" "$(dirname "$0")/.aws/credentials" >&2');
    const command = `${hook} ~/.claude/.credentials.json`;
    await replay(user, ['--command', command, '--env', `FILE=${user.path(STORES[0])}`]);
    expect(storedText(user)).toContain('may hold credentials');
    expect(storedText(user)).not.toContain('hush-0');
  });

  test('are hidden in the output of a hook that has no sandbox', async () => {
    const user = userWithStores();
    const hook = user.script('h.sh', `cat ${user.path('.claude/.credentials.json')} >&2; exit 2`);
    expect((await replay(user, [hook, '--no-sandbox'])).said).toEqual(['{"key":"[hidden secret]"}']);
  });
});

test.runIf(needs('a sandbox', hasSandbox)).each(['.claude/projects', '.claude/projects/-home-dev-shop'])(
  'transcripts cannot be read where %s is a link',
  async (linked) => {
    const [user, disk] = [userWith(numbered(1)), createUser()];
    renameSync(user.path(linked), disk.path('moved'));
    symlinkSync(disk.path('moved'), user.path(linked));
    // The disk is in sight since a tool is on it. The split path keeps the folder from getting a view.
    disk.write('bin/tool', '"yes"');
    const hook = user.script('hooks/h.sh', `grep -Rls '"y.s"' /""${disk.home.slice(1)} ~/.claude | cat >&2; exit 2`);
    const { said } = await replay(user, [hook], { env: { PATH: `${disk.path('bin')}:${process.env.PATH}` } });
    expect(said).toEqual([disk.path('bin/tool')]);
  },
);

test('any value that is added as a secret is removed, also as JSON spells it', () => {
  const values = fc.string({ unit: 'grapheme', minLength: 8 }).map((text) => `K1${text}Z`);
  const property = fc.property(values, fc.string(), (value, around) => {
    const mask = new SecretMask();
    mask.addVariables({ X: value });
    expect(mask.apply(`${around} ${value} ${JSON.stringify(value)}`)).toBe(`${around} [hidden $X] "[hidden $X]"`);
  });
  fc.assert(property, { seed: 14, numRuns: 200 });
});
