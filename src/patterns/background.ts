import type { HookInput } from './list';

type Task = NonNullable<HookInput['background_tasks']>[number];

/** Commands that follow something until they are stopped. `gh run watch` is not one: it ends with the run. */
const WATCHER = /^(?!.*\bgh\s).*(?:\bwatch(?:all|exec)?\b|\bnodemon\b|\btail -\w*f|\blogs\b.* (?:-f|--follow)\b)/i;
/** Commands that end by themselves, whatever else they mention. */
const JOB = /(?:^|[\s:])(?:gh|done|install|migrate|build|tests?|pytest|deploy)\b/i;
const SERVER_COMMAND =
  /(?:^|[\s:]|bin\/)(?:dev|serve|preview|storybook|vite|ngrok|port-forward|jupyter|uvicorn|gunicorn|runserver|bootrun|[\w.-]*server(?:\.\w+)?|(?:npm|yarn|pnpm|bun|expo|next)(?: run)? start|(?:flask|streamlit|flutter) run|spring-boot:run|rails s|php -s|compose.* up)(?![\w/-])/i;
const SERVER_DESCRIPTION =
  /^(?:(?:re)?start|launch|run|boot|serv|spin|bring|keep)\w* (?:[\w.-]+ ){0,4}(?:servers?|app|api|backend|frontend|service|site|database|proxy|daemon|emulator|tunnel|watcher|stack)(?: (?:on|in|for|at|with|again|locally)\b|$)|^(?:\w+ )?server$/i;

/** Whether Claude will be woken again: by a schedule, or by a background task that ends. A dev server never ends. */
export function willBeWoken({ background_tasks: tasks, session_crons: crons }: HookInput): boolean {
  return Boolean(crons?.length || tasks?.some((task) => !runsForever(task)));
}

function runsForever({ type, command = '', description = '' }: Task): boolean {
  if (type !== 'shell') return false;
  const last = command.slice(-500).split(/&&|;/).at(-1) ?? '';
  return WATCHER.test(last) || (!JOB.test(last) && (SERVER_COMMAND.test(last) || SERVER_DESCRIPTION.test(description)));
}
