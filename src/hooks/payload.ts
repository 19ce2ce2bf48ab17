import type { Stop } from '../shared/history';

export interface PayloadPaths {
  transcriptPath: string;
  /** Where that is not the stop's own folder. */
  cwd?: string;
}

/** What the client writes to a hook's stdin: one line of compact JSON. */
export function payloadText(stop: Stop, paths: PayloadPaths): string {
  return `${JSON.stringify(payloadOf(stop, paths))}\n`;
}

/** The fields of release 2.1.358 in its order, whichever release wrote the transcript. */
function payloadOf({ context, ...stop }: Stop, { transcriptPath, cwd = context.cwd }: PayloadPaths) {
  return {
    session_id: stop.sessionId,
    transcript_path: transcriptPath,
    cwd,
    prompt_id: context.promptId,
    permission_mode: context.permissionMode ?? 'default',
    agent_type: context.agentType,
    effort: context.effort === undefined ? undefined : { level: context.effort },
    model: stop.model ?? undefined,
    context_window: stop.model ? { context_window_size: contextWindowOf(stop.model) } : undefined,
    hook_event_name: 'Stop',
    stop_hook_active: stop.stopHookActive,
    last_assistant_message: stop.message ?? undefined,
    background_tasks: context.backgroundTasks,
    session_crons: context.sessionCrons,
  };
}

/** Opus from 4.7 on, every model from generation 5 on, and any with `[1m]`. A provider may put a prefix before the id. */
const LARGE_CONTEXT = /claude-(?:[a-z]+-(?:[5-9]|\d\d)|opus-4-(?:[7-9]|\d\d))\b|\[1m\]$/i;

/** No record holds the size, so it is derived from the model. */
function contextWindowOf(model: string): number {
  return LARGE_CONTEXT.test(model) ? 1_000_000 : 200_000;
}
