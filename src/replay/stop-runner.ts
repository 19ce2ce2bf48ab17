import type { Fault } from '../hooks/faults';
import { callFunctionHook } from '../hooks/function';
import { callHttpHook } from '../hooks/http';
import { type Hook, type HookResult, isCommand } from '../hooks/types';
import { combine } from '../hooks/verdict';
import type { Room } from '../sandbox/room';
import type { Stage } from '../sandbox/stage';
import type { Stop } from '../shared/history';
import type { Outcome } from '../shared/runs';
import { Conversation } from '../transcript/conversation';
import type { Judges } from './judges';

export interface StopResult extends Outcome {
  fault?: Fault;
}

/** Runs all the hooks of a stop side by side, as the client does. */
export class StopRunner {
  private readonly conversations = new WeakMap<Room, Conversation>();
  /** A run may start again as a gate's, and no model or server is to be asked twice. */
  private readonly asked = new Map<string, HookResult>();

  constructor(
    private readonly stage: Stage,
    private readonly judges?: Judges,
  ) {}

  /** With `programsOnly`, the stop is run just for the state that it leaves behind. */
  async run(room: Room, stop: Stop, signal: AbortSignal, { programsOnly = false } = {}): Promise<StopResult> {
    const place = await room.moveTo(stop);
    if ('skipped' in place) return { verdict: 'skipped', reason: place.skipped };
    const started = performance.now();
    const readings: HookResult[] = [];
    const calls = this.stage.candidate.hooks.map(async (hook, index) => {
      if (isCommand(hook)) readings.push((await room.call(hook, stop, signal)).reading);
      else if (!programsOnly) {
        const key = `${index} ${stop.id}`;
        const reading = this.asked.get(key) ?? (await this.ask(hook, room, stop, signal));
        this.asked.set(key, reading);
        readings.push(reading);
      }
    });
    const { decide } = this.stage.candidate;
    if (decide) readings.push(await callFunctionHook(decide, room.fromOutside(stop).payload));
    // Every hook must have ended before the room can be closed.
    await Promise.allSettled(calls);
    await Promise.all(calls);
    const { verdict, reason, fault } = combine(readings);
    return { verdict, reason, fault, durationMs: performance.now() - started, ...place };
  }

  private async ask(hook: Exclude<Hook, { type: 'command' }>, room: Room, stop: Stop, signal: AbortSignal) {
    const { stage, judges } = this;
    const skip = (reason: string): HookResult => ({ verdict: 'skipped', reason });
    if (hook.type === 'foreign') return skip(`only a live client can run a hook of the type ${hook.name}`);
    const outside = room.fromOutside(stop);
    if (hook.type === 'http') {
      if (!stage.policy.allowNetwork) return skip('an http hook needs the network; pass --allow-network');
      return callHttpHook(hook, outside.payload, { ...stage.candidate.env, ...stage.env }, signal);
    }
    if (!judges) return skip('no model is asked here');
    const reader = this.conversations.get(room) ?? new Conversation();
    this.conversations.set(room, reader);
    return judges.ask(hook, stop, { ...outside, conversation: reader.upTo(stage.transcripts.of(stop)) }, signal);
  }
}
