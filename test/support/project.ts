import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { openWorkspace } from '../../src/workspace';
import { createUser } from './cli';
import { Session } from './session';

/**
 * A real repository and the transcript of a session in it. Each method really does what it records, and each stop
 * notes how the checkout looked, so that a rebuild can be held against the truth.
 */
export class Project {
  /** `look()` at each stop. */
  truths = [];
  stops = [];

  /** `tick` is the time between records, in milliseconds. `folder` is where in the repository the session starts. */
  constructor(files, { user = createUser(), name = 'shop', tick = 1000, folder = '.', init = '' } = {}) {
    this.user = user;
    this.root = user.path(name);
    this.cwd = join(this.root, folder);
    this.session = new Session({ cwd: this.cwd });
    this.session.wait = (seconds) => Object.assign(this.session, { time: this.session.time + seconds * tick });
    mkdirSync(this.cwd, { recursive: true });
    for (const [path, text] of Object.entries(files)) this.put(path, text);
    this.outside(`git init -q -b main ${init} && git add -A && git commit -qm Start`, this.root);
    this.session.time += 60_000;
  }

  put(path, text) {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), text);
    return this;
  }

  read(path) {
    return existsSync(join(this.root, path)) ? readFileSync(join(this.root, path), 'utf8') : null;
  }

  run(command, cwd = this.cwd) {
    const date = new Date(this.session.time).toISOString();
    const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
      [`GIT_${role}_NAME`, 'Dev'],
      [`GIT_${role}_EMAIL`, 'dev@example.com'],
      [`GIT_${role}_DATE`, date],
    ]);
    return spawnSync('sh', ['-c', command], {
      cwd,
      encoding: 'utf8',
      env: { ...this.user.env, ...Object.fromEntries(identity) },
    });
  }

  /** A person does this in another terminal. */
  outside(command, cwd = this.cwd) {
    const { status, stderr } = this.run(command, cwd);
    if (status !== 0) throw new Error(`${command}: ${stderr}`);
    this.session.wait(1);
    return this;
  }

  /** Moves the session into a new worktree, as `claude --worktree` does. */
  enterWorktree(name) {
    const [worktreePath, gitBranch] = [join(this.root, '.claude/worktrees', name), `worktree-${name}`];
    this.outside(`git worktree add -q -b ${gitBranch} ${worktreePath}`);
    const originalHeadCommit = this.run('git rev-parse HEAD').stdout.trim();
    this.session.records.push({ type: 'worktree-state', worktreeSession: { worktreePath, originalHeadCommit } });
    Object.assign(this.session.fields, { cwd: worktreePath, gitBranch });
    return Object.assign(this, { parent: this.root, root: worktreePath, cwd: worktreePath });
  }

  prompt(text = 'Go on with the cart.') {
    this.session.prompt(text);
    return this;
  }

  /** The note of the repository's state with which newer releases begin a session. */
  snapshot() {
    const [status, log] = ['git status --short', 'git log --oneline -5'].map((each) => this.run(each).stdout.trimEnd());
    const gitStatus = `Current branch: main\n\nStatus:\n${status || '(clean)'}\n\nRecent commits:\n${log}`;
    this.session.add({ type: 'attachment', attachment: { type: 'session_context', context: { gitStatus } } });
    return this;
  }

  write(path, content) {
    const file_path = join(this.root, path);
    this.session.tool('Write', { file_path, content }, { filePath: file_path, content, originalFile: this.read(path) });
    return this.put(path, content);
  }

  edit(path, from, to, details = {}) {
    const before = this.read(path);
    const input = { file_path: join(this.root, path), old_string: from, new_string: to };
    this.session.tool('Edit', input, { originalFile: before.replaceAll('\r\n', '\n'), ...details });
    return this.put(path, before.replace(from, to));
  }

  bash(command) {
    const { status, stdout, stderr } = this.run(command);
    const content = `${status === 0 ? '' : `Exit code ${status}\n`}${stdout}${stderr}`;
    this.session.tool('Bash', { command }, status === 0 ? { stdout, stderr } : content, {
      content,
      isError: status !== 0,
    });
    return this;
  }

  stop(text = 'Done.') {
    const time = this.session.time;
    this.session.stop(text);
    this.truths.push(look(this.root));
    this.stops.push({
      time,
      context: { cwd: this.session.fields.cwd },
      endOffset: Buffer.byteLength(this.session.text()),
    });
    return this;
  }

  /** Saves the transcript and opens a workspace. `at(n)` moves it to a stop. */
  async open(options = {}) {
    const path = this.user.save(this.session);
    const scratch = mkdtempSync(this.user.path('tmp/workspace-'));
    const defaults = { project: this.cwd, scratch, hookFiles: [], inPlace: false, overlays: false };
    const workspace = await openWorkspace({ ...defaults, ...options });
    const at = (index) => workspace.advance(this.stops[index], { path, endOffset: this.stops[index].endOffset });
    return { ...workspace, at };
  }

  /** The result of each stop, with how the workspace looked. */
  async rebuild(options) {
    const workspace = await this.open(options);
    const results = [];
    for (const index of this.stops.keys()) {
      const result = await workspace.at(index);
      results.push({ ...result, look: result.skipped ? null : look(workspace.root) });
    }
    return results;
  }
}

/** What a gate can see of a checkout. */
export function look(root) {
  const env = { PATH: process.env.PATH, GIT_OPTIONAL_LOCKS: '0' };
  const script = 'git rev-parse HEAD; git status --short --branch -uall; git diff; git diff --cached';
  const paths = readdirSync(root, { recursive: true }).filter((path) => !/(^|\/)\.git(\/|$)/.test(path));
  const files = paths.sort().flatMap((path) => {
    const stats = lstatSync(join(root, path));
    if (stats.isDirectory()) return [];
    return [[path, stats.isSymbolicLink() ? readlinkSync(join(root, path)) : readFileSync(join(root, path), 'utf8')]];
  });
  return {
    files: Object.fromEntries(files),
    git: execFileSync('sh', ['-c', script], { cwd: root, env, encoding: 'utf8' }),
  };
}

/** Every file and folder below a folder with its times, to show that nothing there was touched. */
export function fingerprint(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((path) => {
      const { size, mtimeMs, ctimeMs } = lstatSync(join(folder, path));
      return `${path} ${size} ${mtimeMs} ${ctimeMs}`;
    });
}
