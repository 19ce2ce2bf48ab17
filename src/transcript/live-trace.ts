import type { FollowUp, LiveTrace } from '../shared/session';
import { asFields, asList, asNumber, asText, blocksOf, type Fields } from './record';
import { testChangesOf } from './test-changes';

type Calls = LiveTrace['calls'];

/** Releases before 2.0 write no summary, but a line for each hook that starts like this. */
const NOTICE_START = '\u001b[1mStop\u001b[22m [';

export function emptyTrace(): LiveTrace {
  return { calls: [], blocks: [], errors: [] };
}

export function isEmptyTrace({ calls, blocks, errors, goal }: LiveTrace): boolean {
  return calls.length + blocks.length + errors.length === 0 && !goal;
}

/** A hook with `asyncRewake` blocks after the turn has ended, through a task notification. */
export function isRewake(text: string): boolean {
  return text.startsWith('<task-notification>') && text.includes('<summary>Stop hook feedback</summary>');
}

/** The client does not time a hook that blocks, so the time from the stop to its feedback is used. */
export function traceFeedback(trace: LiveTrace, text: string, waitedMs: number): void {
  if (isRewake(text)) {
    const reason = /from command "[^"]*": (.*)<\/system-reminder>/s.exec(text)?.[1] ?? '';
    trace.blocks.push({ command: blockingHook(trace.calls, reason), reason: reason.trim() });
    return;
  }
  const feedback = text.replace(/^Stop hook feedback:\s*(?:- )?/, '');
  const durationMs = waitedMs > 0 ? waitedMs : undefined;
  const end = feedback.startsWith('[') ? feedback.indexOf(']: ') : -1;
  if (end < 0) trace.blocks.push({ reason: feedback.trim(), durationMs });
  else trace.blocks.push({ command: feedback.slice(1, end), reason: feedback.slice(end + 3).trim(), durationMs });
}

export function traceAttachment(trace: LiveTrace, attachment: Fields, recordBefore: () => Fields): void {
  const command = asText(attachment.command);
  if (attachment.type === 'goal_status') traceGoal(trace, attachment);
  if (attachment.hookEvent !== 'Stop') return;

  if (attachment.type === 'hook_additional_context') {
    // The hook is named only by the record of its output, just before.
    const output = asFields(recordBefore().attachment);
    const source = asText(output.stdout)?.includes('additionalContext') ? asText(output.command) : undefined;
    trace.blocks.push({ command: source, reason: asList(attachment.content).map(asText).join('\n') });
  } else if (attachment.type === 'hook_blocking_error') {
    nameBlocker(trace, asFields(attachment.blockingError));
  } else if (attachment.type === 'hook_non_blocking_error') {
    trace.errors.push({ command, message: causeOf(attachment.stderr) });
  } else if (attachment.type === 'hook_cancelled' && attachment.timedOut === true) {
    trace.errors.push({ command, message: 'Timed out' });
  }
}

export function traceSystemRecord(trace: LiveTrace, record: Fields): void {
  const content = asText(record.content) ?? '';
  if (record.subtype === 'stop_hook_summary') traceSummary(trace, record);
  else if (content.startsWith('A hook blocked the turn from ending')) trace.overridden = true;
  else if (content.startsWith(NOTICE_START)) traceNotice(trace, content.slice(NOTICE_START.length));
}

/** A block by JSON leaves its command out of the feedback, and names it in an attachment. */
function nameBlocker({ blocks }: LiveTrace, { command, blockingError }: Fields): void {
  const reason = asText(blockingError)?.trim() ?? '';
  const block = blocks.findLast((each) => reason.endsWith(each.reason));
  if (block) Object.assign(block, { command: asText(command), reason });
}

function traceSummary(trace: LiveTrace, record: Fields): void {
  // The summary of a block is at times written only after the next stop, to which it does not belong.
  if (trace.blocks.length === 0 && reportsBlock(record)) return;
  for (const hook of asList(record.hookInfos).map(asFields)) {
    const judged = hook.promptText === undefined ? undefined : true;
    trace.calls.push({ command: asText(hook.command) ?? '', durationMs: asNumber(hook.durationMs), judged });
  }
  for (const message of unreportedFailures(trace, record)) {
    trace.errors.push({ command: failingHook(trace.calls, message), message });
  }
  for (const block of trace.blocks) {
    // A reason given as JSON comes without its command, and may itself start with something in brackets.
    if (trace.calls.some(({ command }) => command === block.command)) continue;
    const command = blockingHook(trace.calls, block.reason);
    if (command === undefined) continue;
    if (block.command !== undefined) block.reason = `[${block.command}]: ${block.reason}`;
    block.command = command;
  }
  if (record.preventedContinuation === true && trace.blocks.length > 0) trace.halted = true;
}

