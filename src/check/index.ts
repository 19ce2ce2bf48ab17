import type { HookRequest } from '../hooks/request';
import { isCommand } from '../hooks/types';
import type { ReplayOptions } from '../replay/options';
import { chooseSandbox } from '../replay/perform';
import { NO_SANDBOX } from '../sandbox';
import { Scratch } from '../sandbox/scratch';
import type { Store } from '../store/database';
import { checkHook } from './check-hook';
import { hasNoFault } from './findings';
import { chooseStops } from './probes';
import { findTargets } from './targets';
import type { Check, HookCheck } from './types';

export interface CheckHistory {
  store: Store;
  sources: string[];
  samples: boolean;
}

export type CheckOptions = Pick<ReplayOptions, 'sandbox' | 'allowNetwork' | 'env' | 'observer'>;

/** Tries the hook that a request names, or else every Stop hook that applies in the current folder. Stores nothing. */
export async function checkHooks(history: CheckHistory, request: HookRequest, options: CheckOptions): Promise<Check> {
  const { store, sources, samples } = history;
  const scratch = new Scratch();
  try {
    const { targets, findings } = await findTargets(request, scratch);
    const sandbox = targets.some(({ hook }) => isCommand(hook)) ? await chooseSandbox(options) : NO_SANDBOX;
    const setting = { ...options, store, sources, sandbox, stops: chooseStops(store, sources) };
    const hooks: HookCheck[] = [];
    // One at a time, so that no hook is slowed by another.
    for (const target of targets) {
      options.observer?.note?.(`Trying ${target.name}`);
      hooks.push(await checkHook(target, setting, { patient: request.timeout !== undefined }));
    }
    return { ok: hasNoFault(findings) && hooks.every(({ ok }) => ok), samples, findings, hooks };
  } finally {
    await scratch.close();
  }
}
