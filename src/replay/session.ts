import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, relative } from 'node:path';
import { clientEnvironment, type Environment } from '../hooks/environment';
import { payloadText } from '../hooks/payload';
import { type ProcessResult, watchProcess } from '../hooks/process';
import { type CommandHook, failure, type HookResult, isCommand } from '../hooks/types';
import { readCommandResult } from '../hooks/verdict';
import { INSIDE, TEMP_FOLDERS } from '../sandbox/bubblewrap';
import { StateClock } from '../sandbox/clock';
import type { FileView } from '../sandbox/file-view';
import { type Gap, ProgramWatch } from '../sandbox/gaps';
import { WrittenFiles } from '../sandbox/scratch-files';
import { TranscriptPrefix } from '../sandbox/transcripts';
import type { Mount, SandboxInstance } from '../sandbox/types';
import { messageOf } from '../shared/errors';
import { isWithin, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import type { Outcome } from '../shared/runs';
import { quoteForShell } from '../shared/shell';
import { PROJECTS_FOLDER } from '../transcript/locations';
import { DECOY_FOLDER } from '../workspace/gate-detection/tripwires';
import type { Skipped } from '../workspace/types';
import type { RunContext } from './context';
import { findGap, StartAgain } from './find-gap';
import { type Fidelity, type ProjectFolder, pathWithin, type SessionStops, writable } from './project';

export interface HookCall {
  result: HookResult;
  /** Missing where the hook could not be started. */
  process?: ProcessResult;
  /** What the hook needed and did not get. */
  gap?: Gap;
  /** The programs that it looked for on the PATH and did not find, whether or not it said so. */
  missingTools: string[];
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Changes for this call alone. `undefined` removes a variable. */
  env?: Partial<Environment>;
}

const PROJECT = '$CLAUDE_PROJECT_DIR';
const LONGEST_NAME = 200;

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
      if (!session.view.adapt()) return result;
    } catch (error) {
      if (!(error instanceof StartAgain)) throw error;
    } finally {
      await session.close();
    }
  }
}

/** The files, variables and sandbox that a hook has during one session. What it writes lasts until the session ends. */
export class SessionEnvironment {
  readonly view: FileView;
  readonly hostTranscript: string;
  private readonly folder: string;
  private readonly temp: { host: string; seen: string };
  private readonly home: string;
  private readonly seenTranscript: string;
  private readonly transcript: TranscriptPrefix;
  private readonly mounts: Mount[];
  private readonly programs?: ProgramWatch;
  private readonly clock: StateClock;
  /** Maps each scratch folder outside the view to the name under which its files are reported. */
  private readonly folderNames: Map<string, string>;
  private readonly written: WrittenFiles;
  /** Of a rebuilt project only `.claude` is watched, and only between two rebuilds. */
  private inRebuilt?: { earlier: string[]; now: WrittenFiles };
  private stopMounts: Mount[] = [];
  private sandbox?: SandboxInstance;
  private lastStop?: Stop;
  private calls = 0;

