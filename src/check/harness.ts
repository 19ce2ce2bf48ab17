import { appendFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import type { Environment } from '../hooks/environment';
import { callHttpHook } from '../hooks/http';
import type { CommandHook, HttpHook } from '../hooks/types';
import { findAbsentFiles } from '../replay/absent-files';
import type { RunContext } from '../replay/context';
import { type HookCall, type SessionEnvironment, withSession } from '../replay/session';
import { type Gap, readComplaints } from '../sandbox/gaps';
import { codeIn, scriptText } from '../sandbox/hook-files';
import { findProgram, isWithin, statOf } from '../shared/files';
import type { Stop } from '../shared/history';
import { feedbackLine, finalMessageLine, startOfFinalMessage } from '../transcript/continuation';
import { outputOf } from './findings';
import { ProbeProjects } from './projects';
import type { Attempt, Probe } from './types';

/** What tools write for themselves, whichever hook starts them. */
const TOOL_CACHE =
  /\/(?:\.git\/(?:index|objects)|\.npm|\.cache\/uv|__pycache__|\.pytest_cache|\.ruff_cache|node-compile-cache)(?:\/|$)/;
/** Tells a script that is part of the hook from one of the project's checks. */
const HOOK_CODE = /stop_hook_active|session_id|last_assistant_message|transcript_path|"decision"/;
const PROJECT_MARKER = /\bpackage\.json|not a git repository/;
const SET_UP_TIMEOUT_MS = 10_000;

/** Runs one hook in fresh sessions, and keeps the recorded calls. */
export class Harness {
  readonly attempts: Attempt[] = [];
  /** The files that the hook wrote in those calls. */
  readonly written = new Set<string>();
  /** The text of the hook's command and scripts. */
  readonly source: string;
  /** The same, without comments. */
  readonly code: string;
  /** The real project, if the hook can be given a view of it. */
  readonly todaysProject?: string;
  private readonly projects: ProbeProjects;

  constructor(
    readonly context: RunContext,
    readonly hook: CommandHook | HttpHook,
  ) {
    const { source, inProject } = context.hookFiles(context.candidate.base);
    const unread = inProject.map(({ from }) => scriptText(from)).filter((text) => !source.includes(text));
    this.source = [source, ...unread].join('\n');
    this.code = codeIn(this.source);
    this.projects = new ProbeProjects(context, this.source);
    this.todaysProject = hook.type === 'command' ? this.projects.today : undefined;
  }

  /** Does some work in a session in which the hook has left no state yet. The work may be started more than once. */
  async withSession<T>(probe: Probe, work: (session: ProbeSession) => Promise<T>): Promise<T> {
    const { result, attempts, written } = await withSession(
      this.context,
      [probe.stop],
      () => this.projects.create(probe),
      async (environment) => {
        const session = new ProbeSession(this, probe, environment);
        return { result: await work(session), attempts: session.attempts, written: session.writtenFiles() };
      },
    );
    this.attempts.push(...attempts);
    for (const name of attempts.length > 0 ? written : []) {
      this.written.add(name.replace(probe.stop.sessionId, '<session>'));
    }
    return result;
  }

  /** The programs that the hook looked for and did not find. */
  missingTools(): string[] {
    return [...new Set(this.attempts.flatMap(({ missingTools }) => missingTools))];
  }

  /** The programs that are not installed and that a call complained about. */
  programsNotFound(call: HookCall, { message }: Stop): string[] {
    const output = outputOf(call);
    const named = readComplaints(output, message ?? '', false).programs;
    // A hook may pass on a test's output, in which anything can be "not found".
    const isRun = (name: string) => this.source.split(/[^\w.+-]+/).includes(name);
    const inCrash =
      call.result.verdict === 'error' ? call.missingTools.filter((name) => output.includes(`'${name}'`)) : [];
    return [...named.filter((name) => isRun(name) && !findProgram(name, this.context.env.PATH)), ...inCrash];
  }

  /** The files that the hook looks for at this stop, and that do not exist today. */
  async findAbsentFiles(probe: Probe): Promise<string[]> {
    const { candidate, home } = this.context;
    const names = await findAbsentFiles(this.context, probe.stop, () => this.projects.create(probe));
    return names.filter(
      (name) => !statOf(name.startsWith('~/') ? join(home, name.slice(2)) : resolve(candidate.base, name)),
    );
  }
}

/** One turn of a session, which goes on for as long as the hook blocks. */
export class ProbeSession {
  readonly attempts: Attempt[] = [];

  constructor(
    private readonly harness: Harness,
    readonly probe: Probe,
    private readonly environment: SessionEnvironment,
  ) {}

  /** Ends the transcript just before the stop's message. */
  async endBeforeMessage(): Promise<void> {
    const { stop } = this.probe;
    await this.environment.moveTo(stop, startOfFinalMessage(this.harness.context.transcripts.of(stop)));
  }

  /** Ends the transcript with the stop's message. */
  async endWithMessage(): Promise<void> {
    if (!this.probe.invented) return void (await this.environment.moveTo(this.probe.stop));
    await this.endBeforeMessage();
    appendFileSync(this.environment.hostTranscript, finalMessageLine(this.probe.stop));
  }

  /** Adds a block's feedback to the transcript, and stops again with the same message. */
  sendBack({ result }: Attempt): Promise<Attempt> {
    const { stop } = this.probe;
    appendFileSync(this.environment.hostTranscript, feedbackLine(stop, result.reason ?? '') + finalMessageLine(stop));
    return this.record(true);
  }

  /** A call that counts towards the hook's findings. */
  async record(repeated = false): Promise<Attempt> {
    const started = performance.now();
    const call = await this.call({ stopHookActive: repeated });
    const durationMs = call.process?.durationMs ?? performance.now() - started;
    const attempt = { ...this.applyGap(call), probe: this.probe, durationMs, repeated };
    this.attempts.push(attempt);
    return attempt;
  }

  /** A call that is not recorded. */
  async call(changes: Partial<Stop> = {}, env?: Partial<Environment>): Promise<HookCall> {
    const { hook, context } = this.harness;
    const stop = { ...this.probe.stop, ...changes };
    if (hook.type === 'command') return this.environment.call(hook, stop, { env });
    const { payload } = this.environment.outsideInput(stop);
    const variables = { ...context.candidate.env, ...context.env };
    return { result: await callHttpHook(hook, payload, variables, new AbortController().signal), missingTools: [] };
  }

  /** Adds another final message to the transcript, and calls the hook with it. */
  callWithMessage(message: string | null, env?: Partial<Environment>): Promise<HookCall> {
    appendFileSync(this.environment.hostTranscript, finalMessageLine({ ...this.probe.stop, message }));
    return this.call({ message }, env);
  }

  /** Runs a shell line where the hook runs. */
  async runShell(command: string): Promise<void> {
    const hook = { type: 'command', command, label: command, timeoutMs: SET_UP_TIMEOUT_MS, async: false } as const;
    await this.environment.call(hook, this.probe.stop);
  }

  writtenFiles(): string[] {
    const isHooks = (name: string) => !name.startsWith('~/.claude/projects/') && !TOOL_CACHE.test(name);
    return withoutFolders(this.environment.writtenFiles()).filter(isHooks);
  }

  /** A failure that the sandbox or the chosen project caused is not the hook's fault, so it becomes `skipped`. */
  private applyGap(call: HookCall): HookCall {
    const { harness, probe } = this;
    const isMissingLive = call.gap?.isAlsoLive || harness.programsNotFound(call, probe.stop).length > 0;
    const sandboxGap = isMissingLive ? undefined : call.gap;
    const failed = call.result.verdict === 'error' && call.process?.cutOff !== 'timeout';
    const gap = this.lackedScript(call) ?? (failed ? (sandboxGap ?? this.wrongProject(call)) : undefined);
    if (gap) return { ...call, gap, result: { verdict: 'skipped', reason: gap.cause } };
    // The stand-in lacks files on purpose. A gap that matters shows again in today's project.
    return { ...call, gap: harness.todaysProject && !probe.today ? undefined : sandboxGap };
  }

  /** A script of the hook that today's project has and the stand-in does not. Without it, a shell may exit with 2. */
  private lackedScript(call: HookCall): Gap | undefined {
    const { seen, host } = this.environment.project;
    const names = readComplaints(outputOf(call), this.probe.stop.message ?? '', false)
      .unread.map((word) => resolve(seen, word))
      .flatMap((path) => (isWithin(seen, path) ? relative(seen, path) : []));
    const path = names
      .filter((name) => !this.probe.today && !statOf(join(host, name)))
      .map((name) => join(this.harness.context.candidate.base, name))
      .find((each) => HOOK_CODE.test(scriptText(each)));
    return path ? { cause: `It needs ${path}, which it did not get here.`, fix: `Add --with ${path}` } : undefined;
  }

  /** A hook for all projects, checked in a folder that is not the kind of project that it expects. */
  private wrongProject(call: HookCall): Gap | undefined {
    const { live } = this.environment.project;
    const marker = PROJECT_MARKER.exec(outputOf(call))?.[0].replace('not a git repository', '.git');
    if (!marker || !this.probe.today || this.harness.context.candidate.project || statOf(join(live, marker)))
      return undefined;
    const cause = `${live} has no ${marker}, so the hook was tried only in a stand-in project.`;
    return { cause, fix: 'Run the check in a project that the hook is meant for.' };
  }
}

/** Omits a folder if a file inside it is listed. */
export function withoutFolders(paths: string[]): string[] {
  const folders = new Set(paths.map(dirname));
  return paths.filter((path) => !folders.has(path));
}
