import { delimiter, join } from 'node:path';
import { clientEnvironment, type Environment } from '../hooks/environment';
import { payloadText } from '../hooks/payload';
import { type ProcessResult, watchProcess } from '../hooks/process';
import { type CommandHook, failure, type HookResult, isCommand } from '../hooks/types';
import { readCommandResult } from '../hooks/verdict';
import { StateClock } from '../sandbox/clock';
import type { Gap } from '../sandbox/gaps';
import { TranscriptPrefix } from '../sandbox/transcripts';
import type { Mount, SandboxInstance } from '../sandbox/types';
import { messageOf } from '../shared/errors';
import { realPathOf } from '../shared/files';
import type { Stop } from '../shared/history';
import type { Outcome } from '../shared/runs';
import { quoteForShell } from '../shared/shell';
import type { Skipped } from '../workspace/types';
import type { RunContext } from './context';
import { findGap, StartAgain } from './find-gap';
import { type Fidelity, type ProjectFolder, pathWithin, type SessionStops } from './project';
import { SessionFolders } from './session-folders';

export interface HookCall {
  result: HookResult;
  /** Missing where the hook could not be started. */
  process?: ProcessResult;
  /** What the hook needed and did not get. */
  gap?: Gap;
  /** The programs that it looked for on the PATH and did not find, whether or not it said so. */
  missingTools: string[];
}

interface CallOptions {
  signal?: AbortSignal;
  /** Changes for this call alone. `undefined` removes a variable. */
  env?: Partial<Environment>;
}

/** Without these, uv and npm would try the network even with all that they need in their caches. */
const OFFLINE = { UV_OFFLINE: '1', npm_config_offline: 'true', npm_config_update_notifier: 'false' };

/**
 * Does some work in fresh folders for one session. If the hook turns out to need a file in another form, the folders
 * are made again and `work` starts again.
 */
export async function withSession<Result, Made extends ProjectFolder | Skipped = ProjectFolder>(
  context: RunContext,
  stops: SessionStops,
  makeProject: () => Made | Promise<Made>,
  work: (session: SessionEnvironment) => Promise<Result>,
): Promise<Result | Extract<Made, Skipped>> {
  for (;;) {
    const project = await makeProject();
    if ('skipped' in project) return project as Extract<Made, Skipped>;
    const session = new SessionEnvironment(context, stops[0], project as ProjectFolder);
    try {
      const result = await work(session);
      if (!session.folders.view.adapt()) return result;
    } catch (error) {
      if (!(error instanceof StartAgain)) throw error;
    } finally {
      await session.close();
    }
  }
}

/** The files, variables and sandbox that a hook has during one session. What it writes lasts until the session ends. */
export class SessionEnvironment {
  readonly folders: SessionFolders;
  private readonly transcript: TranscriptPrefix;
  private readonly clock: StateClock;
  private stopMounts: Mount[] = [];
  private sandbox?: SandboxInstance;
  private lastStop?: Stop;
  private calls = 0;

  constructor(
    readonly context: RunContext,
    first: Stop,
    readonly project: ProjectFolder,
  ) {
    this.folders = new SessionFolders(context, first, project);
    this.transcript = new TranscriptPrefix(this.folders.hostTranscript);
    this.clock = new StateClock(context.hookFiles(first.project).source);
  }

  get hostTranscript(): string {
    return this.folders.hostTranscript;
  }

  /** Brings the transcript and the project to a stop. The transcript ends at `endOffset`, by default with the stop. */
  async moveTo(stop: Stop, endOffset?: number): Promise<Skipped | (Fidelity & Pick<Outcome, 'minimalTranscript'>)> {
    const transcript = this.context.transcripts.of(stop);
    await this.transcript.moveTo({ path: transcript.path, endOffset: endOffset ?? transcript.endOffset });
    const elapsed = stop.time - (this.lastStop ?? stop).time;
    this.lastStop = stop;
    if (this.clock.isNeeded && elapsed > 0) this.clock.advance(elapsed, this.folders.writtenFiles());
    const { advance } = this.project;
    if (!advance) return { minimalTranscript: transcript.minimal };

    // No child of the last call may touch the files while they change.
    await this.closeSandbox();
    const claude = join(this.within(this.project.host, stop.project), '.claude');
    const rebuilt = await this.folders.whileRebuilding(claude, () => advance(stop, transcript));
    if ('skipped' in rebuilt) return rebuilt;
    this.stopMounts = rebuilt.mounts;
    return { minimalTranscript: transcript.minimal, fidelity: rebuilt.fidelity, doubt: rebuilt.doubt };
  }

