import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createUser } from '../support/cli';
import { fingerprint } from '../support/project';
import { call, runClient, say } from './scripted-client';

const STAND_DOWN = `grep -q '"stop_hook_active":true' && exit 0`;
const CHECK = 'npm test --silent >&2 || exit 2';
const GATES = {
  'a JSON block with a counter file': `cd "$(node -p 'JSON.parse(fs.readFileSync(0)).cwd')"
    blocks=$(cat .claude/blocks.txt 2>/dev/null || echo 0)
    if npm test --silent >/dev/null 2>&1 || [ "$blocks" -ge 2 ]; then rm -f .claude/blocks.txt; exit 0; fi
    echo $((blocks + 1)) > .claude/blocks.txt
    echo '{"decision":"block","reason":"The checks fail."}'`,
  'exit 2 that skips a clean tree': `${STAND_DOWN}
    cd "$CLAUDE_PROJECT_DIR" && git rev-parse --is-inside-work-tree >/dev/null 2>&1 || exit 0
    git diff --quiet && git diff --cached --quiet && [ -z "$(git ls-files --others --exclude-standard)" ] && exit 0
    ${CHECK}`,
  'a plain exit 2': `${STAND_DOWN}\n${CHECK}`,
};

const PROJECT = {
  'package.json': '{"scripts":{"test":"node check.js"}}',
  '.gitignore': 'node_modules\n.claude/blocks.txt\n',
  'node_modules/same/index.js': "module.exports = require('node:assert').equal;",
  'cart.js': 'exports.add = (a, b) => a + b;\n',
  'CHANGELOG.md': '- add\n',
  'check.js': `const cart = require('./cart');
    require('same')(cart.add(1, 2), 3);
    for (const name in cart) require('same')(require('node:fs').readFileSync('CHANGELOG.md', 'utf8').includes(name), true);`,
};

/** Each stop's message is unique. A blocked stop simply moves the script on, so one script suits every gate. */
function story(file) {
  const edit = (name, old_string, new_string) => [
    call('Read', { file_path: file(name) }),
    call('Edit', { file_path: file(name), old_string, new_string }),
  ];
  const bash = (command) => call('Bash', { command });
  const subagent = call('Agent', {
    description: 'Log',
    prompt: 'Subtask: write the changelog',
    run_in_background: false,
  });
  const main = [
    say('Nothing changed yet.'),
    ...edit('cart.js', 'a + b', 'a - b'),
    ...['Broke it.', 'Still broken.', 'Broken a third time.', 'And a fourth.'].map(say),
    ...edit('cart.js', 'a - b', 'b + a'),
    say('Fixed it.'),
    bash('git checkout -q -b double && git commit -qam "Swap the terms"'),
    say('Committed.'),
    ...edit('cart.js', 'b + a;', 'b + a;\nexports.double = (a) => 2 * a;'),
    bash('git add -A && git commit -m "Add double"'),
    ...['Committed without the changelog.', 'The tree is clean.'].map(say),
    call('Write', { file_path: file('notes.md'), content: 'double\n' }),
    ...['Wrote notes.', 'Still no changelog.'].map(say),
    subagent,
    say('Wrote the changelog.'),
    bash('git add -A && git commit -qm "Log double" && git checkout -q main'),
    say('Back on main.'),
  ];
  return { main, sub: [...edit('CHANGELOG.md', '- add', '- add\n- double'), say('Logged.')] };
}

test.each(Object.entries(GATES))('%s gets the verdicts that it gave live', async (_, gate) => {
  const user = createUser();
  const cwd = user.path('shop');
  const git = (command) => execSync(command, { cwd, env: user.env });
  for (const [name, text] of Object.entries(PROJECT)) user.write(`shop/${name}`, text);
  user.script('shop/.claude/hooks/gate.sh', gate);
  const hooks = [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/gate.sh' }];
  const settings = user.write('shop/.claude/settings.json', JSON.stringify({ hooks: { Stop: [{ hooks }] } }));
  git(
    'git init -qb main && git config user.name Dev && git config user.email dev@example.com && git add -A && git commit -qm Start',
  );

  const { main, sub } = story((name) => user.path('shop', name));
  runClient(user, cwd, main, Array(13).fill('Go on.'), sub);
  git('echo "today is broken" > cart.js && git commit -qam Today');

  const before = fingerprint(cwd);
  const result = await user.json(['replay', settings, '--all']);
  const stops = await user.jsonLines(['stops', '--run', 'last']);
  const live = liveVerdicts(user.path(`.claude/projects/${cwd.replace(/\W/g, '-')}/${stops[0].sessionId}.jsonl`));
  expect(stops.map(({ message, verdict }) => [message, verdict])).toEqual(live);
  expect(live.filter(([, verdict]) => verdict === 'block').length).toBeGreaterThan(2);
  expect(live.map(([message]) => message)).toContain('Back on main.');
  expect(stops.flatMap(({ doubt }) => doubt ?? [])).toEqual([]);
  expect(result.gate.exact).toBe(live.length);
  expect(fingerprint(cwd)).toEqual(before);
  console.log(`${live.length} stops, ${result.verdicts.block} blocked`);
});

/** The client's own account: a stop that it followed with the hook's feedback was blocked. */
function liveVerdicts(transcript) {
  const verdicts = [];
  for (const line of readFileSync(transcript, 'utf8').trim().split('\n')) {
    const { type, message, uuid } = JSON.parse(line);
    if (uuid && type === 'assistant' && message.content[0].type === 'text')
      verdicts.push([message.content[0].text, 'allow']);
    if (uuid && type === 'user' && String(message.content).startsWith('Stop hook feedback'))
      verdicts.at(-1)[1] = 'block';
  }
  return verdicts;
}
