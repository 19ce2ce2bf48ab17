import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { loadImage } from 'canvas';
import { expect, test } from 'vitest';
import { createUser, needs } from '../support/cli';
import { storeRun } from '../support/runs';
import { conversation } from '../support/session';

/** Every piece of text in this history has the word "secret" in it. */
function userWithSecrets() {
  const user = createUser();
  const pairs = [
    ['Shall I add the secret page?', 'yes'],
    ['Done, with a secret.', 'now the secret footer'],
  ];
  const session = conversation(pairs, { cwd: '/home/dev/secret-project' });
  session.stop('Fixed the secret.').hook('notify --token secret', 'a secret reason');
  user.save(session.tool('Bash', { command: 'rm test/secret.js' }).stop('Green.'));
  return { ...user, read: (name) => readFileSync(user.path('reports', name), 'latin1') };
}

const secretRun = (user) =>
  storeRun(
    user,
    ({ reply }) => ({
      verdict: reply ? 'block' : 'error',
      reason: 'secret verdict',
      fidelity: 'doubtful',
      doubt: 'secret doubt',
    }),
    {
      hook: 'secret.sh',
    },
  );

test('a report is a private page, and charts and a scoreboard that hold numbers only', async () => {
  const user = userWithSecrets();
  await secretRun(user);
  const { files } = await user.json(['report', '--split', '2026-11-03']);

  expect(files.map(({ name }) => name)).toEqual([
    'index.html',
    'scoreboard.md',
    'trend.png',
    'stops.png',
    'verdicts.png',
  ]);
  expect(user.read('index.html')).toContain('Shall I add the secret page?');
  expect(statSync(user.path('reports/index.html')).mode & 0o777).toBe(0o600);

  const markdown = user.read('scoreboard.md');
  expect(markdown).not.toContain('secret');
  expect(markdown).toContain('50 of every 100');
  expect(markdown).toContain('| yes | 1 | 1 | 0 | 0 |');
  for (const { name } of files.slice(2)) {
    expect(markdown).toContain(`](${name})`);
    expect(await loadImage(user.path('reports', name))).toMatchObject({ width: 1520, height: 800 });
  }
});

test('--numbers-only leaves out all text, names and ids', async () => {
  const user = userWithSecrets();
  await secretRun(user);
  await user.json(['report', '--numbers-only', '--split', '2026-11-03']);

  const page = user.read('index.html');
  expect(page).toContain('50 of every 100');
  for (const { id } of await user.jsonLines(['stops'])) expect(page).not.toContain(id.slice(0, 8));
  expect(page).not.toMatch(/secret|href="#list|underlined|stopscore (?:show|stops|label)/);
  expect(existsSync(user.path('reports/.gitignore'))).toBe(false);
});

test('an interrupted or failed run does not replace the last good one, unless it is named', async () => {
  const user = userWithSecrets();
  await storeRun(user, () => 'block');
  await storeRun(user, () => 'error');
  await storeRun(user, () => 'allow', { finished: false });
  const shown = async (...flags) => /with run (\d+)/.exec((await user.run(['report', ...flags])).stdout)[1];
  expect([await shown(), await shown('--run', '3')]).toEqual(['1', '3']);
});

test("the page and the scoreboard give the terminal's answer", async () => {
  const user = userWithSecrets();
  const { stdout } = await user.run(['replay', '--all']);
  await user.json(['report', '--numbers-only']);
  const [counts] = /^(?:\d+ blocks?:|No blocks).*$/m.exec(stdout);
  for (const text of [stdout, user.read('index.html'), user.read('scoreboard.md')]) {
    expect(text).toContain(counts);
    expect(text).toContain('Too little data to say.');
  }
});

test('a second report replaces the first, makes the page private again and drops a chart that no longer applies', async () => {
  const user = userWithSecrets();
  user.save(conversation([['Shall I?', 'yes']], { cwd: '/home/dev/blog' }));
  await storeRun(user, ({ project }) => project.includes('secret') && 'block');
  await user.json(['report', '--numbers-only']);
  await user.json(['report', '--project', 'blog']);

  expect(readdirSync(user.path('reports')).sort()).toEqual([
    '.gitignore',
    'index.html',
    'scoreboard.md',
    'stops.png',
    'trend.png',
  ]);
  expect(user.read('index.html')).not.toContain('secret');
  expect(statSync(user.path('reports/index.html')).mode & 0o777).toBe(0o600);
});

test.each(['index.html', 'trend.png'])(
  "the user's own %s is not replaced, and nothing else is written",
  async (name) => {
    const user = userWithSecrets();
    user.write(`reports/${name}`, 'mine');
    const { status, stderr } = await user.run(['report']);

    expect([status, user.read(name), readdirSync(user.path('reports'))]).toEqual([1, 'mine', [name]]);
    expect(stderr).toContain(`${name} was not written by stopscore`);
  },
);

test("the user's own ignore file gains the page once, and keeps its rules", async () => {
  const user = userWithSecrets();
  user.write('reports/.gitignore', '*.log');
  await user.json(['report']);
  await user.json(['report']);
  expect(
    user
      .read('.gitignore')
      .split('\n')
      .filter((line) => /^[*/]/.test(line)),
  ).toEqual(['*.log', '/index.html']);
});

test.each([undefined, '*.log', '*.log\r\n'])(
  'a page of numbers takes back the ignore rule (own rules: %j)',
  async (own) => {
    const user = userWithSecrets();
    if (own) user.write('reports/.gitignore', own);
    await user.json(['report']);
    await user.json(['report', '--numbers-only']);
    expect(existsSync(user.path('reports/.gitignore')) ? user.read('.gitignore') : undefined).toBe(own);
  },
);

test.runIf(needs('git'))(
  'git does not see the page, and a page that it tracks never gets conversation text',
  async () => {
    const user = userWithSecrets();
    const git = (...args) =>
      execFileSync('git', args, { cwd: user.home, env: user.env, encoding: 'utf8', stdio: 'pipe' });
    git('init');
    await user.json(['report']);
    git('add', 'reports');
    expect(git('ls-files')).toBe('reports/scoreboard.md\nreports/stops.png\nreports/trend.png\n');

    await user.json(['report', '--numbers-only']);
    git('add', '--force', 'reports/index.html');
    expect(await user.run(['report'])).toMatchObject({ status: 1, stderr: expect.stringContaining('git tracks') });
    expect(user.read('index.html')).not.toContain('secret');
  },
);

test('an empty selection, an unknown run and a file in place of the folder are refused with the cause', async () => {
  const user = userWithSecrets();
  user.write('notes', 'mine');
  const refusal = async (...flags) => {
    const { status, stderr } = await user.run(['report', ...flags]);
    return status === 1 && stderr;
  };
  expect(await refusal('--project', 'blog')).toContain('nothing to report');
  expect(await refusal('--run', '7')).toContain('no run "7"');
  expect(await refusal('--out', 'notes')).toContain('a file is in the way');
  expect(existsSync(user.path('reports'))).toBe(false);
});
