import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { type Gap, missingProgram } from '../sandbox/gaps';
import type { Stop } from '../shared/history';
import { bySession, type Run } from '../shared/runs';
import { isOffSwitch, readsLikeGate } from '../workspace/gate-detection/hints';
import { findAbsentFiles } from './absent-files';
import type { RunContext } from './context';
import { absentFile } from './find-gap';
import { GateDetector } from './gate-detector';
import type { Judges } from './judges';
import type { ReplayOptions } from './options';
import type { OutcomeWriter, StopResult } from './outcome-writer';
import { canCover, emptyProject, rebuiltProject, type SessionStops } from './project';
import { type SessionEnvironment, withSession } from './session';
import { StopCaller, withGap } from './stop-caller';
import { VerdictsWithoutProject } from './without-project';

/** Models and servers keep no core busy. */
const REMOTE_JOBS = 4;

/** The hook looks at the project, so no verdict from an empty folder may stand. */
class GateFound extends Error {}

/** Which project folder the hook gets at first, and why. With `watch`, a look at the project changes that. */
interface WorkspaceChoice {
  workspace: Run['workspace'];
  reason: string;
  watch?: boolean;
}

export function chooseWorkspace(context: RunContext, asked?: Run['workspace']): WorkspaceChoice {
  const { candidate, projects, namedProjects, canWatch } = context;
  if (asked) return { workspace: asked, reason: 'you asked for it' };
  if (candidate.hooks.some(({ type }) => type === 'agent'))
    return { workspace: 'rebuild', reason: 'an agent reads the project' };
  if (!context.runsPrograms) return { workspace: 'empty', reason: 'the hook gets only text' };
  if (canWatch) return { workspace: 'empty', reason: 'the hook never looked into the project', watch: true };
  const isGate =
    namedProjects.length > 0 || projects.some((project) => readsLikeGate(context.hookFiles(project).source));
  const reason = `this file system does not show what a hook looks at, and its text names ${isGate ? '' : 'no '}project tools`;
  return { workspace: isGate ? 'rebuild' : 'empty', reason };
}

/**
 * Runs a hook at every stop of a run, and stores the outcomes. Sessions run side by side, and the stops of each in order.
 *
 * 1. The hook starts in empty project folders, and is watched.
 * 2. If it looks at the project, the run starts again with the project rebuilt for each stop.
 * 3. Where that is not possible, it gets the verdicts from empty folders if they show that it judges by the message.
 */
export class RunLoop {
  workspaceReason: string;
  readonly lookedFor = new Set<string>();
  private readonly caller: StopCaller;
  private readonly detector: GateDetector;
  private readonly signal: AbortSignal;
  /** The ids of the stops whose project could not be rebuilt. */
  private readonly notRebuilt = new Set<string>();

  constructor(
    private readonly context: RunContext,
    private readonly stops: Stop[],
    private readonly writer: OutcomeWriter,
    private readonly choice: WorkspaceChoice,
    private readonly options: ReplayOptions & { judges?: Judges },
  ) {
    this.caller = new StopCaller(context, options.judges);
    this.detector = new GateDetector(context);
    this.signal = options.signal ?? new AbortController().signal;
    const isResumedGate = choice.watch && writer.run.workspace === 'rebuild';
    this.workspaceReason = isResumedGate ? 'the hook looks into the project' : choice.reason;
  }

  /** Throws `HookBroken`, or the reason of the signal. */
  async run(): Promise<void> {
    const { writer, choice } = this;
    this.reportProgress();
    try {
      if (writer.run.workspace === 'empty') await this.eachSession(this.sessionsLeft(), this.runInEmpty);
    } catch (error) {
      if (!(error instanceof GateFound)) throw error;
      this.workspaceReason = error.message;
      writer.restartAsGate();
      this.reportProgress();
    }
    if (writer.run.workspace === 'rebuild') await this.eachSession(this.sessionsLeft(), this.runInRebuilt);
    if (choice.watch && this.notRebuilt.size > 0) await this.tryWithoutProject();
    writer.assertHookWorks();
    for (const name of [...this.detector.absentSwitches, ...this.caller.missingTools]) this.lookedFor.add(name);
    await this.explainSameVerdicts();
  }

  private readonly runInEmpty = async (stops: SessionStops, signal: AbortSignal): Promise<void> => {
    const { context, detector } = this;
    const makeProject = () => (this.choice.watch ? detector.makeProject(stops) : emptyProject(context, stops));
    const unwatched = this.choice.watch && context.namedProjects.find((project) => !canCover(context, project));
    await withSession(context, stops, makeProject, async (session) => {
      for (const stop of stops) {
        const { result, looks } = await this.runWatched(session, stops, stop, signal);
        if (unwatched && result.verdict !== 'error') throw new GateFound(`it names the project ${unwatched}`);
        if (looks[0]) throw new GateFound(looks[0] === '.' ? 'it lists the project' : `it looks for ${looks[0]}`);
        if (!this.writer.stateful && stop !== stops.at(-1) && session.writtenFiles().length > 0)
          this.writer.noteState();
        this.record(stop, result);
      }
    });
  };

  private readonly runInRebuilt = async (stops: SessionStops, signal: AbortSignal): Promise<void> => {
    const skip = (stop: Stop, reason: string) => {
      // Ctrl-C also reaches the git that rebuilds a project, and that is no reason to skip a stop.
      signal.throwIfAborted();
      this.notRebuilt.add(stop.id);
      this.record(stop, { verdict: 'skipped', reason });
    };
    const makeProject = () => rebuiltProject(this.context, stops);
    const refusal = await withSession(this.context, stops, makeProject, async (session) => {
      for (const stop of stops) {
        signal.throwIfAborted();
        const place = await session.moveTo(stop);
        if ('skipped' in place) skip(stop, place.skipped);
        else this.record(stop, { ...place, ...(await this.caller.call(session, stop, signal, this.isKept(stop))) });
      }
    });
    if (refusal) for (const stop of stops) skip(stop, refusal.skipped);
  };

