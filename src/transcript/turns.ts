import { noteCronFired, noteExit, noteNotification } from './background';
import { type Anchor, Chain, INTERRUPT, STALL } from './chain';
import { isSilenceNudge } from './final-record';
import type { FoundPrompt } from './found';
import type { Line, LineIndex } from './line-index';
import { isRewake, traceAttachment, traceFeedback, traceSystemRecord } from './live-trace';
import { Messages } from './messages';
import { asFields, asText, type Fields, timeOf } from './record';
import { copyState, describe, observe, type SessionState } from './session-state';
import { readQueuedCommand, readUserRecord } from './user-record';

const QUEUED: Anchor = { follows: 'queued' };

/** Follows the turns of a conversation line by line, from one offset to the end of the index. */
export class Turns {
  readonly chain: Chain;
  readonly messages: Messages;
  readonly prompts: FoundPrompt[] = [];
  /** The last line from which a later reading would find all that follows, and the state there. */
  checkpoint: { line: Line; state: SessionState } | undefined;

  private readonly state: SessionState;
  /** Prompts whose anchor has to wait until the whole chain is known. */
  private readonly unanchored = new Map<FoundPrompt, Line>();
  /** A slash command, which is a prompt if the model gets to answer it. */
  private command: { line: Line; text: string } | undefined;

  constructor(
    private readonly index: LineIndex,
    from: { offset: number; state: SessionState },
  ) {
    this.state = copyState(from.state);
    this.chain = new Chain(index);
    this.messages = new Messages(index, this.chain, this.state);
    for (const line of index.lines) if (line.start >= from.offset) this.take(line);
    this.messages.close('nothing');
    this.chain.complete();
    for (const [prompt, line] of this.unanchored) prompt.anchor = this.chain.above(line);
  }

  private take(line: Line): void {
    if (line.kind === 'link' || line.kind === 'noise') return;
    if (line.kind === 'event') this.takeEvent(line, this.index.read(line));
    else if (line.kind === 'queue') this.messages.defer(() => this.takeQueueEntry(line));
    else {
      if (line.kind !== 'result' && !this.messages.continues(line)) this.beginMessage(line);
      this.messages.add(line);
    }
  }

  private beginMessage(line: Line): void {
    if (this.command) this.addPrompt(this.command.line, this.command.text);
    this.command = undefined;
    this.messages.begin(line);
    const opensItsLine = this.index.lines[line.at - 1]?.start !== line.start;
    if (opensItsLine && !this.messages.tally) this.checkpoint = { line, state: copyState(this.state) };
  }

  private takeEvent(line: Line, record: Fields): void {
    if (record.type === 'user') this.takeUserRecord(line, record);
    else if (record.type === 'attachment') this.takeAttachment(line, record);
    else if (record.type === 'system') this.takeSystemRecord(line, record);
    else this.messages.defer(() => observe(this.state, record));
  }

  private takeUserRecord(line: Line, record: Fields): void {
    const { role, text } = readUserRecord(record);
    if (role === 'aside') {
      this.chain.add(line);
      this.messages.defer(() => noteNotification(this.state, text));
      return;
    }
    this.messages.close(role);
    observe(this.state, record);
    this.command = role === 'command' ? { line, text } : undefined;

    if (role === 'retry') {
      this.chain.add(line, STALL);
      if (isSilenceNudge(text)) this.messages.beginSilence(line);
      return;
    }
    const blocked = role === 'feedback' || (role === 'machine' && isRewake(text));
    this.state.stopHookActive = blocked;
    this.messages.tally = undefined;
    if (blocked) traceFeedback(this.messages.trace, text, this.timeSinceStop(record));
    if (text === '/exit') noteExit(this.state);

    if (role === 'typed') this.addPrompt(line, text);
    else if (role === 'command' || role === 'local') this.chain.add(line);
    else this.chain.add(line, role === 'machine' ? STALL : INTERRUPT);
    if (role === 'machine') noteNotification(this.state, text);
  }

  private timeSinceStop(record: Fields): number {
    return (timeOf(record) ?? 0) - (this.messages.stops.at(-1)?.time ?? Infinity);
  }

  private addPrompt(line: Line, text: string): void {
    const record = this.index.read(line);
    const prompt = this.keepPrompt(line, text);
    if (record.promptSource !== 'queued') this.unanchored.set(prompt, line);
    // A prompt right below another: the first was cancelled before any output.
    this.chain.add(line, INTERRUPT);
  }

  private keepPrompt(line: Line, text: string): FoundPrompt {
    const prompt = Object.assign(describe(this.state, this.index.read(line), line), { text, anchor: QUEUED });
    this.prompts.push(prompt);
    return prompt;
  }

  private takeAttachment(line: Line, record: Fields): void {
    const attachment = asFields(record.attachment);
    this.chain.add(line);
    traceAttachment(this.messages.trace, attachment, () => this.index.read(this.index.lines[line.at - 1] ?? line));
    this.messages.defer(() => {
      const { state } = this;
      const { type, hookEvent } = attachment;
      if (type === 'queued_command') this.takeQueuedCommand(line, record);
      else if (type === 'hook_additional_context' && hookEvent === 'Stop') state.stopHookActive = true;
      else if (type === 'plan_mode_exit' && state.permissionMode === 'plan') state.permissionMode = 'default';
    });
  }

  private takeQueuedCommand(line: Line, record: Fields): void {
    const { role, text } = readQueuedCommand(record);
    observe(this.state, record);
    if (role === 'typed') this.keepPrompt(line, text);
    else noteNotification(this.state, text);
  }

  private takeQueueEntry(line: Line): void {
    if (this.state.backgroundTasks.length === 0) return;
    noteNotification(this.state, asText(this.index.read(line).content) ?? '');
  }

  private takeSystemRecord(line: Line, record: Fields): void {
    const { trace, stops } = this.messages;
    const overridden = trace.overridden;
    traceSystemRecord(trace, record);
    if (record.subtype === 'local_command') this.command = undefined;
    // The turn ended despite the feedback above, so what the person types next answers the stop after all.
    const ended = record.preventedContinuation === true || trace.overridden !== overridden;
    this.messages.defer(() => {
      const stop = stops.at(-1);
      if (ended && stop?.trace === trace) this.chain.add(line, { follows: 'stop', stopId: stop.id });
      else if (record.subtype === 'compact_boundary') this.chain.addCompaction(line);
      else this.chain.add(line);
      if (record.subtype === 'scheduled_task_fire') noteCronFired(this.state, record.taskId);
    });
  }
}