function reportsBlock({ hookInfos, hookErrors, failedHookErrorIndexes }: Fields): boolean {
  const starts = asList(hookInfos).map((hook) => `[${asText(asFields(hook).command)}]: `);
  const isReason = (error: unknown) => starts.some((start) => asText(error)?.startsWith(start));
  return failedHookErrorIndexes === undefined && asList(hookErrors).some(isReason);
}

/** `hookErrors` mixes failures with the reasons of blocks, and older releases record a failure nowhere else. */
function unreportedFailures({ blocks, errors }: LiveTrace, { hookErrors, failedHookErrorIndexes }: Fields): string[] {
  const isFailure = (message: string, index: number) =>
    Array.isArray(failedHookErrorIndexes)
      ? failedHookErrorIndexes.includes(index)
      : !blocks.some(({ reason }) => message.includes(reason) || reason.includes(message));
  return asList(hookErrors)
    .map(causeOf)
    .filter(isFailure)
    .filter((message) => !errors.some((error) => error.message === message));
}

/** The only hook, or the only one whose script the message names. */
function failingHook(calls: Calls, message: string): string | undefined {
  const paths = (command: string) => command.split(' ').filter((word) => word.includes('/'));
  return only(calls) ?? only(calls.filter(({ command }) => paths(command).some((path) => message.includes(path))));
}

/** The hook that must have blocked: the only one, the only judge, or the only one that the client did not time. */
function blockingHook(calls: Calls, reason: string): string | undefined {
  if (reason.startsWith('Prompt hook condition')) return only(calls.filter(({ judged }) => judged));
  return only(calls) ?? only(calls.filter(({ durationMs }) => durationMs === undefined));
}

function causeOf(error: unknown): string {
  return (asText(error) ?? '').replace(/^Failed with non-blocking status code: /, '').trim();
}

function only(calls: Calls): string | undefined {
  return calls.length === 1 ? calls[0]?.command : undefined;
}

function traceNotice(trace: LiveTrace, notice: string): void {
  const [, command, outcome = ''] = /^(.*)\] (completed successfully|failed.*)/s.exec(notice) ?? [];
  if (command === undefined) return;
  trace.calls.push({ command });
  if (outcome.startsWith('failed')) trace.errors.push({ command, message: outcome });
}

function traceGoal(trace: LiveTrace, { sentinel, met, failed, impossible, condition, reason }: Fields): void {
  // `sentinel` marks the setting of a goal, not a check of it.
  if (sentinel === true) return;
  const unreached = failed === true || impossible === true ? 'impossible' : 'unmet';
  trace.goal = { condition: asText(condition) ?? '', status: met === true ? 'met' : unreached, reason: asText(reason) };
}

/** Counts what Claude does after a block. */
export class FollowUpCounter {
  readonly followUp: FollowUp = { toolCalls: 0, tokens: 0, testChanges: [] };
  /** Each line of a message repeats its usage so far. */
  private readonly tokensByMessage = new Map<unknown, number>();
  private cwd = '';

  addAssistantRecord(record: Fields): void {
    this.cwd = asText(record.cwd) ?? this.cwd;
    const { id, usage } = asFields(record.message);
    const { input_tokens, cache_creation_input_tokens, output_tokens } = asFields(usage);
    const tokens = [input_tokens, cache_creation_input_tokens, output_tokens].reduce<number>(
      (sum, count) => sum + (asNumber(count) ?? 0),
      0,
    );
    this.followUp.tokens += tokens - (this.tokensByMessage.get(id) ?? 0);
    this.tokensByMessage.set(id, tokens);
    this.followUp.toolCalls += blocksOf(record).filter((block) => block.type === 'tool_use').length;
  }

  addSuccessfulCall(call: Fields, result: Fields): void {
    const known = this.followUp.testChanges;
    for (const found of testChangesOf(call, result, this.cwd)) {
      if (!known.some(({ path, change }) => path === found.path && change === found.change)) known.push(found);
    }
  }
}
