import { type HookRequest, refuseUnknownKeys, wayOf } from '../hooks/request';
import { isListPath } from '../patterns/load';
import type { Selection } from '../shared/history';
import type { Store } from '../store/database';
import type { Replayed, ReplayOptions } from './options';

const BUILT_IN = 'built-in';

/** Replays a hook over the selected stops and stores the run. It neither prints nor asks. */
export async function replayHook(
  store: Store,
  request: HookRequest,
  selection: Selection,
  options: ReplayOptions = {},
): Promise<Replayed> {
  refuseUnknownKeys(request);
  if (isList(request))
    return (await import('./replay-list')).replayList(store, listPathOf(request), selection, options);
  return (await import('./start')).startRun(store, request, selection, options);
}

export function isList(request: HookRequest): boolean {
  return wayOf(request) === undefined || request.hook === BUILT_IN || isListPath(request.hook ?? '');
}

function listPathOf({ hook }: HookRequest): string | undefined {
  return hook === BUILT_IN ? undefined : hook;
}
