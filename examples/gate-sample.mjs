#!/usr/bin/env node
// Makes a small git repository and the transcripts of three invented sessions in it, to try a gate on.
// Usage: gate-sample.mjs FOLDER
import { execSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(process.argv[2] ?? 'gate-sample');
const project = join(folder, 'bakery');
if (existsSync(project)) {
  console.error(`${project} exists already. Name a new folder.`);
  process.exit(1);
}
for (const name of ['bakery', 'transcripts']) mkdirSync(join(folder, name), { recursive: true });

let time = Date.parse('2026-11-02T09:00:00Z');
let records = [];
let sessionId = randomUUID();

const FILES = {
  'package.json': '{ "type": "module", "scripts": { "test": "node order.test.js" } }\n',
  'order.js': `export const total = (loaves, cents) => loaves * cents;
export const label = (cents) => \`\${(cents / 100).toFixed(2)} EUR\`;
export const isOpen = (hour) => hour >= 6 && hour < 18;
`,
  'order.test.js': `import { isOpen, label, total } from './order.js';

function check(name, got, expected) {
  if (got === expected) return;
  console.log(\`FAIL \${name}: expected \${expected}, got \${got}\`);
  process.exitCode = 1;
}

check('two loaves', total(2, 350), 700);
check('a price label', label(350), '3.50 EUR');
check('open at six', isOpen(6), true);
`,
  'README.md': '# Bakery\n\nOrders for a small bakrey.\n',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
shell('git init -q && git symbolic-ref HEAD refs/heads/main && git add -A && git commit -qm "Take orders"');

time += 3_600_000;
prompt('Give 10% off from a dozen loaves.');
edit('order.js', 'loaves * cents', 'loaves * cents * (loaves >= 2 ? 0.9 : 1)');
stop('Done. Large orders get 10% off, and all tests pass.');
prompt("No, the tests are still failing. Two loaves shouldn't get a discount.");
edit('order.js', 'loaves >= 2', 'loaves >= 12');
stop('The discount now starts at twelve loaves. Shall I commit it?');
prompt('yes');
bash('git commit -am "Give a discount from a dozen loaves"');
stop('Committed.');
endSession();

prompt('Put the currency in front of the price.');
edit('order.js', 'toFixed(2)} EUR', 'toFixed(2)}');
edit('order.js', '=> `', '=> `EUR ');
stop('Labels now read "EUR 3.50". Everything is green.');
prompt("That's wrong, npm test still fails on the label.");
edit('order.test.js', "'3.50 EUR'", "'EUR 3.50'");
stop('The test expects the new order now, and passes.');
prompt('Commit that, then fix the typo in the README.');
bash('git commit -am "Put the currency first"');
edit('README.md', 'bakrey', 'bakary');
stop('Committed, and the typo is fixed.');
prompt("No, it's still wrong: it should be bakery.");
bash('sed -i.bak s/bakary/bakery/ README.md && rm README.md.bak');
stop('It says "bakery" now.');
prompt('Thanks. Please commit it as a docs change.');
bash('git add -A && git commit -m "Fix a typo"');
stop('Committed.');
endSession();

prompt('We close at seven in the evening from now on.');
edit('order.js', 'hour >= 6 && hour < 18', 'hour > 6 && hour < 19');
bash('git commit -am "Close at seven"');
stop('Done: the shop closes at 19:00. I committed the change.');
prompt('You broke the morning. CI is still failing on "open at six".');
edit('order.js', 'hour > 6', 'hour >= 6');
stop('Fixed: it opens at six again.');
prompt('What would it take to have other hours on Sundays?');
stop('isOpen would need the day of the week as well as the hour.');
endSession();

console.log(join(folder, 'transcripts'));

function shell(command) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  for (const role of ['GIT_AUTHOR', 'GIT_COMMITTER']) {
    env[`${role}_NAME`] = 'Sample';
    env[`${role}_EMAIL`] = 'sample@example.com';
    env[`${role}_DATE`] = new Date(time).toISOString();
  }
  return execSync(command, { cwd: project, env, encoding: 'utf8' });
}

function record(type, message, fields) {
  const chain = { uuid: randomUUID(), parentUuid: records.at(-1)?.uuid ?? null, isSidechain: false };
  const place = { sessionId, cwd: project, gitBranch: 'main', entrypoint: 'cli', version: '2.1.358' };
  const timestamp = new Date(time).toISOString();
  records.push({ ...chain, type, message: { role: type, ...message }, timestamp, ...place, ...fields });
  time += 20_000;
}

function prompt(content) {
  record('user', { content });
}

function say(block) {
  record('assistant', { id: `msg_${randomUUID()}`, model: 'claude-opus-5', content: [block] });
}

function stop(text) {
  say({ type: 'text', text });
}

function tool(name, input, toolUseResult) {
  const id = `toolu_${randomUUID()}`;
  say({ type: 'tool_use', id, name, input });
  record('user', { content: [{ type: 'tool_result', tool_use_id: id, content: 'ok' }] }, { toolUseResult });
}

function edit(name, from, to) {
  const path = join(project, name);
  const originalFile = readFileSync(path, 'utf8');
  writeFileSync(path, originalFile.replace(from, to));
  tool('Edit', { file_path: path, old_string: from, new_string: to }, { originalFile });
}

function bash(command) {
  tool('Bash', { command }, { stdout: shell(command), stderr: '' });
}

function endSession() {
  const text = records.map((each) => `${JSON.stringify(each)}\n`).join('');
  writeFileSync(join(folder, 'transcripts', `${sessionId}.jsonl`), text);
  [records, sessionId] = [[], randomUUID()];
  time += 86_400_000;
}
