import { type BackgroundWork, type FinishedCall, relevantResults } from './background';
import { type Anchor, ERROR, INTERRUPT, STALL } from './chain';
import type { Line, LineReader } from './lines';
import { asFields, asText, blocksOf, type Fields } from './record';
import type { UserRole } from './user-record';

/** What comes after a message: a user record, another message, or so far nothing. */
export type NextRecord = UserRole | 'message' | 'nothing';

/** The lines of one assistant message and the results of its tool calls. Most are never parsed. */
export class Message {
  /** The latest line, and the latest that is the assistant's own. */
  last: Line;
  lastOwn: Line;
  private readonly ownLines: Line[] = [];
  /** The name of each tool, once. */
  private readonly tools: string[] = [];
  private callCount = 0;
  private resultCount = 0;
  /** The results whose calls have not been looked at yet. */
  private readonly newResults: Line[] = [];

  constructor(
    private readonly lines: LineReader,
    first: Line,
  ) {
    this.last = first;
    this.lastOwn = first;
  }

  get usesTools(): boolean {
    return this.callCount + this.resultCount > 0;
  }

  /** Only the first block of a line is skimmed, so a result without a call suggests that a line holds several. */
  verifyCalls(): void {
    if (this.resultCount > this.callCount) this.lines.verify(this.ownLines);
  }

  includes(line: Line): boolean {
    return line.messageId === this.lastOwn.messageId;
  }

  add(line: Line): void {
    this.last = line;
    if (line.kind === 'result') {
      this.resultCount++;
      this.newResults.push(line);
      return;
    }
    this.lastOwn = line;
    this.ownLines.push(line);
    if (!line.tools) return;
    this.callCount += line.tools.length;
    for (const tool of line.tools) if (!this.tools.includes(tool)) this.tools.push(tool);
  }

  /** False while a result waits for its call, which is at times written after it. */
  get hasFinishedCalls(): boolean {
    return this.newResults.length > 0 && this.resultCount <= this.callCount;
  }

  /** The calls that succeeded since this was last asked: all of them, or at least those that affect background work. */
  takeFinishedCalls(scope: BackgroundWork | 'all'): FinishedCall[] {
    const finished: FinishedCall[] = [];
    for (let line = this.newResults.shift(); line; line = this.newResults.shift()) {
      if (scope === 'all' || this.isRelevant(line, scope)) finished.push(...this.match(this.lines.record(line)));
    }
    return finished;
  }

  /**
   * Whether Stop fired after this message. If it did not, gives what a prompt below it follows, or `filler` for a
   * message that the client inserted. `stop_reason` is often null at a stop, so the content decides.
   */
  outcome(next: NextRecord): 'stop' | 'filler' | Anchor {
    const record = this.lines.record(this.last);
    const { model, stop_reason: reason } = asFields(record.message);
    if (this.usesTools && !this.endsInText) return record.toolEndsTurn === true ? 'stop' : STALL;
    if (this.usesTools && reason === 'tool_use') return STALL;
    if (record.isApiErrorMessage === true) return ERROR;
    if (model === '<synthetic>') return isFiller(record) ? 'filler' : ERROR;
    if (reason === 'max_tokens' || reason === 'refusal') return ERROR;
    if (record.isAbortedMidStream === true) return INTERRUPT;
    if (next === 'interrupt' && (reason ?? 'tool_use') === 'tool_use') return INTERRUPT;
    if (next === 'retry' || (next === 'nothing' && reason === 'tool_use')) return STALL;
    // Where two processes share a file, another message can come between the blank start of a message and its rest.
    return next === 'message' && !reason && lastTextOf(record) === null ? STALL : 'stop';
  }

  /** Text that follows all the results is a message of its own: some gateways give every message the same id. */
  get endsInText(): boolean {
    return this.last.kind === 'text' && this.resultCount === this.callCount;
  }

  private isRelevant(result: Line, work: BackgroundWork): boolean {
    for (const tool of this.tools) {
      const relevant = relevantResults(tool, work);
      if (relevant === true || (relevant && this.lines.contains(result, relevant))) return true;
    }
    return false;
  }

  private match(record: Fields): FinishedCall[] {
    return blocksOf(record).flatMap((block) => {
      const call = block.type === 'tool_result' && block.is_error !== true && this.findCall(block.tool_use_id);
      return call ? [{ call, block, result: asFields(record.toolUseResult) }] : [];
    });
  }

  private findCall(id: unknown): Fields | undefined {
    for (const line of this.ownLines.filter(({ tools }) => tools).reverse()) {
      const call = blocksOf(this.lines.record(line)).find((block) => block.type === 'tool_use' && block.id === id);
      if (call) return call;
    }
    return undefined;
  }
}

/** The message that the client inserts on a resume, where a user record has no answer. */
export function isFiller(record: Fields): boolean {
  return asFields(record.message).model === '<synthetic>' && lastTextOf(record) === 'No response requested.';
}

/** A hook gets the last block alone, trimmed. Old releases store a blank block as "(no content)". */
export function lastTextOf(record: Fields): string | null {
  const block = blocksOf(record).at(-1);
  const text = record.type === 'assistant' && block?.type === 'text' ? asText(block.text)?.trim() : undefined;
  return text && text !== '(no content)' ? text : null;
}
