import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { INSIDE, TEMP_FOLDERS } from '../sandbox/bubblewrap';
import type { FileView } from '../sandbox/file-view';
import { ProgramWatch } from '../sandbox/gaps';
import { WrittenFiles } from '../sandbox/scratch-files';
import type { Mount } from '../sandbox/types';
import { isWithin, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { folderNameOf, PROJECTS_FOLDER } from '../transcript/locations';
import { DECOY_FOLDER } from '../workspace/gate-detection/tripwires';
import type { RunContext } from './context';
import type { ProjectFolder } from './project';

const PROJECT = '$CLAUDE_PROJECT_DIR';
const LONGEST_NAME = 200;

/** The fresh folders of one session. Paths are as the hook sees them, unless named `host`. */
export class SessionFolders {
  readonly view: FileView;
  readonly mounts: Mount[] = [];
  readonly home: string;
  readonly temp: string;
  readonly transcript: string;
  readonly hostTranscript: string;
  readonly programs?: ProgramWatch;
  private readonly scratch: string;
  /** Maps each host folder outside the view to the name under which its files are reported. */
  private readonly names = new Map<string, string>();
  private readonly written: WrittenFiles;
  /** Of a rebuilt project only `.claude` is watched, and only between two rebuilds. */
  private inRebuilt?: { earlier: string[]; now: WrittenFiles };

  constructor(
    private readonly context: RunContext,
    first: Stop,
    private readonly project: ProjectFolder,
  ) {
    const { sandbox, views, uninstalledPrograms } = context;
    this.scratch = sandbox.remaps ? context.scratch.folder('session') : context.scratch.shortFolder();
    this.view = views.take();

    const realTemps = sandbox.remaps ? TEMP_FOLDERS.filter(statOf).map(realPathOf) : ['$TMPDIR'];
    const temps = realTemps.map((path, index) => this.addFolder(`t${index}`, path, path));
    this.temp = temps[0]?.target ?? '/tmp';
    // HOME may be missing, or be a folder that cannot be replaced, such as `/`.
    if (!views.rootOf(context.home)) this.home = this.addFolder('home', join(INSIDE, 'home'), '~').target;
    else this.home = sandbox.remaps ? homedir() : this.view.seenPath(context.home);

    const real = join(context.config, PROJECTS_FOLDER);
    const sessions = this.addFolder(PROJECTS_FOLDER, views.rootOf(real) ? real : join(INSIDE, 'transcripts'));
    this.view.replace(real, sandbox.remaps ? undefined : sessions.source);
    this.transcript = join(sessions.target, transcriptName(first));
    this.hostTranscript = join(sessions.source, transcriptName(first));
    mkdirSync(dirname(this.hostTranscript));

    if (uninstalledPrograms.length > 0 && !('PATH' in context.variables.given)) {
      this.programs = new ProgramWatch(this.addFolder('programs', join(INSIDE, 'programs')), uninstalledPrograms);
    }
    this.placeProject();
    this.mounts.push(...this.view.mounts, ...project.mounts);
    if (!project.advance) this.names.set(project.host, PROJECT);
    const ignored = new Set([join(project.host, DECOY_FOLDER), ...temps.flatMap((temp) => this.mountPointsIn(temp))]);
    this.written = new WrittenFiles([...this.names.keys()], (path) => ignored.has(path));
  }

  /** Maps the name of each file that the hook has written, such as `~/.claude/count`, to its host path. */
  writtenFiles(): Map<string, string> {
    const nameOfHost = (host: string) => {
      const [folder, name] = [...this.names].find(([each]) => isWithin(each, host)) ?? [this.project.host, PROJECT];
      return join(name, relative(folder, host));
    };
    return new Map([
      ...this.view.writtenFiles().map((path) => [this.context.nameOf(path), this.view.hostPath(path)] as const),
      ...[...this.written.list(), ...this.writtenInRebuilt()].map((host) => [nameOfHost(host), host] as const),
    ]);
  }

  /** Runs `rebuild`, whose changes to the folder `claude` must not count as the hook's. */
  async whileRebuilding<Result>(claude: string, rebuild: () => Promise<Result>): Promise<Result> {
    const earlier = this.writtenInRebuilt();
    const result = await rebuild();
    this.inRebuilt = { earlier, now: new WrittenFiles([claude]) };
    return result;
  }

  discard(): void {
    this.context.views.release(this.view);
    for (const folder of [this.scratch, this.project.scratch]) this.context.scratch.discard(folder);
  }

  /** `seen` is where a sandbox that remaps shows it. With a `name`, what is written in it is reported. */
  private addFolder(folder: string, seen: string, name?: string): Mount {
    const source = join(this.scratch, folder);
    const mount: Mount = { kind: 'writable', source, target: this.context.sandbox.remaps ? seen : source };
    mkdirSync(source);
    this.mounts.push(mount);
    if (name) this.names.set(source, name);
    return mount;
  }

  /** In the view, the real project's place must lead to this session's project and not to today's files. */
  private placeProject(): void {
    const { context, project, view } = this;
    for (const { kind, target } of project.mounts) if (kind !== 'read-only') view.replace(target);
    const live = realPathOf(project.live);
    const holdsView = [context.home, context.config].some((path) => isWithin(live, path));
    if (project.seen !== project.live && statOf(live) && !holdsView) view.replace(live, project.seen);
  }

  /** The folders that the sandbox makes in a private temp folder, to mount real paths on. */
  private mountPointsIn({ source, target: temp }: Mount): string[] {
    return [...this.context.needed, ...this.mounts.map(({ target }) => target)]
      .filter((path) => path !== temp && isWithin(temp, path))
      .map((path) => join(source, relative(temp, path).split(sep, 1).join()));
  }

  private writtenInRebuilt(): string[] {
    return this.inRebuilt ? [...new Set([...this.inRebuilt.earlier, ...this.inRebuilt.now.list()])] : [];
  }
}

/** As the client names it, below its `projects` folder. */
function transcriptName({ project, sessionId }: Stop): string {
  return join(folderNameOf(project), `${sessionId.replace(/[^\w-]/g, '-').slice(0, LONGEST_NAME)}.jsonl`);
}
