import { noteToolResult } from './background';
import { type Anchor, type Chain, STALL } from './chain';
import { judgeFinalRecord, lastMessageOf, type Sequel } from './final-record';
import { FollowUpTally } from './follow-up';
import type { FoundStop } from './found';
import type { Line, LineIndex } from './line-index';
import { emptyTrace } from './live-trace';
import { asFields } from './record';
import { contextOf, describe, observe, observeModel, type SessionState } from './session-state';
import { ToolCalls } from './tool-calls';

/** The latest message, which may yet turn out to end the turn. */
interface OpenMessage {
  /** Missing for the client's note to a silent model, which stands in for the message that never came. */
  id: string | undefined;
  last: Line;
  /** The last line that is the assistant's own. */
  spoken: Line | undefined;
  tools: ToolCalls | undefined;
}

/** Groups the assistant's lines into messages, and finds those after which Stop fired. */
export class Messages {
  readonly stops: FoundStop[] = [];
  /** What live hooks did since the latest message began. */
  trace = emptyTrace();
  /** Set while Claude works on after a block. */
  tally: FollowUpTally | undefined;
  private open: OpenMessage | undefined;
  private deferred: (() => void)[] = [];

  constructor(
    private readonly index: LineIndex,
    private readonly chain: Chain,
    private readonly state: SessionState,
  ) {}

  continues(line: Line): boolean {
    return this.open !== undefined && this.open.id === line.messageId;
  }

  begin(line: Line): void {
    if (this.open?.id === undefined) this.open = undefined;
    // A turn does not start by itself, so a prompt may hide in a damaged line.
    else if (!this.open.tools) this.index.readBetween(this.open.last, line);
    this.close('message');
    if (this.trace.blocks.length > 0 && this.state.stopHookActive) {
      this.tally = new FollowUpTally();
      this.trace.followUp = this.tally.followUp;
    }
    this.trace = emptyTrace();
    this.chain.latest = STALL;
    this.open = { id: line.messageId, last: line, spoken: undefined, tools: undefined };
  }

  beginSilence(line: Line): void {
    this.open = { id: undefined, last: line, spoken: undefined, tools: undefined };
  }

  /** Adds speech, a call or a result. A result may be written just before its call. */
  add(line: Line): void {
    const message = this.open;
    if (!message) return;
    // A result with no call before it: the call may share a line with text.
    if (line.kind === 'result' && !message.tools) this.index.read(message.last);
    message.last = line;
    if (line.kind !== 'speech') {
      message.tools ??= new ToolCalls(this.index);
      message.tools.add(line);
    } else if (!message.tools) this.runDeferred();
    if (line.kind === 'result') return;
    message.spoken = line;
    this.tally?.addAssistantRecord(this.index.read(line));
  }

  /** Holds a change back until the open message is dealt with: a stop sees the state as it was at its own line. */
  defer(change: () => void): void {
    if (this.open) this.deferred.push(change);
    else change();
  }

  close(sequel: Sequel): void {
    const message = this.open;
    this.open = undefined;
    for (const { call, result } of message?.tools?.finished(this.tally ? 'all' : this.state) ?? []) {
      noteToolResult(this.state, call, asFields(result));
      this.tally?.addSuccessfulCall(call, asFields(result));
    }
    if (message && !(message.tools && sequel === 'message')) this.judge(message, sequel);
    this.runDeferred();
  }

  private judge({ last, spoken, tools }: OpenMessage, sequel: Sequel): void {
    if (spoken) observeModel(this.state, this.index.read(spoken));
    const record = this.index.read(last);
    const afterTools = record.toolEndsTurn === true ? 'stop' : STALL;
    const verdict = tools ? afterTools : judgeFinalRecord(record, sequel);
    if (verdict === 'filler') this.chain.add(last);
    else this.chain.add(last, verdict === 'stop' ? this.addStop(last) : verdict);
  }

  private addStop(line: Line): Anchor {
    const record = this.index.read(line);
    observe(this.state, record);
    const stop = Object.assign(describe(this.state, record, line), {
      message: lastMessageOf(record),
      stopHookActive: this.state.stopHookActive,
      context: contextOf(this.state, record),
      trace: this.trace,
    });
    this.stops.push(stop);
    this.tally = undefined;
    return { follows: 'stop', stopId: stop.id };
  }

  private runDeferred(): void {
    if (this.deferred.length === 0) return;
    for (const change of this.deferred) change();
    this.deferred = [];
  }
}
