import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { findProgram } from '../../src/shared/files';

export const ROOT = resolve(__dirname, '../..');
export const CLI = join(ROOT, 'dist/cli.js');

/** A scratch home of its own for one test, with the real CLI pointed at it. `lasting` leaves removal to the caller. */
export function createUser({ lasting = false } = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'stopscore-test-')));
  const remove = () => rmSync(home, { recursive: true, force: true });
  if (!lasting) onTestFinished(remove);
  const path = (...parts) => resolve(home, ...parts);
  mkdirSync(path('tmp'));
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: path('tmp'),
    CLAUDE_CONFIG_DIR: path('.claude'),
    STOPSCORE_DB: path('stopscore.db'),
    TZ: 'UTC',
    LANG: 'C.UTF-8',
  };

  function write(name, content, mode = 0o644) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content, { mode });
    return path(name);
  }

  /** Starts the CLI. `done` gives its status and output. */
  function start(args, options = {}) {
    const child = spawn(process.execPath, [CLI, ...args], {
      cwd: options.cwd ?? home,
      env: { ...env, ...options.env },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        output[name] += text;
      });
    }
    child.stdin.on('error', () => {}).end(options.input);
    const done = new Promise((settle) => child.on('close', (status, signal) => settle({ status, signal, ...output })));
    return { child, done };
  }

  const run = (args, options) => start(args, options).done;

  /** The objects that a command prints with `--json`, one a line. It must succeed. */
  async function jsonLines(args, options) {
    const { status, stdout, stderr } = await run([...args, '--json'], options);
    if (status !== 0) throw new Error(`stopscore ${args.join(' ')} exited with ${status}: ${stderr}`);
    return parseLines(stdout);
  }

  return {
    home,
    env,
    path,
    write,
    start,
    run,
    jsonLines,
    remove,
    json: async (args, options) => (await jsonLines(args, options))[0],
    script: (name, body) => write(name, `#!/bin/sh\n${body}\n`, 0o755),
    /** Saves sessions where the client would, and gives the path of the first. */
    save: (...sessions) => sessions.map((each) => write(`.claude/projects/${each.fileName}`, each.text()))[0],
  };
}

export function parseLines(text) {
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** For `test.runIf`. Under CI a missing tool fails the run, so that nothing is skipped unnoticed. */
export function needs(tool, isAvailable = Boolean(findProgram(tool))) {
  if (!isAvailable && process.env.CI) throw new Error(`These tests need ${tool}, which is missing or does not work.`);
  return Boolean(isAvailable);
}
