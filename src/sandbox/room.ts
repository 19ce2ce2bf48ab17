import { join } from 'node:path';
import { clientEnvironment } from '../hooks/environment';
import { payloadText } from '../hooks/payload';
import { type ProcessResult, watchProcess } from '../hooks/process';
import { argvOf } from '../hooks/shell-line';
import { type CommandHook, failure, type HookResult } from '../hooks/types';
import { exitProblem, readCommandResult } from '../hooks/verdict';
import { messageOf } from '../shared/errors';
import { isWithin, realPathOf } from '../shared/files';
import type { Stop } from '../shared/history';
import type { Outcome, Run } from '../shared/runs';
import { quoteForShell } from '../shared/shell';
import { DECOY_FOLDER as BAIT } from '../workspace/gate-detection/tripwires';
import type { Skipped } from '../workspace/types';
import { type Layout, layOut } from './layout';
import { emptyProject, type Fidelity, type ProjectFolder, pathWithin, rebuiltProject } from './project-folder';
import type { Stage } from './stage';
import { TranscriptPrefix } from './transcripts';
import type { Mount, SandboxInstance } from './types';
import { WrittenFiles } from './written-files';

const PROJECT = '$CLAUDE_PROJECT_DIR';

export type Session = [Stop, ...Stop[]];

export interface Call {
  reading: HookResult;
  /** Missing where the hook could not be started. */
  result?: ProcessResult;
}

/** Prepares the folders and the sandbox for one session's stops. Close the room afterwards. */
export async function openRoom(stage: Stage, stops: Session, workspace: Run['workspace']): Promise<Room | Skipped> {
  const [first] = stops;
  const scratch = stage.scratch.folder('session');
  const project =
    workspace === 'rebuild'
      ? await rebuiltProject(stage, scratch, first.project)
      : emptyProject(stage, join(scratch, 'project'), first.project, stops);
  if (!('skipped' in project)) return new Room(stage, scratch, project, layOut(stage, scratch, first, project));
  stage.scratch.discard(scratch);
  return project;
}

/** The world as a hook finds it during one session. What the hook writes lasts until the room is closed. */
export class Room {
  private readonly transcript: TranscriptPrefix;
  private readonly written: WrittenFiles;
  private box?: SandboxInstance;
  private stopMounts: Mount[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly scratch: string,
    readonly project: ProjectFolder,
    private readonly layout: Layout,
  ) {
    this.transcript = new TranscriptPrefix(layout.hostTranscript);
    const inProject = project.advance ? [] : [[project.host, PROJECT] as const];
    this.written = new WrittenFiles(new Map([...layout.writableFolders, ...inProject]));
  }

  /** Brings the transcript and the project to a stop. The transcript ends at `endOffset`, by default with the stop. */
  async moveTo(stop: Stop, endOffset?: number): Promise<Skipped | (Fidelity & Pick<Outcome, 'minimalTranscript'>)> {
    const transcript = this.stage.transcripts.of(stop);
    await this.transcript.moveTo({ path: transcript.path, endOffset: endOffset ?? transcript.endOffset });
    if (!this.project.advance) return { minimalTranscript: transcript.minimal };
    // No child of the last call may touch the files while they change.
    await this.closeBox();
    const rebuilt = await this.project.advance(stop, transcript);
    if ('skipped' in rebuilt) return rebuilt;
    this.stopMounts = rebuilt.mounts;
    return { minimalTranscript: transcript.minimal, fidelity: rebuilt.fidelity, doubt: rebuilt.doubt };
  }

  /** Runs a command hook with this stop as its input. */
  async call(hook: CommandHook, stop: Stop, signal?: AbortSignal): Promise<Call> {
    const { stage, layout, project } = this;
    const [projectDir, cwd] = [this.within(project.seen, stop.project), this.within(project.seen, stop.context.cwd)];
    const env = {
      ...stage.env,
      ...clientEnvironment(stop, projectDir, stage.sandbox.remaps ? 1 : process.pid),
      ...(project.searchPath && { PATH: project.searchPath }),
      HOME: layout.home,
      TMPDIR: layout.temp,
      // git must not climb out of the scratch folder into a real repository.
      GIT_CEILING_DIRECTORIES: stage.scratch.root,
    };
    const input = payloadText(stop, { transcriptPath: layout.transcript, cwd });
    try {
      this.box ??= stage.openBox([...layout.mounts, ...project.mounts, ...this.stopMounts]);
      const running = this.box.launch({ argv: this.argvFor(hook, stop, projectDir), cwd, env, input });
      const result = await watchProcess(running, hook.timeoutMs, signal);
      const refused = stage.sandbox.refusal?.test(result.stderr);
      const reading = refused
        ? failure(`This system's sandbox has no private /tmp, so the hook must use $TMPDIR. ${exitProblem(result)}`)
        : readCommandResult(hook, result);
      return { reading, result };
    } catch (error) {
      signal?.throwIfAborted();
      return { reading: failure(`It could not be started: ${messageOf(error)}`) };
    }
  }

  /** The stop's folder and stdin for a hook that does not run in the sandbox. */
  fromOutside(stop: Stop): { projectDir: string; payload: string } {
    const paths = { transcriptPath: this.transcript.path, cwd: this.within(this.project.host, stop.context.cwd) };
    return { projectDir: this.within(this.project.host, stop.project), payload: payloadText(stop, paths) };
  }

  /** What the hook has written so far, such as `~/.claude/count`. A rebuilt project is not looked through. */
  writtenFiles(): string[] {
    const mountPoints = [...this.stage.policy.needed, ...this.project.mounts.map(({ target }) => target)];
    const targets = [...mountPoints, ...mountPoints.map(realPathOf), this.stage.scratch.root, `${PROJECT}/${BAIT}`];
    return this.written.list().filter((name) => !targets.some((target) => isWithin(name, target)));
  }

  async close(): Promise<void> {
    await this.closeBox();
    this.transcript.close();
    this.stage.scratch.discard(this.scratch);
  }

  private async closeBox(): Promise<void> {
    await this.box?.close();
    this.box = undefined;
  }

  private within(root: string, livePath: string): string {
    return join(root, pathWithin(this.project.live, livePath));
  }

  /** A script that is named by its real path in the project has to run from the session's copy. */
  private argvFor(hook: CommandHook, stop: Stop, projectDir: string): string[] {
    let argv = argvOf(hook, projectDir);
    if (this.project.seen === this.project.live) return argv;
    const spell = hook.args ? String : quoteForShell;
    for (const { to } of this.stage.ownFiles(stop.project).project) {
      const [real, copy] = [join(stop.project, to), join(projectDir, to)];
      argv = argv.map((word) => (word === spell(real) ? spell(copy) : word.replaceAll(real, () => copy)));
    }
    return argv;
  }
}
