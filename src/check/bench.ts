import { appendFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { callHttpHook } from '../hooks/http';
import type { CommandHook, HttpHook, Reading } from '../hooks/types';
import { copyTree } from '../sandbox/copy';
import { type Layout, layOut } from '../sandbox/layout';
import { emptyProject } from '../sandbox/project-folder';
import { type Call, Room } from '../sandbox/room';
import type { Stage } from '../sandbox/stage';
import { feedbackLine, finalMessageLine, startOfFinalMessage } from '../transcript/continuation';
import { excuseFor } from './excuses';
import { makeStandIn, withTodaysFiles } from './projects';
import type { Attempt, Probe } from './types';

/** What tools write for themselves, whichever hook starts them. */
const TOOL_CACHE =
  /\/(?:\.git\/(?:index|objects)|\.npm|__pycache__|\.pytest_cache|\.ruff_cache|node-compile-cache)(?:\/|$)/;

/** Where one hook is tried. It keeps a record of every call. */
export class Bench {
  readonly attempts: Attempt[] = [];
  readonly written = new Set<string>();
  private readonly standIn: string;

  /** `source` is the text of the hook's command and scripts. */
  constructor(
    readonly stage: Stage,
    readonly hook: CommandHook | HttpHook,
    readonly source: string,
  ) {
    this.standIn = makeStandIn(stage.scratch.folder('stand-in'), source);
  }

  /** Works in a room of its own, in which the hook has left no state yet. */
  async visit<T>(probe: Probe, work: (visit: Visit) => Promise<T>): Promise<T> {
    const { stage } = this;
    const scratch = stage.scratch.folder('session');
    const empty = emptyProject(stage, join(scratch, 'project'), probe.stop.project, [probe.stop]);
    if (!probe.today) copyTree(this.standIn, empty.host);
    const project = probe.today ? withTodaysFiles(stage, empty) : empty;
    const layout = layOut(stage, scratch, probe.stop, project);
    const room = new Room(stage, scratch, project, layout);
    const visit = new Visit(this, probe, room, layout);
    try {
      return await work(visit);
    } finally {
      for (const name of visit.writtenFiles()) this.written.add(name.replace(probe.stop.sessionId, '<session>'));
      await room.close();
    }
  }
}

/** One turn of a session, which a hook may draw out. */
export class Visit {
  constructor(
    private readonly bench: Bench,
    readonly probe: Probe,
    private readonly room: Room,
    private readonly layout: Layout,
  ) {}

  /** Ends the transcript just before the stop's message. */
  async lag(): Promise<void> {
    const { stop } = this.probe;
    await this.room.moveTo(stop, startOfFinalMessage(this.bench.stage.transcripts.of(stop)));
  }

  /** Ends the transcript with the stop's message. */
  async catchUp(): Promise<void> {
    if (!this.probe.invented) return void (await this.room.moveTo(this.probe.stop));
    await this.lag();
    appendFileSync(this.layout.hostTranscript, finalMessageLine(this.probe.stop));
  }

  /** Claude hears a block, and stops again with the same words. */
  sendBack({ reading }: Attempt): Promise<Attempt> {
    const { stop } = this.probe;
    appendFileSync(this.layout.hostTranscript, feedbackLine(stop, reading.reason ?? '') + finalMessageLine(stop));
    return this.record(true);
  }

  /** A call that counts towards the hook's findings. */
  async record(repeated = false): Promise<Attempt> {
    const started = performance.now();
    const call = await this.call(repeated);
    const durationMs = call.result?.durationMs ?? performance.now() - started;
    const excuse = excuseFor(call, this.bench.stage, this.room.project, this.layout);
    const reading: Reading = excuse ? { verdict: 'skipped', reason: excuse.cause } : call.reading;
    const attempt = { ...call, reading, probe: this.probe, durationMs, repeated, excuse };
    this.bench.attempts.push(attempt);
    return attempt;
  }

  async call(stopHookActive = false): Promise<Call> {
    const { hook, stage } = this.bench;
    const stop = { ...this.probe.stop, stopHookActive };
    if (hook.type === 'command') return this.room.call(hook, stop);
    const { payload } = this.room.fromOutside(stop);
    const env = { ...stage.candidate.env, ...stage.env };
    return { reading: await callHttpHook(hook, payload, env, new AbortController().signal) };
  }

  writtenFiles(): string[] {
    const isOwn = (name: string) => !name.startsWith('~/.claude/projects/') && !TOOL_CACHE.test(name);
    return withoutFolders(this.room.writtenFiles()).filter(isOwn);
  }
}

/** A folder goes without saying once a file in it is named. */
export function withoutFolders(paths: string[]): string[] {
  const folders = new Set(paths.map(dirname));
  return paths.filter((path) => !folders.has(path));
}