  private async runWatched(
    session: SessionEnvironment,
    stops: SessionStops,
    stop: Stop,
    signal: AbortSignal,
    isTrial = false,
  ) {
    signal.throwIfAborted();
    const place = await session.moveTo(stop);
    const call = async () => ({
      ...place,
      ...(await this.caller.call(session, stop, signal, isTrial || this.isKept(stop))),
    });
    return this.detector.watch(session, stops, stop, call, signal);
  }

  /** Step 3. The stops stay skipped unless all their verdicts can stand. */
  private async tryWithoutProject(): Promise<void> {
    const { context, writer, notRebuilt } = this;
    const verdicts = new VerdictsWithoutProject(context);
    const sessions = [...bySession(this.stops).values()].filter((stops) => stops.some(({ id }) => notRebuilt.has(id)));
    const others = this.stops.length - sessions.flat().length;
    const runSession = (stops: SessionStops, signal: AbortSignal, isTrial = false) => {
      const makeProject = () => this.detector.makeProject(stops, { asRepository: true });
      return withSession(context, stops, makeProject, async (session) => {
        for (const stop of stops) {
          if (verdicts.isRuledOut) return;
          verdicts.add({ stop, ...(await this.runWatched(session, stops, stop, signal, isTrial)) }, isTrial);
          this.options.observer?.progress?.(others + verdicts.size, this.stops.length);
        }
      });
    };
    await this.eachSession(
      sessions,
      async (stops, signal) => void (verdicts.isRuledOut || (await runSession(stops, signal))),
    );
    for (const stop of verdicts.trials()) if (!verdicts.canStand) await runSession([stop], this.signal, true);
    if (!verdicts.canStand) return;

    for (const [id, result] of verdicts.results()) if (notRebuilt.has(id)) writer.record(id, result);
    for (const name of verdicts.lookedFor) this.lookedFor.add(name);
    if (notRebuilt.size < this.stops.length) return;
    writer.noteEmptyWorkspace();
    this.workspaceReason = 'the project cannot be rebuilt, and the hook judges by the message';
  }

  /** A hook that lacks a program or a file often hides the error, and then gives one verdict at every stop. */
  private async explainSameVerdicts(): Promise<void> {
    const { writer } = this;
    const decided = [...writer.results].filter(([, { verdict }]) => verdict === 'block' || verdict === 'allow');
    const firsts = this.stops.filter(({ stopHookActive }) => !stopHookActive).map(({ id }) => id);
    const verdicts = new Set(firsts.map((id) => (writer.results.get(id) ?? writer.kept.get(id))?.verdict));
    if (decided.length === 0 || (verdicts.has('block') && verdicts.has('allow'))) return;
    const [program] = this.caller.missingTools;
    const gap = program ? missingProgram(program) : verdicts.has('block') ? undefined : await this.findOptInFile();
    for (const [id, result] of decided) if (gap && !result.doubt) writer.record(id, withGap(result, gap));
  }

  private async findOptInFile(): Promise<Gap | undefined> {
    const { context } = this;
    const stop = this.stops.findLast(({ stopHookActive }) => !stopHookActive);
    // More calls must have no effect outside the sandbox.
    const isContained = context.isOffline && context.runsPrograms;
    if (!stop || !isContained || !context.canWatch || this.writer.run.workspace !== 'empty') return undefined;
    const names = await findAbsentFiles(context, stop, undefined, this.signal);
    const name = names.find((each) => !isOffSwitch(each) && context.words.has(basename(each)));
    for (const other of names) if (other !== name) this.lookedFor.add(other);
    return name === undefined ? undefined : absentFile(name);
  }

  /** A hook that keeps state has to run at the finished stops of a session again, to get that state back. */
  private sessionsLeft(): Stop[][] {
    const keepsState = this.writer.stateful || this.writer.run.workspace === 'rebuild';
    return [...bySession(this.stops).values()].map((stops) =>
      keepsState
        ? stops.slice(0, stops.findLastIndex((stop) => !this.isKept(stop)) + 1)
        : stops.filter((stop) => !this.isKept(stop)),
    );
  }

  /** Starts with the longest sessions, so that no long one is left to run alone at the end. */
  private async eachSession(sessions: Stop[][], work: (stops: SessionStops, signal: AbortSignal) => Promise<void>) {
    const queue = sessions
      .filter((stops): stops is SessionStops => stops.length > 0)
      .sort((one, other) => one.length - other.length);
    const { runsPrograms, candidate } = this.context;
    const { jobs = candidate.decide ? 1 : runsPrograms ? availableParallelism() : REMOTE_JOBS } = this.options;
    const failed = new AbortController();
    const workers = Array.from({ length: Math.min(jobs, queue.length) }, async () => {
      const signal = AbortSignal.any([this.signal, failed.signal]);
      for (let stops = queue.pop(); stops && !signal.aborted; stops = queue.pop()) {
        await work(stops, signal).catch((error) => failed.abort(error));
      }
    });
    await Promise.all(workers);
    this.signal.throwIfAborted();
    failed.signal.throwIfAborted();
  }

  private isKept(stop: Stop): boolean {
    return this.writer.kept.has(stop.id);
  }

  private record(stop: Stop, result: StopResult): void {
    this.writer.record(stop.id, result);
    this.reportProgress();
  }

  private reportProgress(): void {
    this.options.observer?.progress?.(this.writer.done, this.stops.length);
  }
}