  /** Runs a command hook with this stop as its input. Secrets are already removed from what it gives. */
  async call(hook: CommandHook, stop: Stop, { signal, env: changes }: CallOptions = {}): Promise<HookCall> {
    const { context, project } = this;
    const cwd = this.within(project.seen, stop.context.cwd);
    const variables = Object.entries({ ...this.environmentAt(stop), ...changes });
    const env = Object.fromEntries(variables.filter((entry): entry is [string, string] => entry[1] !== undefined));
    const input = payloadText(stop, { transcriptPath: this.folders.transcript, cwd });
    let process: ProcessResult;
    let wasDeniedNetwork: boolean | undefined;
    try {
      this.sandbox ??= context.openSandbox([...this.folders.mounts, ...this.stopMounts]);
      const running = this.sandbox.launch({ argv: this.argvFor(hook, stop, env), cwd, env, input });
      process = await watchProcess(running, hook.timeoutMs, signal);
      wasDeniedNetwork = context.allowNetwork ? false : running.wasDeniedNetwork?.();
    } catch (error) {
      signal?.throwIfAborted();
      return { result: failure(`It could not be started: ${context.mask.apply(messageOf(error))}`), missingTools: [] };
    }

    const hide = (text: string) => context.mask.apply(text);
    const shown = { ...process, stdout: hide(process.stdout), stderr: hide(process.stderr) };
    // The verdict needs the real output. The reason may be cut short, so its secrets are hidden before that.
    const real = readCommandResult(hook, process);
    const { reason } =
      shown.stderr === process.stderr ? real : readCommandResult(hook, { ...process, stderr: shown.stderr });
    const result = { ...real, reason: reason && hide(reason) };
    // To check the view costs time. An allow stores no output, so its check can wait until the session ends.
    if ((this.calls++ === 0 || result.verdict !== 'allow') && this.folders.view.adapt()) throw new StartAgain();
    const timedFile = this.clock.usedFile();
    const { gap, verdict = result } = findGap(this, { stop, cwd, process, result, wasDeniedNetwork, timedFile });
    const shownGap = gap && { ...gap, cause: hide(gap.cause), fix: hide(gap.fix) };
    return { result: verdict, process: shown, gap: shownGap, missingTools: this.folders.programs?.takeLookups() ?? [] };
  }

  /** Runs all the command hooks side by side. */
  async callAll(stop: Stop, signal?: AbortSignal): Promise<HookCall[]> {
    const calls = this.context.candidate.hooks.filter(isCommand).map((hook) => this.call(hook, stop, { signal }));
    // Every hook must have ended before the session can be closed.
    await Promise.allSettled(calls);
    return Promise.all(calls);
  }

  /** The stop's folder and stdin for a hook that does not run in the sandbox. */
  outsideInput(stop: Stop): { projectDir: string; payload: string } {
    const paths = { transcriptPath: this.hostTranscript, cwd: this.within(this.project.host, stop.context.cwd) };
    return { projectDir: this.within(this.project.host, stop.project), payload: payloadText(stop, paths) };
  }

  /** What the hook has written so far, such as `~/.claude/count`. In a rebuilt project, only in its `.claude`. */
  writtenFiles(): string[] {
    return [...this.folders.writtenFiles().keys()];
  }

  async close(): Promise<void> {
    await this.closeSandbox();
    this.transcript.close();
    this.folders.discard();
  }

  private environmentAt(stop: Stop): Environment {
    const { env, variables, sandbox, candidate, scratch, config } = this.context;
    const seen = (path: string) => this.folders.view.seenPath(sandbox.remaps ? path : realPathOf(path));
    const searchPath = [this.project.searchPath ?? env.PATH, this.folders.programs?.seen]
      .filter(Boolean)
      .join(delimiter);
    return {
      ...(this.context.isOffline && OFFLINE),
      ...env,
      ...clientEnvironment(stop, this.within(this.project.seen, stop.project), sandbox.remaps ? 1 : process.pid),
      ...(process.env.CLAUDE_CONFIG_DIR && { CLAUDE_CONFIG_DIR: seen(config) }),
      ...(candidate.plugin && {
        CLAUDE_PLUGIN_ROOT: seen(candidate.plugin.root),
        CLAUDE_PLUGIN_DATA: seen(candidate.plugin.dataFolder),
      }),
      PATH: searchPath,
      HOME: this.folders.home,
      TMPDIR: this.folders.temp,
      // zsh ignores TMPDIR.
      TMPPREFIX: join(this.folders.temp, 'zsh'),
      // git must not climb out of the scratch folder into a real repository.
      GIT_CEILING_DIRECTORIES: scratch.root,
      ...variables.given,
    };
  }

  /** The program and arguments with which the client starts the hook, with each script's path changed to its copy's. */
  private argvFor({ command, args }: CommandHook, stop: Stop, env: Environment): string[] {
    const fillIn = (word: string) =>
      word.replace(/\$\{(CLAUDE_(?:PROJECT_DIR|PLUGIN_ROOT|PLUGIN_DATA))\}/g, (whole, name) => env[name] ?? whole);
    const argv = args ? [command, ...args].map(fillIn) : ['/bin/sh', '-c', command];
    const { inProject, outside } = this.context.hookFiles(stop.project);
    const projectDir = this.within(this.project.seen, stop.project);
    const copies = new Map([
      ...outside.map(
        (path) => [path, this.context.sandbox.remaps ? path : this.folders.view.seenPath(realPathOf(path))] as const,
      ),
      ...inProject.map(({ to }) => [join(stop.project, to), join(projectDir, to)] as const),
    ]);
    const spell = args ? String : quoteForShell;
    const moved = [...copies].filter(([real, copy]) => real !== copy);
    const move = (word: string, [real, copy]: [string, string]) => {
      if (word === spell(real)) return spell(copy);
      return word.includes(copy) ? word : word.replaceAll(real, () => copy);
    };
    return argv.map((word) => moved.reduce(move, word));
  }

  private within(root: string, livePath: string): string {
    return join(root, pathWithin(this.project.live, livePath));
  }

  private async closeSandbox(): Promise<void> {
    await this.sandbox?.close();
    this.sandbox = undefined;
  }
}
