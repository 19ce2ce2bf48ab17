import { messageOf } from '../shared/errors';
import type { HookInput } from './request';
import { ALLOW, failure, type HookResult } from './types';
import { readAnswer, readOutput } from './verdict';

/** Calls a hook that is a JavaScript function. An object that it returns is read like a program's JSON. */
export async function callFunctionHook(decide: (input: HookInput) => unknown, payload: string): Promise<HookResult> {
  try {
    const value = await decide(JSON.parse(payload));
    if (!value) return ALLOW;
    if (value === true) return { verdict: 'block', reason: 'Blocked by hook' };
    if (typeof value === 'string') return { verdict: 'block', reason: value };
    const output = readOutput(JSON.stringify(value) ?? '');
    if (output.kind === 'answer') return readAnswer(output);
    if (output.kind === 'invalid') return failure(`The client would refuse it: ${output.problem}.`, output.fault);
    return failure('The function must return a boolean, a reason or an object with "decision".');
  } catch (error) {
    return failure(`The function threw: ${messageOf(error)}`);
  }
}
