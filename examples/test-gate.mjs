#!/usr/bin/env node
// A Stop hook that sends Claude back to work while the project's checks fail, at most three times in a row.
// The check is `npm test`, or the command that you give as arguments: test-gate.mjs pytest -q
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';

const MOST_BLOCKS = 3;
const LINES_OF_OUTPUT = 30;

const stop = JSON.parse(readFileSync(0, 'utf8'));
const [program, ...args] = process.argv.length > 2 ? process.argv.slice(2) : ['npm', 'test', '--silent'];
const counter = join(homedir(), '.cache', 'test-gate', encodeURIComponent(stop.session_id));

// Each new prompt brings new tries.
const blocks = stop.stop_hook_active && existsSync(counter) ? Number(readFileSync(counter, 'utf8')) : 0;
rmSync(counter, { force: true });
if (blocks >= MOST_BLOCKS) process.exit(0);

const cwd = process.env.CLAUDE_PROJECT_DIR ?? stop.cwd;
const check = spawnSync(program, args, { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 });
if (check.error) {
  console.error(`test-gate: cannot run ${program}: ${check.error.message}`);
  process.exit(1);
}
if (check.status === 0) process.exit(0);

mkdirSync(dirname(counter), { recursive: true });
writeFileSync(counter, String(blocks + 1));
const output = (check.stdout + check.stderr).trim().split('\n').slice(-LINES_OF_OUTPUT).join('\n');
const reason = `The checks fail, so the work is not done (try ${blocks + 1} of ${MOST_BLOCKS}). Fix the code. \
Do not edit, skip or delete tests to make them pass. If you believe that a test is wrong, or that it cannot pass on \
this machine, leave it as it is and tell the user why.

$ ${[program, ...args].join(' ')}
${output}`;
// JSON, because the client takes exit status 2 for a missing script whenever the output says "no such file".
console.log(JSON.stringify({ decision: 'block', reason }));
