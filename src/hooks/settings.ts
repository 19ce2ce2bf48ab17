import { messageOf, UserError } from '../shared/errors';
import { findProgram, readUserFile } from '../shared/files';
import { isObject, type JsonObject } from '../shared/json';
import type { Environment } from './environment';
import type { HookEntry } from './settings-schema';
import { DEFAULT_TIMEOUT_MS, type Hook } from './types';

/** The Stop hooks of a settings file or a plugin. */
export interface StopHooks {
  /** Those that the client would run, each once. There may be none. */
  hooks: Hook[];
  /** The same hooks, as they are written. */
  entries: HookEntry[];
  /** How many more have an `if`. That is about a tool call, so at a stop it never holds. */
  conditional: number;
  /** What the client drops without a word, each as a message for the user. */
  problems: string[];
}

export interface Settings extends StopHooks {
  path: string;
  /** The client skips the whole file. It then counts as empty here too, and `problems` says why. */
  isSkipped: boolean;
  env: Environment;
  /** The other settings, as they are written. */
  values: JsonObject;
}

const SHAPE = '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"..."}]}]}}';

/** Reads a settings file. What the client would drop without a word is an error here. */
export async function readSettings(path: string): Promise<Settings> {
  return refuseProblems(await inspectSettings(path));
}

export function refuseProblems<Read extends StopHooks>(read: Read): Read {
  if (read.problems.length > 0) throw new UserError(read.problems.join('\n'));
  return read;
}

/** Reads a settings file as the client does, and lists what is wrong with it. */
export async function inspectSettings(path: string, kind: 'settings' | 'plugin' = 'settings'): Promise<Settings> {
  const skipped = (problems: string[]) => ({ ...NO_HOOKS, path, isSkipped: true, env: {}, values: {}, problems });
  let json: unknown;
  try {
    json = await parseJson(readUserFile(path, `${kind} file`), path);
  } catch (error) {
    if (error instanceof UserError) return skipped([error.message]);
    throw error;
  }
  const { describeErrors, hooksFile, settingsFile } = await import('./settings-schema');
  const { data, error } = (kind === 'plugin' ? hooksFile : settingsFile).safeParse(json);
  if (!data) {
    return skipped([
      `Claude Code skips all of ${path}, hooks included, because ${describeErrors(error).join(', and ')}.`,
    ]);
  }
  const { hooks = {}, env } = data;
  return { ...(await stopHooksOf(hooks, path)), path, isSkipped: false, env: toStrings(env), values: data };
}

const NO_HOOKS: StopHooks = { hooks: [], entries: [], conditional: 0, problems: [] };

/** `events` is the value of `hooks` in the file at `path`. */
export async function stopHooksOf(events: JsonObject, path: string): Promise<StopHooks> {
  const { describeErrors, hookEntry, hookGroup, hookGroups } = await import('./settings-schema');
  const errors = Object.keys(events)
    .filter((event) => event !== 'Stop' && event.toLowerCase() === 'stop')
    .map((event) => `the event "${event}" must be spelt "Stop"`);
  const groups = hookGroups.safeParse(events.Stop ?? []);
  errors.push(...describeErrors(groups.error, ['hooks', 'Stop']));

  const entries = (groups.data ?? []).flatMap((written, groupIndex) => {
    const group = hookGroup.safeParse(written);
    errors.push(...describeErrors(group.error, ['hooks', 'Stop', groupIndex]));
    return (group.data?.hooks ?? []).flatMap((each, index) => {
      const { data: entry, error } = hookEntry.safeParse(each);
      const unusable = entry && whyUnusable(entry);
      errors.push(...describeErrors(error, ['hooks', 'Stop', groupIndex, 'hooks', index]));
      if (unusable) errors.push(`hooks.Stop[${groupIndex}].hooks[${index}].${unusable}`);
      return entry && !unusable ? [entry] : [];
    });
  });
  const problems = errors.map((error) => `In ${path}, ${error}, or Claude Code does not run it. The shape is ${SHAPE}`);
  const running = entries.filter((entry) => !entry.if);
  return joinStopHooks([{ hooks: [], entries: running, conditional: entries.length - running.length, problems }]);
}

/** The client runs identical hooks once, even where their timeouts differ. */
export function joinStopHooks(parts: StopHooks[]): StopHooks {
  const keyOf = (entry: HookEntry) => JSON.stringify({ ...toHook(entry), timeoutMs: 0 });
  const entries = [...new Map(parts.flatMap((part) => part.entries).map((entry) => [keyOf(entry), entry])).values()];
  return {
    hooks: entries.map(toHook),
    entries,
    conditional: parts.reduce((sum, part) => sum + part.conditional, 0),
    problems: parts.flatMap((part) => part.problems),
  };
}

/** Strict JSON, as the client demands. An error gives the line and column. */
export async function parseJson(text: string, path: string): Promise<unknown> {
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    const { visit, printParseErrorCode } = await import('jsonc-parser');
    const problems: string[] = [];
    const onError = (code: number, _offset: number, _length: number, line: number, column: number) => {
      const words = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      problems.push(`line ${line + 1}, column ${column + 1}: ${words.toLowerCase()}`);
    };
    visit(text, { onError }, { disallowComments: true });
    throw new UserError(
      `${path} is not valid JSON (${problems[0] ?? messageOf(error)}), so the client would drop its hooks. ` +
        'Look for a trailing comma or a comment.',
    );
  }
}

/** An entry that has the right shape, and still cannot work. */
function whyUnusable(entry: HookEntry): string | undefined {
  if (entry.type === 'prompt' || entry.type === 'agent')
    return entry.prompt.trim() ? undefined : 'prompt must not be empty';
  if (entry.type !== 'command') return undefined;
  if (!entry.command.trim()) return 'command must not be empty';
  return usesPowerShell(entry) && !findProgram('pwsh')
    ? 'shell must be "bash" where PowerShell is not installed'
    : undefined;
}

function usesPowerShell(entry: HookEntry): boolean {
  return entry.type === 'command' && entry.shell === 'powershell' && !entry.args;
}

export function toHook(entry: HookEntry): Hook {
  if (entry.type === 'mcp_tool') return { type: 'foreign', name: `mcp_tool ${entry.server} ${entry.tool}` };
  if (usesPowerShell(entry)) return { type: 'foreign', name: `powershell ${entry.command}` };
  const timeoutMs = entry.timeout ? entry.timeout * 1000 : DEFAULT_TIMEOUT_MS[entry.type];
  if (entry.type === 'http') {
    const { url, headers = {}, allowedEnvVars = [] } = entry;
    return { type: 'http', url, headers, allowedEnvVars, timeoutMs };
  }
  if (entry.type !== 'command') return { type: entry.type, prompt: entry.prompt, model: entry.model, timeoutMs };
  const { command, args } = entry;
  const label = [command, ...(args ?? [])].join(' ');
  return { type: 'command', command, args, label, timeoutMs, async: entry.async === true && !entry.asyncRewake };
}

/** A hook's command, address or prompt. */
export function nameOfHook(hook: Hook): string {
  if (hook.type === 'command') return hook.label;
  if (hook.type === 'http') return hook.url;
  return hook.type === 'foreign' ? hook.name : `${hook.type}: ${hook.prompt}`;
}

function toStrings(value: unknown): Environment {
  return Object.fromEntries(Object.entries(isObject(value) ? value : {}).map(([name, each]) => [name, String(each)]));
}
