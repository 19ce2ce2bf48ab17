import { expect, test } from 'vitest';
import { inspectSettings, readSettings } from '../../src/hooks/settings';
import { filesNamedBy } from '../../src/hooks/shell-line';
import { createUser } from '../support/cli';
import { settingsWith } from '../support/replay';
import { SETTINGS_CASES } from './settings-cases';

const read = (text) => readSettings(createUser().write('settings.json', text));
const command = (line, more) => ({ type: 'command', command: line, ...more });

test('a byte-order mark and Windows line ends change nothing', async () => {
  const text = settingsWith([command('true', { timeout: 0.5 })], { env: { LEVEL: 3 } });
  const settings = await read(`\ufeff${text.replaceAll('\n', '\r\n')}`);
  expect(settings.values).toEqual((await read(text)).values);
  expect(settings).toMatchObject({ hooks: [{ command: 'true', timeoutMs: 500 }], env: { LEVEL: '3' } });
});

test.each(SETTINGS_CASES)('whether a hook runs with $name', async ({ around, place }) => {
  const { hooks, problems } = await inspectSettings(
    createUser().write('settings.json', JSON.stringify(around(command('a')))),
  );
  expect(hooks.map(({ label }) => label)).toEqual(place ? [] : ['a']);
  if (place) expect(problems).toEqual([expect.stringContaining(` ${place} must be`)]);
});

test('a repeated hook runs once, and one with a condition never', async () => {
  const { hooks } = await read(
    settingsWith([command('a'), command('a', { timeout: 5 }), command('b', { if: 'Bash' })]),
  );
  expect(hooks.map(({ label }) => label)).toEqual(['a']);
});

test.each([
  ['{\n"hooks": {},\n}', /not valid JSON \(line 3/],
  ['{"hooks":{"stop":[]}}', /must be spelt "Stop"/],
  ['{"hooks":{"Stop":[{"type":"command","command":"a"}]}}', /hooks\.Stop\[0\]\.hooks must be a list/],
  [settingsWith([command('a', { timeout: '10' })]), /timeout must be a number of seconds/],
  [settingsWith([command(' ')]), /command must not be empty/],
  [settingsWith([{ type: 'script' }]), /type must be "command"/],
])('a settings file that the client would drop is refused with the place: %#', async (text, message) => {
  await expect(read(text)).rejects.toThrow(message);
});

test.each([
  ['~/.claude/hooks/a.sh', 'home', '.claude/hooks/a.sh'],
  ['python3 -u "$CLAUDE_PROJECT_DIR"/.claude/hooks/a.py --strict', 'project', '.claude/hooks/a.py'],
  ['LEVEL=2 uv run "$HOME/my hooks/a.py" 2>>~/log', 'home', 'my hooks/a.py'],
  ["bash -c 'cat | ./a.sh'", 'project', './a.sh'],
  ['jq -r -f /opt/a.jq', '/', '/opt/a.jq'],
])('the script of the command %s is found', (line, anchor, path) => {
  expect(filesNamedBy(command(line)).filter(({ role }) => role === 'script')).toMatchObject([{ anchor, path }]);
});
