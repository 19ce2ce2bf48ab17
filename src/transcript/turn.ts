import {
  afterEvent,
  afterNotifications,
  afterToolCall,
  type BackgroundWork,
  isWakeupFire,
  NO_WORK,
} from './background';
import { type Anchor, type Chain, INTERRUPT, parentOf, STALL, START } from './chain';
import type { Damage, Line, LineReader, Position } from './lines';
import { emptyTrace, FollowUpCounter, isRewake, traceAttachment, traceFeedback, traceSystemRecord } from './live-trace';
import { lastTextOf, Message, type NextRecord } from './message';
import { Prompts } from './prompts';
import type { FoundPrompt, FoundStop } from './read-transcript';
import { asFields, asText, type Fields, timeOf } from './record';
import { contextOf, describe, observe, observeModel, type SessionState } from './session-state';
import { readQueuedCommand, readUserRecord } from './user-record';

/** Claude's work on one prompt, and all that follows until Claude starts on the next. So it holds a stop and its reply. */
export interface Turn {
  stops: FoundStop[];
  prompts: FoundPrompt[];
  damage: Damage[];
  /** The state at its end. */
  state: SessionState;
  /** Where the next turn starts. Missing for the last turn of the file, which may still grow. */
  next: Position | undefined;
  /** A prompt named a parent that has not been read. */
  hasUnknownParent: boolean;
}

/** A stop as it would be if the open message is the last. Later records must not change what its hook saw. */
interface PossibleStop {
  stop: FoundStop;
  /** The records after the stop refer to this object, which is filled in when the message is closed. */
  anchor: Anchor;
}

/** The state machine that finds the stops and prompts of one turn. It sees each line once, in file order. */
export class TurnReader {
  private readonly stops: FoundStop[] = [];
  private readonly prompts: Prompts;
  private message: Message | undefined;
  private possibleStop: PossibleStop | undefined;
  /** What live hooks did since the latest message began. */
  private trace = emptyTrace();
  /** Set while Claude works on after a block. */
  private followUp: FollowUpCounter | undefined;
  private previous: Line | undefined;
  /** The lines that were not parsed since the latest message. A damaged one may hide a stop or a prompt. */
  private skipped: Line[] = [];

  constructor(
    private readonly lines: LineReader,
    private readonly chain: Chain,
    private readonly state: SessionState,
    /** The background work that was running when `/clear` began this file. */
    private readonly workBeforeClear: (time: number) => BackgroundWork,
  ) {
    this.prompts = new Prompts(lines, chain, state);
  }

  /** The result is of no use if `lines.misread` is set afterwards. */
  read(): Turn {
    const { lines, prompts, stops, state } = this;
    let line = lines.next();
    for (; line && !lines.misread && !this.startsNextTurn(line); line = lines.next()) {
      if (line.kind === 'event') this.takeEvent(line, lines.record(line));
      else if (line.kind === 'link' || line.kind === 'noise') this.skip(line);
      else this.takeMessageLine(line);
      this.previous = line;
    }
    if (line) prompts.acceptCommand(line);
    this.closeMessage('nothing');

    const { hasUnknownParent } = prompts;
    if (hasUnknownParent) lines.verify(this.skipped);
    if (!lines.misread) prompts.anchor(stops);
    const next = line && { offset: line.start, line: line.number };
    const damage = next ? lines.damage.filter((each) => each.line < next.line) : lines.damage;
    return { stops, prompts: prompts.found, damage, state, next, hasUnknownParent };
  }

  /** A turn goes on after a hook blocks. It cannot start in the middle of a line that holds several records. */
  private startsNextTurn(line: Line): boolean {
    if (this.message || line.messageId === undefined || this.state.stopHookActive) return false;
    return this.previous !== undefined && this.previous.start !== line.start;
  }

