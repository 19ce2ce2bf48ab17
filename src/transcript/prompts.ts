import { crc32 } from 'node:zlib';
import { addEvidence } from './attendance';
import { type Anchor, type Chain, INTERRUPT, parentOf, QUEUED } from './chain';
import type { Line, LineReader } from './lines';
import { isFiller } from './message';
import type { FoundPrompt, FoundStop } from './read-transcript';
import { asNumber, asText, type Fields, timeOf } from './record';
import { describe, type SessionState } from './session-state';

/** A prompt whose parents are followed at the end of the turn, since a parent may be written after its child. */
interface PossibleReply {
  prompt: FoundPrompt;
  parent: string | undefined;
  byFileOrder: Anchor;
  /** When it was typed, if it waited in the queue. */
  queuedAt: number | undefined;
}

/** Collects the prompts of one turn, and works out which of them answer a stop. */
export class Prompts {
  readonly found: FoundPrompt[] = [];
  /** When the latest message and its hooks were over. */
  idleSince: number | undefined;
  private readonly possibleReplies: PossibleReply[] = [];
  private readonly enqueued: Fields[] = [];
  /** A slash command, which is a prompt if the model gets to answer it. */
  private command: { line: Line; text: string } | undefined;

  constructor(
    private readonly lines: LineReader,
    private readonly chain: Chain,
    private readonly state: SessionState,
  ) {}

  /** Adds a prompt that starts a turn. */
  add(line: Line, text: string): void {
    const { state, chain, idleSince } = this;
    const record = this.lines.record(line);
    const prompt = this.addMidTurn(line, text);
    const queuedAt = record.promptSource === 'queued' ? this.timeOfTyping(record, text) : undefined;
    this.possibleReplies.push({ prompt, parent: parentOf(record), byFileOrder: chain.latest, queuedAt });
    if (prompt.headless) {
      // A program also waits before it tries again after an error.
      const isReaction = idleSince !== undefined && chain.latest.follows !== 'error';
      state.attendance = addEvidence(state.attendance, record, text, isReaction ? state.time - idleSince : undefined);
    }
    this.idleSince = undefined;
    // If another prompt comes right below this one, this one was cancelled before any output.
    chain.decide(prompt.id, INTERRUPT);
  }

  /** Adds a prompt that Claude got while it worked, and that therefore answers nothing. */
  addMidTurn(line: Line, text: string): FoundPrompt {
    const prompt = Object.assign(describe(this.state, this.lines.record(line), line.end), { text, anchor: QUEUED });
    // Some releases give a queued prompt no uuid. This id is the same in every copy of the session.
    prompt.id ||= `queued-${prompt.time}-${crc32(text).toString(16)}`;
    this.found.push(prompt);
    return prompt;
  }

  noteEnqueued(record: Fields): void {
    this.enqueued.push(record);
  }

  noteCommand(line: Line, text: string): void {
    this.command = { line, text };
  }

  /** Output shows that the client handled the command itself. Only `/plan TEXT` prints and still goes to the model. */
  noteCommandOutput(): void {
    if (!this.isPlanWaiting) this.dropCommand();
  }

  dropCommand(): void {
    this.command = undefined;
  }

  /** Call this with the first line of each message. */
  acceptCommand(answer: Line): void {
    if (this.command && !isFiller(this.lines.record(answer))) {
      if (this.isPlanWaiting) this.state.permissionMode = 'plan';
      this.add(this.command.line, this.command.text);
    }
    this.dropCommand();
  }

  /** Whether a prompt has an ancestor that is not in the chain. */
  get hasUnknownParent(): boolean {
    return this.possibleReplies.some(({ parent }) => typeof this.chain.follow(parent) === 'string');
  }

  /** Sets what each prompt follows, once the whole turn has been read. */
  anchor(stops: FoundStop[]): void {
    for (const { prompt, parent, byFileOrder, queuedAt } of this.possibleReplies) {
      const found = this.chain.follow(parent);
      const anchor = typeof found === 'string' ? this.chain.assume(found, byFileOrder) : found;
      // A prompt that was queued while a slow hook ran answers the stop. One queued before the stop does not.
      const isReaction =
        queuedAt === undefined || stops.some(({ id, time }) => id === anchor.stopId && time < queuedAt);
      prompt.anchor = isReaction ? anchor : QUEUED;
    }
  }

  private get isPlanWaiting(): boolean {
    return this.command?.text.startsWith('/plan ') === true;
  }

  /** The record of a queued prompt has the time at which it left the queue. */
  private timeOfTyping(record: Fields, text: string): number {
    const entry = this.enqueued.findLast(({ content }) => content === undefined || asText(content)?.includes(text));
    return asNumber(record.sentAtMs) ?? (entry && timeOf(entry)) ?? 0;
  }
}
