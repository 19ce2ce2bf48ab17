import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type HookResult, isCommand } from '../hooks/types';
import { copyTree } from '../sandbox/scratch-files';
import { lstatOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { isOffSwitch } from '../workspace/gate-detection/hints';
import { type Tripwire, TripwirePlan, Tripwires } from '../workspace/gate-detection/tripwires';
import type { RunContext } from './context';
import { StartAgain } from './find-gap';
import {
  emptyProject,
  filesUsedBy,
  type ProjectFolder,
  projectDataTest,
  type SessionStops,
  workingFolders,
} from './project';
import { projectFiles } from './project-files';
import { type SessionEnvironment, withSession } from './session';

/** A hook that makes a file usually does so within its first stops. */
const RECHECKED_STOPS = 12;
const LAUNCHER = /^(?:#!.*)?\b(?:uvx?|npx|bunx?|tsx|deno)\b/;
const STARTS_PROGRAMS =
  /subprocess|child_process|os\.system|execa|Bun\.(?:spawn|\$)|Deno\.Command|from ["'](?:bun|zx)["']/;
const LAUNCHER_FILE =
  /^(?:package\.json|\.npmrc|node_modules|tsconfig\.json|deno\.jsonc?|pyproject\.toml|\.venv|uv\.\w+|\.git)$/;

/** Runs a hook in empty project folders, and tells at each stop which of the project's files it looked for. */
export class GateDetector {
  /** Files that the hook looked for in vain, and that it would not have found live either. */
  readonly absentSwitches = new Set<string>();
  /** Names that are no longer watched, such as those under which the hook keeps its own state. */
  private readonly ignored = new Set<string>();
  private readonly confirmed = new Set<string>();
  private readonly plan = new TripwirePlan();
  private readonly tripwires = new WeakMap<ProjectFolder, Tripwires>();
  private repository?: string;

  constructor(private readonly context: RunContext) {}

  /** An empty project with tripwires. `asRepository` makes it a git repository with one empty commit. */
  async makeProject(stops: SessionStops, { asRepository = false } = {}): Promise<ProjectFolder> {
    const { context } = this;
    const live = stops[0].project;
    const { source } = context.hookFiles(live);
    const isData = projectDataTest(context, stops);
    const chosen = await this.plan.choose(live, workingFolders(stops), [...filesUsedBy(context, stops)], source);
    const project = emptyProject(context, stops, (file) => isData(file) && !this.ignored.has(file.to));
    const leftOut = projectFiles(context, live).filter(isData);
    if (asRepository) copyTree(this.emptyRepository(), project.host);
    const watched = [...chosen, ...leftOut.map(({ to }): Tripwire => ({ name: to, kind: 'seen' }))];
    const tripwires = new Tripwires(
      project.host,
      watched.filter(({ name }) => !this.ignored.has(name)),
      source,
    );
    if (asRepository && !this.ignored.has('.git'))
      tripwires.watch(join(project.host, '.git/HEAD'), { name: '.git', kind: 'certain' });
    this.tripwires.set(project, tripwires);
    return project;
  }

  /**
   * Runs `call`, and gives the project's files that the hook looked for; `.` stands for a listing of the project.
   * Throws `StartAgain` if a tripwire was in the way of the hook's own state.
   */
  async watch<Result extends HookResult>(
    session: SessionEnvironment,
    stops: SessionStops,
    stop: Stop,
    call: () => Promise<Result>,
    signal: AbortSignal,
  ): Promise<{ result: Result; looks: string[] }> {
    const tripwires = this.tripwires.get(session.project);
    tripwires?.arm();
    const result = await call();
    const touched = tripwires?.takeTouched() ?? [];
    const fresh = touched.filter(({ name }) => !this.confirmed.has(name));
    const harmless = fresh.filter((tripwire) => this.isHarmless(tripwire, stop, result));
    const open = fresh.filter((tripwire) => !harmless.includes(tripwire));
    const ownState =
      open.length > 0
        ? await this.recheck(
            open.filter(({ kind }) => kind !== 'certain'),
            stops,
            stop,
            signal,
          )
        : [];
    for (const { name } of harmless) if (isOffSwitch(name)) this.absentSwitches.add(name);
    for (const { name } of [...harmless, ...ownState]) this.ignored.add(name);
    for (const { name } of open) if (!this.ignored.has(name)) this.confirmed.add(name);
    if (touched.some(({ name }) => this.ignored.has(name))) throw new StartAgain();
    return { result, looks: [...new Set(touched.map(({ name }) => name))].sort() };
  }

  /** The look cannot have changed the verdict: the file never was in the project, or only a launcher looked. */
  private isHarmless({ name, kind }: Tripwire, stop: Stop, { verdict }: HookResult): boolean {
    if (kind === 'guess' && isOffSwitch(name)) return true;
    const { source, inProject, outside } = this.context.hookFiles(stop.project);
    const firstLines = [
      ...this.context.candidate.hooks.filter(isCommand).map(({ command }) => command),
      ...(source.match(/^#!.*/gm) ?? []),
    ];
    const hasScript = outside.length > 0 || inProject.some(({ role }) => role === 'script');
    const onlyLaunches = hasScript && firstLines.some((line) => LAUNCHER.test(line)) && !STARTS_PROGRAMS.test(source);
    const file = basename(name);
    const isShell = /^#!.*sh\b/m.test(source);
    return verdict !== 'error' && onlyLaunches && !isShell && LAUNCHER_FILE.test(file) && !this.context.words.has(file);
  }

  /** Runs the hook with no tripwires, and gives those that stood for a file which it then makes itself. */
  private async recheck(touched: Tripwire[], stops: SessionStops, touchedAt: Stop, signal: AbortSignal) {
    const { context } = this;
    if (touched.length === 0) return [];
    const isData = projectDataTest(context, stops);
    const makeProject = () => emptyProject(context, stops, isData);
    return withSession(context, stops, makeProject, async (session) => {
      const own = new Set<Tripwire>();
      for (const stop of new Set([touchedAt, ...stops.slice(0, RECHECKED_STOPS)])) {
        if (own.size === touched.length) break;
        await session.moveTo(stop);
        const calls = await session.callAll(stop, signal);
        // If it fails on a file that the project never had, it fails live too.
        const onlyFails = stop === touchedAt && calls.every(({ result }) => result.verdict === 'error');
        for (const tripwire of touched) {
          const isMade = lstatOf(join(session.project.host, tripwire.name));
          if (isMade || (onlyFails && tripwire.kind === 'guess')) own.add(tripwire);
        }
      }
      return [...own];
    });
  }

  private emptyRepository(): string {
    if (this.repository) return this.repository;
    const cwd = this.context.scratch.folder('repository');
    const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', EMAIL: 'stopscore@example.invalid' };
    const git = (...args: string[]) => spawnSync('git', ['-c', 'user.name=stopscore', ...args], { cwd, env });
    git('init', '--template=', '--initial-branch=main');
    git('commit', '--allow-empty', '--message', 'Start');
    mkdirSync(join(cwd, '.git/info'), { recursive: true });
    // The tripwires must not look like untracked files.
    writeFileSync(join(cwd, '.git/info/exclude'), '*\n');
    this.repository = cwd;
    return cwd;
  }
}
