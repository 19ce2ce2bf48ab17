import type { LiveTrace } from '../types';
import { asFields, asList, asNumber, asText, type Fields } from './record';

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

export function traceFeedback(trace: LiveTrace, text: string): void {
  const feedback = isRewake(text)
    ? (/from command "[^"]*": (.*)<\/system-reminder>/s.exec(text)?.[1] ?? '')
    : text.replace(/^Stop hook feedback:\s*(?:- )?/, '');
  const end = feedback.startsWith('[') ? feedback.indexOf(']: ') : -1;
  if (end < 0) trace.blocks.push({ reason: feedback.trim() });
  else trace.blocks.push({ command: feedback.slice(1, end), reason: feedback.slice(end + 3).trim() });
}

export function traceAttachment(trace: LiveTrace, attachment: Fields): void {
  const command = asText(attachment.command);
  if (attachment.type === 'goal_status') traceGoal(trace, attachment);
  if (attachment.hookEvent !== 'Stop') return;

  if (attachment.type === 'hook_additional_context') {
    trace.blocks.push({ reason: asList(attachment.content).map(asText).join('\n') });
  } else if (attachment.type === 'hook_blocking_error') {
    // A block by JSON leaves its command out of the feedback, and names it here.
    const unnamed = trace.blocks.find((block) => block.command === undefined);
    if (unnamed) unnamed.command = asText(asFields(attachment.blockingError).command);
  } else if (attachment.type === 'hook_non_blocking_error') {
    trace.errors.push({ command, message: asText(attachment.stderr) ?? '' });
  } else if (attachment.type === 'hook_cancelled' && attachment.timedOut === true) {
    trace.errors.push({ command, message: 'Timed out' });
  }
}

export function traceSystemRecord(trace: LiveTrace, record: Fields): void {
  if (record.subtype === 'stop_hook_summary') {
    for (const hook of asList(record.hookInfos).map(asFields)) {
      const judged = hook.promptText === undefined ? undefined : true;
      trace.calls.push({ command: asText(hook.command) ?? '', durationMs: asNumber(hook.durationMs), judged });
    }
    // `continue: false` beats every block.
    if (record.preventedContinuation === true) trace.blocks = [];
  } else if (asText(record.content)?.startsWith('A hook blocked the turn from ending')) {
    trace.overridden = true;
  }
}

function traceGoal(trace: LiveTrace, { sentinel, met, failed, impossible, condition, reason }: Fields): void {
  // The sentinel marks the setting of a goal, not a check of it.
  if (sentinel === true) return;
  const unreached = failed === true || impossible === true ? 'impossible' : 'unmet';
  trace.goal = { condition: asText(condition) ?? '', status: met === true ? 'met' : unreached, reason: asText(reason) };
}