  private takeMessageLine(line: Line): void {
    if (line.kind !== 'result' && !this.message?.includes(line)) this.openMessage(line);
    const { message, state, followUp } = this;
    if (!message) return;
    message.add(line);
    this.possibleStop = undefined;
    this.chain.latest = STALL;
    if (this.skipped.length > 0) this.skipped = [];

    if (line.tools) for (const tool of line.tools) if (tool === 'AskUserQuestion') state.askCalls++;
    if (line.kind !== 'result') followUp?.addAssistantRecord(this.lines.record(line));
    if (message.hasFinishedCalls) this.applyFinishedCalls(message);
  }

  private applyFinishedCalls(message: Message): void {
    const { state, followUp } = this;
    for (const finished of message.takeFinishedCalls(followUp ? 'all' : state.background)) {
      state.background = afterToolCall(state.background, finished);
      followUp?.addSuccessfulCall(finished.call, finished.result);
    }
  }

  private openMessage(line: Line): void {
    this.prompts.acceptCommand(line);
    // The model answered the client's request to try again, so Stop did not fire on that request.
    if (this.message?.last.kind === 'event') this.message = undefined;
    // Claude does not start by itself, so a prompt may be hidden in a damaged line.
    if (this.message && !this.message.usesTools) this.lines.verify(this.skipped);
    this.closeMessage('message');
    if (this.trace.blocks.length > 0 && this.state.stopHookActive) {
      this.followUp = new FollowUpCounter();
      this.trace.followUp = this.followUp.followUp;
    }
    this.trace = emptyTrace();
    this.message = new Message(this.lines, line);
  }

  /** Called before any record that could change the state, while a message that may be the last is open. */
  private prepareStop(message: Message): PossibleStop {
    if (this.possibleStop) return this.possibleStop;
    const { state, lines } = this;
    const record = lines.record(message.last);
    if (message.lastOwn.kind !== 'event') observeModel(state, lines.record(message.lastOwn));
    observe(state, record);
    const stop = Object.assign(describe(state, record, message.last.end), {
      message: lastTextOf(record),
      stopHookActive: state.stopHookActive,
      askCalls: state.askCalls,
      context: contextOf(state, record),
      trace: this.trace,
    });
    this.possibleStop = { stop, anchor: { follows: 'stall', stopId: undefined } };
    this.chain.decide(stop.id, this.possibleStop.anchor);
    this.prompts.idleSince = state.time;
    return this.possibleStop;
  }

  private closeMessage(next: NextRecord): void {
    const { message } = this;
    if (!message) return;
    message.verifyCalls();
    this.applyFinishedCalls(message);
    if (!(message.usesTools && next === 'message')) {
      const { stop, anchor } = this.prepareStop(message);
      const outcome = message.outcome(next);
      if (outcome === 'stop') this.addStop(stop, anchor);
      else if (outcome === 'filler') this.chain.pass(this.lines.record(message.last));
      else anchor.follows = outcome.follows;
    }
    this.message = undefined;
    this.possibleStop = undefined;
  }

  private addStop(stop: FoundStop, anchor: Anchor): void {
    anchor.follows = 'stop';
    anchor.stopId = stop.id;
    this.stops.push(stop);
    this.state.askCalls = 0;
    this.followUp = undefined;
  }

  private skip(line: Line): void {
    this.skipped.push(line);
    // Records from the middle of Claude's work stay out of the chain. If a prompt names one, file order decides.
    if (line.kind === 'noise' || (this.message && !this.message.endsInText)) return;
    this.chain.pass(this.lines.ids(line));
    // The release is worth knowing even where no record is of a known type.
    this.state.version ??= asText(this.lines.record(line).version);
  }

  private takeEvent(line: Line, record: Fields): void {
    const { state } = this;
    if (this.message?.endsInText) this.prepareStop(this.message);
    if (record.type === 'user') {
      this.takeUserRecord(line, record);
      return;
    }
    state.background = afterEvent(state.background, record);
    if (record.type === 'system') this.takeSystemRecord(record);
    else if (record.type === 'attachment') this.takeAttachment(line, record);
    else if (record.operation === 'enqueue') this.prompts.noteEnqueued(record);
    else if (record.type === 'permission-mode' || record.type === 'agent-setting') observe(state, record);
  }

