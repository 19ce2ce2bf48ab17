import { callFunctionHook } from '../hooks/function';
import { callHttpHook } from '../hooks/http';
import { type CommandHook, type Hook, type HookResult, isCommand } from '../hooks/types';
import { combine } from '../hooks/verdict';
import type { Gap } from '../sandbox/gaps';
import { getOrAdd } from '../shared/collections';
import type { Stop } from '../shared/history';
import { Conversation } from '../transcript/conversation';
import type { RunContext } from './context';
import type { Judges } from './judges';
import type { StopResult } from './outcome-writer';
import type { SessionEnvironment } from './session';

/** Calls all the hooks of a stop side by side, as the client does, and combines what they say. */
export class StopCaller {
  /** The programs that a hook looked for in vain, without complaining. */
  readonly missingTools = new Set<string>();
  private readonly conversations = new WeakMap<SessionEnvironment, Conversation>();
  /** A stop may be run again, but no model or server is to be asked twice. */
  private readonly answers = new Map<string, HookResult>();

  constructor(
    private readonly context: RunContext,
    private readonly judges?: Judges,
  ) {}

  /** With `programsOnly`, no model, server or function is asked. */
  async call(session: SessionEnvironment, stop: Stop, signal: AbortSignal, programsOnly = false): Promise<StopResult> {
    const { hooks, decide } = this.context.candidate;
    const started = performance.now();
    const results: HookResult[] = [];
    const gaps: Gap[] = [];
    const callProgram = async (hook: CommandHook) => {
      const { result, gap, missingTools } = await session.call(hook, stop, { signal });
      for (const name of missingTools) this.missingTools.add(name);
      if (gap) gaps.push(gap);
      return result;
    };
    const calls = hooks.map(async (hook, index) => {
      if (isCommand(hook)) return void results.push(await callProgram(hook));
      if (programsOnly) return;
      const key = `${index} ${stop.id}`;
      const answer = this.answers.get(key) ?? (await this.ask(hook, session, stop, signal));
      this.answers.set(key, answer);
      results.push({ ...answer, reason: answer.reason && this.context.mask.apply(answer.reason) });
    });
    // Every hook must have ended before the session can be closed.
    await Promise.allSettled(calls);
    await Promise.all(calls);
    if (decide && !programsOnly) results.push(await callFunctionHook(decide, session.outsideInput(stop).payload));
    const { verdict, reason, fault } = combine(results);
    const result = { verdict, reason, fault, durationMs: performance.now() - started };
    return gaps[0] ? withGap(result, gaps[0]) : result;
  }

  private async ask(hook: Exclude<Hook, CommandHook>, session: SessionEnvironment, stop: Stop, signal: AbortSignal) {
    const { context, judges } = this;
    const skip = (reason: string): HookResult => ({ verdict: 'skipped', reason });
    if (hook.type === 'foreign') return skip(`only a live client can run a hook of the type ${hook.name}`);
    const input = session.outsideInput(stop);
    if (hook.type === 'http') {
      if (!context.allowNetwork) return skip('an http hook needs the network; pass --allow-network');
      return callHttpHook(hook, input.payload, { ...context.candidate.env, ...context.env }, signal);
    }
    if (!judges) return skip('no model is asked here');
    const reader = getOrAdd(this.conversations, session, () => new Conversation());
    return judges.ask(hook, stop, { ...input, conversation: reader.upTo(context.transcripts.of(stop)) }, signal);
  }
}

/** A verdict becomes doubtful. An error gets the likely cause before its own words. */
export function withGap(result: StopResult, { cause, fix }: Gap): StopResult {
  if (result.verdict === 'error') return { ...result, reason: `${cause} ${fix}\n${result.reason}`, fault: undefined };
  return result.verdict === 'skipped' ? result : { ...result, fidelity: 'doubtful', doubt: `${cause} ${fix}` };
}
