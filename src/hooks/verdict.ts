import { isObject, type JsonObject, parseObject } from '../shared/json';
import type { Fault } from './faults';
import { MAX_OUTPUT_MIB, type ProcessResult } from './process';
import { ALLOW, type CommandHook, failure, type HookResult } from './types';

/** The client takes exit 2 with these words for a missing script. */
const SCRIPT_IS_MISSING = /no such file|can't open/i;
const STDERR_KEPT = 2000;
/** About where the client cuts feedback. */
const REASON_KEPT = 52_000;

/** What the client makes of a command hook that has ended. */
export function readCommandResult(hook: CommandHook, result: ProcessResult): HookResult {
  const hookResult = readWaitedFor(hook, result);
  if (!hook.async) return hookResult;
  return { ...ALLOW, fault: hookResult.verdict === 'block' ? 'async' : undefined };
}

/** What the client makes of a valid JSON answer. `exitFeedback` is that of exit 2, which a JSON block replaces. */
export function readAnswer({ halts, block, context, otherEvent, fault }: Answer, exitFeedback?: string): HookResult {
  if (halts) return { ...ALLOW, halts };
  if (otherEvent !== undefined && block === undefined) {
    return failure(`Its hookEventName is "${otherEvent}", not "Stop".`, 'wrong-event');
  }
  const feedback = [block ?? exitFeedback, context].filter((part) => part !== undefined);
  return feedback.length > 0 ? { verdict: 'block', reason: feedback.join('\n') } : { ...ALLOW, fault };
}

/** The verdict of all the hooks of one stop, given in the order in which they finished. */
export function combine(results: HookResult[]): HookResult {
  const halted = results.some(({ halts }) => halts);
  const fault = results.find((hookResult) => hookResult.fault)?.fault;
  for (const verdict of halted ? (['error'] as const) : (['block', 'error', 'skipped'] as const)) {
    const reasons = results.filter((hookResult) => hookResult.verdict === verdict).map(({ reason }) => reason);
    if (reasons.length > 0) return { verdict, reason: reasons.join('\n').slice(0, REASON_KEPT).toWellFormed(), fault };
  }
  return { ...ALLOW, fault };
}

export function timedOut(timeoutMs: number): HookResult {
  return failure(`It timed out after ${timeoutMs / 1000} s.`);
}

export const TOO_MUCH_OUTPUT = failure(`It wrote more than ${MAX_OUTPUT_MIB} MiB, the limit on a hook's output.`);

/** How a process failed, with the end of its stderr. */
export function exitProblem({ status, stderr }: ProcessResult): string {
  return `Exit status ${status}: ${stderr.trim().slice(-STDERR_KEPT) || 'nothing on stderr'}`;
}

function readWaitedFor(hook: CommandHook, result: ProcessResult): HookResult {
  const { status, stdout, stderr, cutOff } = result;
  if (cutOff) return cutOff === 'timeout' ? timedOut(hook.timeoutMs) : TOO_MUCH_OUTPUT;
  const output = readOutput(stdout);
  if (output.kind === 'async') return { ...ALLOW, fault: 'async' };
  const exitFeedback = status === 2 ? `[${hook.label}]: ${stderr || 'No stderr output'}` : undefined;

  if (output.kind === 'answer') {
    const hookResult = readAnswer(output, exitFeedback);
    if (hookResult.verdict !== 'block' || !result.heldPipes || status === 2) return hookResult;
    return failure('A background child kept its output open, so the client would refuse the block.', 'held-pipes');
  }
  if (exitFeedback !== undefined) {
    if (stdout.trim() === '' && SCRIPT_IS_MISSING.test(stderr)) return failure(exitProblem(result), 'no-such-file');
    return { verdict: 'block', reason: exitFeedback };
  }
  if (output.kind === 'invalid') return failure(`The client would refuse it: ${output.problem}.`, output.fault);
  if (status === 0) return { ...ALLOW, fault: output.fault };
  return failure(exitProblem(result), output.fault ?? (status === 1 ? 'exit-1' : undefined));
}

/** A hook's stdout, or the body of an http hook's response, as the client sorts it. */
type Output =
  { kind: 'text'; fault?: Fault } | { kind: 'invalid'; problem: string; fault: Fault } | { kind: 'async' } | Answer;

interface Answer {
  kind: 'answer';
  halts: boolean;
  /** The reason of `decision: "block"`. */
  block?: string;
  context?: string;
  /** The event that `hookSpecificOutput` names, if it is not Stop. */
  otherEvent?: string;
  fault?: Fault;
}

const FIELD_TYPES = {
  continue: 'boolean',
  suppressOutput: 'boolean',
  stopReason: 'string',
  decision: 'string',
  reason: 'string',
  systemMessage: 'string',
  hookSpecificOutput: 'object',
};

const MEANT_TO_BLOCK = /["']decision["']\s*:\s*["']block["']|"additionalContext"\s*:/;

export function readOutput(stdout: string): Output {
  const text = stdout.trim();
  if (!text.startsWith('{') || !text.endsWith('}')) {
    if (!MEANT_TO_BLOCK.test(text)) return { kind: 'text' };
    return { kind: 'text', fault: text.includes('}') ? 'text-around-json' : 'invalid-json' };
  }
  const object = parseObject(text);
  if (!object) {
    if (text.split('\n').every(isLogLine)) return { kind: 'text' };
    return { kind: 'invalid', problem: 'its output is not valid JSON', fault: 'invalid-json' };
  }
  if (object.async === true) return { kind: 'async' };
  const problem = problemWith(object);
  return problem ? { kind: 'invalid', problem, fault: 'invalid-field' } : toAnswer(object);
}

function isLogLine(line: string): boolean {
  const object = line.trim() === '' ? {} : parseObject(line);
  return object !== undefined && !Object.keys(object).some(isOutputField);
}

export function isOutputField(name: string): boolean {
  return Object.hasOwn(FIELD_TYPES, name);
}

function problemWith(object: JsonObject): string | undefined {
  for (const [field, type] of Object.entries(FIELD_TYPES)) {
    const value = object[field];
    const fits = type === 'object' ? isObject(value) : typeof value === type;
    if (value !== undefined && !fits) return `"${field}" must be ${type === 'object' ? 'an' : 'a'} ${type}`;
  }
  const { decision, hookSpecificOutput: specific } = object;
  if (decision !== undefined && decision !== 'block' && decision !== 'approve') {
    return `"decision" must be "block" or "approve", not ${JSON.stringify(decision)}`;
  }
  if (!isObject(specific)) return undefined;
  if (typeof specific.hookEventName !== 'string') return '"hookSpecificOutput" has no "hookEventName"';
  const context = specific.additionalContext;
  return context === undefined || typeof context === 'string' ? undefined : '"additionalContext" must be a string';
}

function toAnswer(object: JsonObject): Answer {
  const specific = isObject(object.hookSpecificOutput) ? object.hookSpecificOutput : { hookEventName: 'Stop' };
  const forStop = specific.hookEventName === 'Stop';
  const misplaced = specific.decision === 'block' || object.ok === false || Boolean(object.additionalContext);
  return {
    kind: 'answer',
    halts: object.continue === false,
    block: object.decision === 'block' ? String(object.reason || 'Blocked by hook') : undefined,
    context: forStop && specific.additionalContext ? String(specific.additionalContext) : undefined,
    otherEvent: forStop ? undefined : String(specific.hookEventName),
    fault: misplaced ? 'misplaced-field' : undefined,
  };
}