  private takeUserRecord(line: Line, record: Fields): void {
    const { state, chain, prompts } = this;
    const { role, text } = readUserRecord(record);
    if (role === 'aside' || role === 'machine') state.background = afterNotifications(state.background, text);
    if (role === 'aside') {
      chain.pass(record);
      return;
    }
    this.closeMessage(role);
    observe(state, record);
    if (role === 'command') prompts.noteCommand(line, text);
    else if (role === 'local') prompts.noteCommandOutput();
    else prompts.dropCommand();

    if (role === 'retry') {
      chain.decide(record.uuid, STALL);
      // If the model says nothing a second time, Stop fires with this record as the last.
      if (text.includes('no visible output')) this.message = new Message(this.lines, line);
      return;
    }
    state.stopHookActive = role === 'feedback' || (role === 'machine' && isRewake(text));
    this.followUp = undefined;
    if (state.stopHookActive) traceFeedback(this.trace, text, state.time - (this.stops.at(-1)?.time ?? Infinity));
    if (text === '/exit') state.background = NO_WORK;
    if (text === '/clear' && chain.latest === START) state.background = this.workBeforeClear(state.time);

    if (role === 'typed') prompts.add(line, text);
    else if (role === 'command' || role === 'local') chain.pass(record);
    else chain.decide(record.uuid, role === 'machine' ? STALL : INTERRUPT);
  }

  private takeAttachment(line: Line, record: Fields): void {
    const { state } = this;
    const attachment = asFields(record.attachment);
    this.chain.pass(record);
    traceAttachment(this.trace, attachment, () => this.lines.record(this.previous ?? line));
    if (attachment.type === 'queued_command') {
      const { role, text } = readQueuedCommand(record);
      observe(state, record);
      if (role === 'typed') this.prompts.addMidTurn(line, text);
      else state.background = afterNotifications(state.background, text);
    } else if (attachment.type === 'hook_additional_context' && attachment.hookEvent === 'Stop') {
      this.closeMessage('feedback');
      state.stopHookActive = true;
    } else if (attachment.type === 'plan_mode') state.permissionMode = 'plan';
    else if (attachment.type === 'plan_mode_exit' && state.permissionMode === 'plan') state.permissionMode = 'default';
  }

  private takeSystemRecord(record: Fields): void {
    const { trace, chain, prompts } = this;
    const wasOverridden = trace.overridden;
    traceSystemRecord(trace, record);
    if (record.subtype === 'local_command') prompts.noteCommandOutput();
    if (record.subtype === 'stop_hook_summary') prompts.idleSince = timeOf(record) ?? prompts.idleSince;
    if (isWakeupFire(record)) this.nameWakeup(asText(record.taskId));

    // If the turn ended despite a hook's feedback, what the person types next answers the stop after all.
    const ended = record.preventedContinuation === true || trace.overridden !== wasOverridden;
    const stop = this.stops.at(-1);
    if (ended && stop?.trace === trace) chain.decide(record.uuid, { follows: 'stop', stopId: stop.id });
    else if (this.goesByFileOrder(record)) chain.decide(record.uuid, chain.latest);
    else chain.pass(record);
  }

  /** The client at times gives these records a parent from earlier in the turn, or none. */
  private goesByFileOrder(record: Fields): boolean {
    const { subtype } = record;
    if (subtype === 'stop_hook_summary' || subtype === 'turn_duration') return this.possibleStop !== undefined;
    return subtype === 'api_error' || (subtype === 'compact_boundary' && !parentOf(record));
  }

  /** The id of a wake-up is first written when it fires. The stop that waited for it gets it now. */
  private nameWakeup(id: string | undefined): void {
    const context = (this.possibleStop?.stop ?? this.stops.at(-1))?.context;
    if (context && id) context.sessionCrons = context.sessionCrons.map((cron) => (cron.loop ? { ...cron, id } : cron));
  }
}
