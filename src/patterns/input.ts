import type { Stop } from '../shared/history';
import type { HookInput } from './list';

/** What a list would read from the hook's stdin at this stop. */
export function inputOf({ message, stopHookActive, context }: Stop): HookInput {
  return {
    last_assistant_message: message,
    stop_hook_active: stopHookActive,
    permission_mode: context.permissionMode,
    background_tasks: context.backgroundTasks,
  };
}
