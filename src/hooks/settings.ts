import { messageOf, UserError } from '../shared/errors';
import { readUserFile } from '../shared/files';
import { isObject, type JsonObject } from '../shared/json';
import type { Environment } from './environment';
import { DEFAULT_TIMEOUT_MS, type Hook } from './types';

export interface Settings {
  /** The Stop hooks that the client would run, each once. There may be none. */
  hooks: Hook[];
  /** How many more have an `if`. That is about a tool call, so at a stop it never holds. */
  conditional: number;
  env: Environment;
  disableAllHooks: boolean;
}

const SHAPE = '{"hooks":{"Stop":[{"hooks":[{"type":"command","command":"..."}]}]}}';

/** Reads a settings file. What the client would drop without a word is an error here. */
export async function readSettings(path: string): Promise<Settings> {
  const settings = await parseSettings(readUserFile(path, 'settings file'), path);
  const expect: Expect = (holds, place, expected) => {
    if (!holds) throw new UserError(`In ${path}, ${place} must be ${expected}. The shape is ${SHAPE}`);
  };
  expect(isObject(settings), 'the top level', 'an object');
  const { hooks: events = {}, env, disableAllHooks } = settings;
  expect(isObject(events), '"hooks"', 'an object');
  const misspelt = Object.keys(events).find((event) => event !== 'Stop' && event.toLowerCase() === 'stop');
  expect(misspelt === undefined, `the event "${misspelt}"`, 'spelt "Stop"');
  const groups = events.Stop ?? [];
  expect(Array.isArray(groups), 'hooks.Stop', 'a list');

  const entries = groups.flatMap((group: unknown, groupIndex) => {
    const place = `hooks.Stop[${groupIndex}].hooks`;
    expect(isObject(group) && Array.isArray(group.hooks), place, 'a list');
    return group.hooks.map((entry: unknown, index) => {
      expect(isObject(entry), `${place}[${index}]`, 'an object');
      return entry.if === undefined ? toHook(entry, `${place}[${index}]`, expect) : undefined;
    });
  });
  const hooks = entries.filter((hook) => hook !== undefined);
  const conditional = entries.length - hooks.length;
  return { hooks: withoutRepeats(hooks), conditional, env: toStrings(env), disableAllHooks: disableAllHooks === true };
}

type Expect = (holds: boolean, place: string, expected: string) => asserts holds;

/** Strict JSON, as the client demands. An error gives the line and column. */
export async function parseSettings(text: string, path: string): Promise<unknown> {
  try {
    return JSON.parse(text);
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

function toHook(entry: JsonObject, place: string, expect: Expect): Hook {
  const text = (field: string) => {
    const value = entry[field];
    expect(typeof value === 'string' && value.trim() !== '', `${place}.${field}`, 'a string that is not empty');
    return value;
  };
  const texts = (field: string) => {
    const value = entry[field];
    if (value === undefined) return undefined;
    expect(Array.isArray(value) && value.every((each) => typeof each === 'string'), `${place}.${field}`, 'strings');
    return value;
  };
  const type = text('type');
  if (type === 'mcp_tool') return { type: 'foreign', name: type };
  const known = type === 'command' || type === 'http' || type === 'prompt' || type === 'agent';
  expect(known, `${place}.type`, '"command", "http", "prompt", "agent" or "mcp_tool"');
  const { timeout = DEFAULT_TIMEOUT_MS[type] / 1000 } = entry;
  expect(typeof timeout === 'number' && timeout > 0, `${place}.timeout`, 'a number of seconds above 0');
  const timeoutMs = timeout * 1000;

  if (type === 'http') {
    const allowedEnvVars = texts('allowedEnvVars') ?? [];
    return { type, url: text('url'), headers: toStrings(entry.headers), allowedEnvVars, timeoutMs };
  }
  if (type !== 'command') {
    return { type, prompt: text('prompt'), model: entry.model === undefined ? undefined : text('model'), timeoutMs };
  }
  const [command, args] = [text('command'), texts('args')];
  const label = [command, ...(args ?? [])].join(' ');
  return { type, command, args, label, timeoutMs, async: entry.async === true && entry.asyncRewake !== true };
}

/** The client runs identical hooks once, even where their timeouts differ. */
function withoutRepeats(hooks: Hook[]): Hook[] {
  return [...new Map(hooks.map((hook) => [JSON.stringify({ ...hook, timeoutMs: 0 }), hook])).values()];
}

function toStrings(value: unknown): Environment {
  return Object.fromEntries(Object.entries(isObject(value) ? value : {}).map(([name, each]) => [name, String(each)]));
}
