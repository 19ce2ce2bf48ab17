import { messageOf } from '../shared/errors';
import type { Environment } from './environment';
import { MAX_OUTPUT_MIB, MAX_TIMEOUT_MS } from './process';
import { ALLOW, failure, type HookResult, type HttpHook } from './types';
import { readAnswer, readOutput, TOO_MUCH_OUTPUT, timedOut } from './verdict';

/** Posts the payload as the client does, and reads the response as it does. */
export async function callHttpHook(
  hook: HttpHook,
  payload: string,
  env: Environment,
  signal: AbortSignal,
): Promise<HookResult> {
  const deadline = AbortSignal.timeout(Math.min(Math.ceil(hook.timeoutMs), MAX_TIMEOUT_MS));
  try {
    const response = await fetch(hook.url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headersOf(hook, env) },
      body: payload.trimEnd(),
      // The conversation goes only to the address that the user named.
      redirect: 'manual',
      signal: AbortSignal.any([signal, deadline]),
    });
    const body = await readBody(response);
    if (!response.ok) return failure(`${hook.url} answered with status ${response.status}.`);
    return body === undefined ? TOO_MUCH_OUTPUT : readResponse(body);
  } catch (error) {
    signal.throwIfAborted();
    if (deadline.aborted) return timedOut(hook.timeoutMs);
    return failure(`Cannot reach ${hook.url}: ${messageOf((error instanceof Error && error.cause) || error)}`);
  }
}

function headersOf({ headers, allowedEnvVars }: HttpHook, env: Environment): Record<string, string> {
  const valueOfVariable = (_match: string, braced?: string, bare?: string) => {
    const name = braced ?? bare ?? '';
    return allowedEnvVars.includes(name) ? (env[name] ?? process.env[name] ?? '') : '';
  };
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, value.replace(/\$\{(\w+)\}|\$(\w+)/g, valueOfVariable)]),
  );
}

async function readBody({ body }: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_OUTPUT_MIB * 1024 * 1024) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function readResponse(body: string): HookResult {
  const output = readOutput(body);
  if (output.kind === 'answer') return readAnswer(output);
  if (output.kind === 'async' || body.trim() === '') return ALLOW;
  const problem = output.kind === 'invalid' ? output.problem : 'the response is not JSON';
  return failure(`The client would refuse it: ${problem}.`, output.fault);
}