  constructor(
    readonly context: RunContext,
    first: Stop,
    readonly project: ProjectFolder,
  ) {
    const { scratch, sandbox, views, uninstalledPrograms } = context;
    const { remaps } = sandbox;
    this.folder = scratch.folder('session');
    this.view = views.take();
    this.clock = new StateClock(context.hookFiles(first.project).source);
    const newFolder = (name: string, seen: string): Mount => {
      mkdirSync(join(this.folder, name));
      const source = join(this.folder, name);
      return { kind: 'writable', source, target: remaps ? seen : source };
    };

    const temps = remaps
      ? TEMP_FOLDERS.filter(statOf).map((path, index) => newFolder(`tmp-${index}`, realPathOf(path)))
      : [];
    const shortTemp = () => ((path) => writable(path, path))(scratch.shortFolder());
    const [temp = shortTemp(), ...otherTemps] = temps;
    this.temp = { host: temp.source, seen: temp.target };
    const spareHome = views.rootOf(context.home) ? undefined : newFolder('home', join(INSIDE, 'home'));
    this.home = spareHome?.target ?? (remaps ? homedir() : this.view.seenPath(context.home));

    const inConfig = join(context.config, PROJECTS_FOLDER);
    const sessions = newFolder('sessions', views.rootOf(inConfig) ? inConfig : join(INSIDE, PROJECTS_FOLDER));
    this.view.replace(inConfig, remaps ? undefined : sessions.source);
    const name = transcriptName(first);
    this.hostTranscript = join(sessions.source, name);
    this.seenTranscript = join(sessions.target, name);
    mkdirSync(dirname(this.hostTranscript));
    this.transcript = new TranscriptPrefix(this.hostTranscript);

    for (const { kind, target } of project.mounts) if (kind !== 'read-only') this.view.replace(target);
    const live = realPathOf(project.live);
    if (
      project.seen !== project.live &&
      statOf(live) &&
      ![context.home, context.config].some((path) => isWithin(live, path))
    ) {
      this.view.replace(live, project.seen);
    }
    const watchesPrograms = uninstalledPrograms.length > 0 && !('PATH' in context.variables.given);
    const programs = watchesPrograms ? newFolder('programs', join(INSIDE, 'programs')) : undefined;
    this.programs = programs && new ProgramWatch(programs, uninstalledPrograms);
    const own = [temp, ...otherTemps, sessions, spareHome, programs].filter((mount) => mount !== undefined);
    this.mounts = [...own, ...this.view.mounts, ...project.mounts];

    this.folderNames = new Map(
      [temp, ...otherTemps].map(({ source, target }) => [source, remaps ? target : '$TMPDIR']),
    );
    if (spareHome) this.folderNames.set(spareHome.source, '~');
    if (!project.advance) this.folderNames.set(project.host, PROJECT);
    const ignored = new Set([join(project.host, DECOY_FOLDER), ...this.mountPoints([temp, ...otherTemps])]);
    this.written = new WrittenFiles(this.folderNames, (path) => ignored.has(path));
  }

  /** Brings the transcript and the project to a stop. The transcript ends at `endOffset`, by default with the stop. */
  async moveTo(stop: Stop, endOffset?: number): Promise<Skipped | (Fidelity & Pick<Outcome, 'minimalTranscript'>)> {
    const transcript = this.context.transcripts.of(stop);
    await this.transcript.moveTo({ path: transcript.path, endOffset: endOffset ?? transcript.endOffset });
    const elapsed = stop.time - (this.lastStop ?? stop).time;
    this.lastStop = stop;
    if (this.clock.isNeeded && elapsed > 0) this.clock.advance(elapsed, this.writtenPaths());
    if (!this.project.advance) return { minimalTranscript: transcript.minimal };

    // No child of the last call may touch the files while they change.
    await this.closeSandbox();
    const earlier = this.writtenInRebuilt();
    const rebuilt = await this.project.advance(stop, transcript);
    const claude = join(this.within(this.project.host, stop.project), '.claude');
    this.inRebuilt = { earlier, now: new WrittenFiles(new Map([[claude, claude]])) };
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
    const input = payloadText(stop, { transcriptPath: this.seenTranscript, cwd });
    let process: ProcessResult;
    let wasDeniedNetwork: boolean | undefined;
    try {
      this.sandbox ??= context.openSandbox([...this.mounts, ...this.stopMounts]);
      const running = this.sandbox.launch({ argv: this.argvFor(hook, stop, env), cwd, env, input });
      process = await watchProcess(running, hook.timeoutMs, signal);
      wasDeniedNetwork = context.allowNetwork ? false : running.wasDeniedNetwork?.();
    } catch (error) {
      signal?.throwIfAborted();
      return { result: failure(`It could not be started: ${context.mask.apply(messageOf(error))}`), missingTools: [] };
    }

    const hide = (text: string) => context.mask.apply(text);
    const shown = { ...process, stdout: hide(process.stdout), stderr: hide(process.stderr) };
    // The verdict is read from the real stdout, since a secret may be part of its JSON.
    const read = readCommandResult(hook, { ...shown, stdout: process.stdout });
    const result = { ...read, reason: read.reason && hide(read.reason) };
    // To check the view costs time, so it is done only when there is reason to, and at the end of the session.
    if ((this.calls++ === 0 || result.verdict === 'error') && this.view.adapt()) throw new StartAgain();
    const timedFile = this.clock.usedFile();
    const { gap, verdict = result } = findGap(this, { stop, cwd, process, result, wasDeniedNetwork, timedFile });
    const shownGap = gap && { cause: hide(gap.cause), fix: hide(gap.fix) };
    return { result: verdict, process: shown, gap: shownGap, missingTools: this.programs?.takeLookups() ?? [] };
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
    return [...this.writtenPaths().keys()];
  }

