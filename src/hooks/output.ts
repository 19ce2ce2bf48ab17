import { isObject, type JsonObject, parseObject } from '../shared/json';
import type { Fault } from './faults';

/** A hook's stdout, or the body of an http hook's response, as the client sorts it. */
export type Output =
  { kind: 'text'; fault?: Fault } | { kind: 'invalid'; problem: string; fault: Fault } | { kind: 'async' } | Answer;

export interface Answer {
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
  return object !== undefined && !Object.keys(FIELD_TYPES).some((field) => field in object);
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
