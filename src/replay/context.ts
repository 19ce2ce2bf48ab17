import { homedir } from 'node:os';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import type { Candidate } from '../hooks/candidate';
import { type Environment, type UserEnvironment, userEnvironment, withheldVariables } from '../hooks/environment';
import { configFolder } from '../hooks/plugins';
import { SecretMask, settingsVariables } from '../hooks/secrets';
import { isCommand } from '../hooks/types';
import { TEMP_FOLDERS } from '../sandbox/bubblewrap';
import { ViewPlan } from '../sandbox/file-view';
import { uninstalledPrograms } from '../sandbox/gaps';
import { codeIn, findHookFiles, type HookFiles, isCode, wordsIn } from '../sandbox/hook-files';
import { Scratch } from '../sandbox/scratch';
import { canWatchUse } from '../sandbox/scratch-files';
import { Transcripts } from '../sandbox/transcripts';
import type { Mount, Sandbox, SandboxInstance } from '../sandbox/types';
import { Withheld } from '../sandbox/withheld';
import { getOrAdd } from '../shared/collections';
import { entriesOf, isWithin, parentsOf, realPathOf, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import type { Store } from '../store/database';
import { PROJECTS_FOLDER } from '../transcript/locations';

export interface RunContextOptions {
  store: Store;
  sources: string[];
  candidate: Candidate;
  stops: Stop[];
  sandbox: Sandbox;
  allowNetwork?: boolean;
  /** `NAME=VALUE`, or `NAME` for its value in the settings file or else in this process. */
  env?: string[];
}

/** To replace one of these would hide the system. */
const SYSTEM_FOLDER =
  /^\/(?:|usr(?:\/local)?|usr(?:\/local)?\/share|etc|var|opt|home|Users|private|(?:(?:usr\/(?:local\/)?)?(?:s?bin|lib\w*)|dev|proc|sys|run)(?:\/.*)?)$/;
const ABSOLUTE_PATH = /(?<=["'])\/[^"'$\n*]+|(?<=^|[\s=>:(-])\/[\p{L}\p{N}_./@+-]+/gmu;
const SETTINGS_FILES = ['settings.json', 'settings.local.json'];
const MOST_NAMED_FOLDERS = 8;

/** What all sessions of one run share. Always close it. */
export class RunContext {
  readonly candidate: Candidate;
  readonly sandbox: Sandbox;
  readonly allowNetwork: boolean;
  /** When the first stop happened. */
  readonly since: number;
  readonly variables: UserEnvironment;
  /** Those that the hook's code reads and does not get. */
  readonly withheldVariables: string[];
  /** Those that the hook's code seems to run and that are not installed. */
  readonly uninstalledPrograms: string[];
  /** The projects whose real path is written in the hook. */
  readonly namedProjects: string[];
  readonly projects: string[];
  /** The words of the hook's code. */
  readonly words: Set<string>;
  /** The real paths that the hook cannot run without. */
  readonly needed: string[];
  readonly mask = new SecretMask();
  readonly scratch: Scratch;
  /** Whether the file system shows which links a hook follows. */
  readonly canWatch: boolean;
  readonly transcripts: Transcripts;
  readonly withheld: Withheld;
  readonly views: ViewPlan;
  readonly openSandbox: (mounts: Mount[]) => SandboxInstance;
  /** The real paths of HOME and the config folder. */
  readonly home = realPathOf(homedir());
  readonly config = realPathOf(configFolder());
  private readonly filesByProject = new Map<string, HookFiles>();

  constructor({ store, sources, candidate, stops, sandbox, allowNetwork = false, env = [] }: RunContextOptions) {
    this.candidate = candidate;
    this.sandbox = sandbox;
    this.allowNetwork = allowNetwork;
    this.since = stops[0]?.time ?? 0;
    this.projects = [...new Set(stops.map(({ project }) => project))];
    const files = this.projects.map((project) => this.hookFiles(project));
    const source = [...new Set(files.map((each) => each.source))].join('\n');
    this.words = wordsIn(source);
    this.variables = userEnvironment({ ...this.variablesOfOtherSettings(), ...candidate.env }, env, this.words);
    this.withheldVariables = withheldVariables(codeIn(source), this.variables);
    this.uninstalledPrograms = uninstalledPrograms(source, this.env.PATH ?? '');
    this.namedProjects = this.projects.filter((project) => namesProject(this.hookFiles(project).source, project));

    const outside = [...new Set(files.flatMap((each) => each.outside))];
    const scripts = [...outside, ...files.flatMap(({ inProject }) => inProject.map(({ from }) => from))];
    const inVariables = Object.values(this.env).flatMap((value) => value.split(delimiter).filter(isAbsolute));
    const plugin = candidate.plugin ? [candidate.plugin.root] : [];
    const tools = (this.env.PATH ?? '').split(delimiter);
    const needed = [...new Set([homedir(), this.config, ...plugin, ...scripts, ...inVariables, ...linkedTools(tools)])];
    // That a script or a variable mentions a file is no reason to give it a credential or old state.
    const isProgram = (path: string) => isCode(path) || Boolean((statOf(path)?.mode ?? 0) & 0o111);
    const given = [homedir(), this.config, ...plugin, ...tools, ...scripts.filter(isProgram)];
    this.needed = needed;
    this.scratch = new Scratch();
    try {
      this.canWatch = canWatchUse(this.scratch.folder('probe'));
      this.transcripts = new Transcripts(store, sources, stops, this.scratch);
      const sessionIds = [...new Set(stops.map(({ sessionId }) => sessionId))];
      const transcripts = this.transcripts.paths;
      this.withheld = new Withheld({
        database: resolve(store.name),
        sources,
        transcripts,
        sessionIds,
        needed: given,
        asked: candidate.extraFiles,
      });
      this.learnSecrets();
      this.views = this.planViews(outside, source);
      const secret = [...this.withheld.history, ...this.withheld.credentials];
      this.openSandbox = sandbox.start(this.scratch, { allowNetwork, needed, secret });
    } catch (error) {
      void this.scratch.close();
      throw error;
    }
  }

  get env(): Environment {
    return this.variables.env;
  }

  get runsPrograms(): boolean {
    return this.candidate.hooks.some(isCommand);
  }

  /** The sandbox keeps the hook from the network. */
  get isOffline(): boolean {
    return this.sandbox.confines && !this.allowNetwork;
  }

  hookFiles(project: string): HookFiles {
    return getOrAdd(this.filesByProject, project, () => findHookFiles(this.candidate, project));
  }

  /** Whether a scratch folder can take the place of this real one without hiding the system or a temp folder. */
  canReplace(folder: string): boolean {
    const holdsTemp = TEMP_FOLDERS.some((temp) => isWithin(folder, realPathOf(temp)));
    return Boolean(statOf(folder)?.isDirectory()) && !SYSTEM_FOLDER.test(folder) && !holdsTemp;
  }

  /** A real path as the user would write it. */
  nameOf(path: string): string {
    return isWithin(this.home, path) ? join('~', relative(this.home, path)) : path;
  }

  close(): Promise<void> {
    return this.scratch.close();
  }

  /** Live, a hook gets the `env` of every settings file, not only of the one that lists it. */
  private variablesOfOtherSettings(): Environment {
    const folders = [this.config, join(this.candidate.base, '.claude')];
    const variables = folders.flatMap((folder) =>
      SETTINGS_FILES.flatMap((name) => Object.entries(settingsVariables(join(folder, name)))),
    );
    return Object.fromEntries(variables.filter(([name]) => this.words.has(name)));
  }

  private learnSecrets(): void {
    const { mask, candidate } = this;
    for (const variables of [this.variablesOfOtherSettings(), candidate.env, this.variables.given])
      mask.addVariables(variables);
    mask.addVariables(Object.fromEntries(Object.entries(process.env).filter(([name]) => !(name in this.env))));
    for (const { label } of candidate.hooks.filter(isCommand)) mask.addCommand(label);
    for (const folder of [this.config, ...this.projects.map((project) => join(project, '.claude'))]) {
      for (const name of SETTINGS_FILES) mask.addVariablesOf(join(folder, name));
    }
    // Only with no sandbox can a hook read these.
    if (!this.sandbox.confines && this.runsPrograms)
      for (const path of this.withheld.credentials) mask.addCredentials(path);
  }

  private planViews(outside: string[], source: string): ViewPlan {
    const { sandbox, scratch, withheld, candidate, mask, words } = this;
    const own = outside.map(realPathOf);
    const plugin = candidate.plugin ? [candidate.plugin.root, candidate.plugin.dataFolder].map(realPathOf) : [];
    const scriptFolders = own.map((path) => (statOf(path)?.isDirectory() ? path : dirname(path)));
    const folders = [this.config, ...plugin, ...scriptFolders];
    const pathsInVariables = Object.entries(this.env).flatMap(([name, value]) =>
      name !== 'PATH' && words.has(name) ? value : [],
    );
    const named = this.foldersNamedIn([codeIn(source), ...pathsInVariables].join('\n'));
    // A script may keep its state beside its own folder, as in `hooks/../state`.
    const roots = [this.home, ...folders.map(nearestFolder), ...scriptFolders.map(dirname), ...named];
    const projects = this.projects.filter(isAbsolute).map(realPathOf);
    return new ViewPlan({
      sandbox,
      scratch,
      withheld,
      roots: roots.filter((folder) => this.runsPrograms && this.canReplace(folder)),
      trees: [...folders.filter((folder) => folder !== this.home), ...own],
      parents: [this.home, this.config, ...named, ...projects.filter(statOf).map(dirname)],
      tools: (this.env.PATH ?? '').split(delimiter).map(realPathOf),
      names: new Set(
        [...words].filter((word) => word !== PROJECTS_FOLDER && !projects.some((path) => basename(path) === word)),
      ),
      onCopy: (path) => mask.addVariablesOf(path),
    });
  }

  /** The folders of the absolute paths in a text, other than the projects and the system's. */
  private foldersNamedIn(text: string): string[] {
    const folders = (text.match(ABSOLUTE_PATH) ?? []).map((path) => realPathOf(nearestFolder(resolve(path))));
    const tools = (this.env.PATH ?? '').split(delimiter);
    const isProject = (folder: string) => this.namedProjects.some((project) => isWithin(project, folder));
    const isHidden = (folder: string) => this.withheld.liesInPrivate(folder) || /^\/(?:etc|usr|System)\//.test(folder);
    return [...new Set(folders)]
      .filter((folder) => this.canReplace(folder) && !isProject(folder) && !isHidden(folder) && !tools.includes(folder))
      .slice(0, MOST_NAMED_FOLDERS);
  }
}

/** The links among the programs in temp folders, whose targets the sandbox's own /tmp would hide. */
function linkedTools(folders: string[]): string[] {
  return folders
    .filter((folder) => TEMP_FOLDERS.some((temp) => isWithin(temp, folder)))
    .flatMap((folder) =>
      entriesOf(folder).flatMap((entry) => (entry.isSymbolicLink() ? join(folder, entry.name) : [])),
    );
}

function nearestFolder(path: string): string {
  return [...parentsOf(path), path].findLast((each) => statOf(each)?.isDirectory()) ?? '/';
}

/** Whether the text has the project's path, or a path in it. A path in its `.claude` and a pattern do not count. */
function namesProject(source: string, project: string): boolean {
  if (!isAbsolute(project) || isWithin(project, homedir()) || project === '/tmp') return false;
  const fromHome = isWithin(homedir(), project) ? relative(homedir(), project) : undefined;
  const spellings = [
    project,
    ...(fromHome ? ['~', 'HOME', 'HOME}', 'HOME"'].map((home) => `${home}/${fromHome}`) : []),
  ];
  const endsPath = (rest: string) => /^(?:$|["'`\s;&|]|\/(?!\.claude|\*))/.test(rest);
  return spellings.some((spelling) => source.split(spelling).slice(1).some(endsPath));
}