  /** A real path as the user would write it. */
  nameOf(path: string): string {
    return isWithin(this.context.home, path) ? join('~', relative(this.context.home, path)) : path;
  }

  async close(): Promise<void> {
    await this.closeSandbox();
    this.transcript.close();
    this.context.views.release(this.view);
    for (const folder of [this.temp.host, this.folder, this.project.scratch]) this.context.scratch.discard(folder);
  }

  private writtenPaths(): Map<string, string> {
    const hostOf = (name: string) => {
      const [host = '', prefix = ''] = [...this.folderNames].find(([, each]) => isWithin(each, name)) ?? [];
      return host + name.slice(prefix.length);
    };
    return new Map([
      ...[...this.view.writtenFiles()].map(([path, host]) => [this.nameOf(path), host] as const),
      ...this.written.list().map((name) => [name, hostOf(name)] as const),
      ...this.writtenInRebuilt().map((host) => [join(PROJECT, relative(this.project.host, host)), host] as const),
    ]);
  }

  private writtenInRebuilt(): string[] {
    return this.inRebuilt ? [...new Set([...this.inRebuilt.earlier, ...this.inRebuilt.now.list()])] : [];
  }

  /** The folders that the sandbox makes in the private temp folders, to mount real paths on. */
  private mountPoints(temps: Mount[]): string[] {
    const targets = [...this.context.needed, ...this.mounts.map(({ target }) => target)];
    return temps.flatMap(({ source, target: temp }) =>
      targets
        .filter((path) => path !== temp && isWithin(temp, path))
        .map((path) => join(source, relative(temp, path).split('/', 1).join())),
    );
  }

  private environmentAt(stop: Stop): Environment {
    const { env, variables, sandbox, candidate, scratch, config } = this.context;
    const seen = (path: string) => this.view.seenPath(sandbox.remaps ? path : realPathOf(path));
    const searchPath = [this.project.searchPath ?? env.PATH, this.programs?.seen].filter(Boolean).join(delimiter);
    return {
      // Otherwise every `npm test` would try the network.
      npm_config_update_notifier: 'false',
      ...env,
      ...clientEnvironment(stop, this.within(this.project.seen, stop.project), sandbox.remaps ? 1 : process.pid),
      ...(process.env.CLAUDE_CONFIG_DIR && { CLAUDE_CONFIG_DIR: seen(config) }),
      ...(candidate.plugin && {
        CLAUDE_PLUGIN_ROOT: seen(candidate.plugin.root),
        CLAUDE_PLUGIN_DATA: seen(candidate.plugin.dataFolder),
      }),
      PATH: searchPath,
      HOME: this.home,
      TMPDIR: this.temp.seen,
      // zsh ignores TMPDIR.
      TMPPREFIX: join(this.temp.seen, 'zsh'),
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
        (path) => [path, this.context.sandbox.remaps ? path : this.view.seenPath(realPathOf(path))] as const,
      ),
      ...inProject.map(({ to }) => [join(stop.project, to), join(projectDir, to)] as const),
    ]);
    const spell = args ? String : quoteForShell;
    return argv.map((word) => {
      const moved = [...copies].filter(([real, copy]) => real !== copy && !word.includes(copy));
      const whole = moved.find(([real]) => word === spell(real));
      return whole
        ? spell(whole[1])
        : moved.reduce((text, [real, copy]) => (text.includes(copy) ? text : text.replaceAll(real, () => copy)), word);
    });
  }

  private within(root: string, livePath: string): string {
    return join(root, pathWithin(this.project.live, livePath));
  }

  private async closeSandbox(): Promise<void> {
    await this.sandbox?.close();
    this.sandbox = undefined;
  }
}

/** As the client names it, below its `projects` folder. */
function transcriptName({ project, sessionId }: Stop): string {
  const folder = project.replace(/[^a-z\d]/gi, '-').slice(0, LONGEST_NAME) || '-';
  return join(folder, `${sessionId.replace(/[^\w-]/g, '-').slice(0, LONGEST_NAME)}.jsonl`);
}
