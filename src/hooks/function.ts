import { messageOf } from '../shared/errors';
import { isObject } from '../shared/json';
import type { HookInput } from './request';
import { ALLOW, failure, type HookResult } from './types';
import { isOutputField, readAnswer, readOutput } from './verdict';

const EXPECTED = 'Return a boolean, a reason or an object with "decision".';

/** Calls a hook that is a JavaScript function. An object that it returns is read like a program's JSON. */
export async function callFunctionHook(decide: (input: HookInput) => unknown, payload: string): Promise<HookResult> {
  try {
    const value = await decide(JSON.parse(payload));
    if (!value) return ALLOW;
    if (value === true) return { verdict: 'block', reason: 'Blocked by hook' };
    if (typeof value === 'string') return { verdict: 'block', reason: value };
    // The client ignores a field that it does not know, but here `{ block: true }` is surely a mistake.
    const unknown = isObject(value) && Object.keys(value).find((field) => !isOutputField(field));
    if (unknown)
      return failure(`The function returned "${unknown}", which is no field of a hook's output. ${EXPECTED}`);
    const output = readOutput(JSON.stringify(value) ?? '');
    if (output.kind === 'answer') return readAnswer(output);
    if (output.kind === 'invalid') return failure(`The client would refuse it: ${output.problem}.`, output.fault);
    return failure(`The function's result is not understood. ${EXPECTED}`);
  } catch (error) {
    return failure(`The function threw: ${messageOf(error)}`);
  }
}
