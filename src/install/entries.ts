import { homedir } from 'node:os';
import { basename, relative, resolve } from 'node:path';
import { loadCandidate } from '../hooks/candidate';
import { type Plugin, pluginRootOf, readPlugin } from '../hooks/plugins';
import type { HookRequest } from '../hooks/request';
import { nameOfHook, readSettings, toHook } from '../hooks/settings';
import type { HookEntry } from '../hooks/settings-schema';
import { filesNamedBy } from '../hooks/shell-line';
import { isJudge } from '../hooks/types';
import { loadList } from '../patterns/load';
import { standaloneHook } from '../patterns/standalone';
import { isList } from '../replay';
import { isWithin, realPathOf, statOf } from '../shared/files';
import { isObject } from '../shared/json';
import { quoteForShell, splitCommands } from '../shared/shell';
import { type InstallTarget, LIST_PROGRAM } from './target';

/** A hook in the form that goes into the settings. */
export interface InstallableHook {
  /** As a run names it. */
  name: string;
  /** The file or folder that it comes from. */
  path?: string;
  entries: HookEntry[];
  /** For a script or a pattern list, the one file that its entry runs. */
  program?: string;
  /** For a pattern list, its text and that of its program. */
  list?: { text: string; programText: string };
  /** The variables that its own settings file gives it. */
  env?: Record<string, string>;
  plugin?: Plugin;
}

/** Starts the `statusMessage` of an installed entry. The client deletes unknown fields when it saves the settings. */
export const MARK = 'stopscore: ';
const NAME_LENGTH = 60;
const LIST_TIMEOUT_SECONDS = 10;

/** Makes settings entries of any hook that can be replayed. */
export async function toInstallable(request: HookRequest, target: InstallTarget): Promise<InstallableHook> {
  const hook = isList(request) ? fromList(request.hook, target) : await fromRequest(request, target);
  const { timeout, judgeModel } = request;
  const entries = hook.entries.map((entry) => ({
    ...entry,
    ...(timeout !== undefined && { timeout }),
    ...(judgeModel !== undefined && 'prompt' in entry && { model: judgeModel }),
  }));
  return { ...hook, entries };
}

function fromList(file: string | undefined, target: InstallTarget): InstallableHook {
  const list = loadList(file === 'built-in' ? undefined : file);
  const command = `node ${pathInCommand(target.listProgram, target)}`;
  return {
    name: list.name,
    path: list.name === file ? resolve(file) : undefined,
    entries: [{ type: 'command', command, timeout: LIST_TIMEOUT_SECONDS }],
    program: target.listProgram,
    list: { text: list.text, programText: standaloneHook(list) },
  };
}

async function fromRequest(request: HookRequest, target: InstallTarget): Promise<InstallableHook> {
  const { name, base, plugin: owner } = await loadCandidate(request);
  if (request.hook === undefined) {
    const { command, prompt, goal, agent } = request;
    const entry: HookEntry = command
      ? withOwnScript({ type: 'command', command }, base, target)
      : { type: agent ? 'agent' : 'prompt', prompt: prompt ?? goal ?? agent ?? '' };
    return { name, entries: marked([entry], name) };
  }
  const path = resolve(request.hook);
  const pluginRoot = pluginRootOf(path);
  if (pluginRoot) {
    const plugin = await readPlugin(pluginRoot);
    const entries = plugin.entries.map((entry) => outsidePlugin(entry, plugin));
    return { name, path, plugin, entries: marked(entries, plugin.id.replace(/@[^@]*$/, '')) };
  }
  if (/\.json$/i.test(path)) {
    const { entries, env } = await readSettings(path);
    const anchored = entries.map((entry) => withOwnScript(entry, base, target));
    return { name, path, env, entries: marked(anchored, basename(path)) };
  }
  const entry: HookEntry = { type: 'command', command: pathInCommand(path, target) };
  return { name, path, program: path, entries: marked([owner ? outsidePlugin(entry, owner) : entry], basename(path)) };
}

/** A transcript names a hook by its status message, so each entry gets its own. */
function marked(entries: HookEntry[], name: string): HookEntry[] {
  const message = MARK + name.replace(/\s+/g, ' ').slice(0, NAME_LENGTH).toWellFormed();
  return entries.map((entry, index) => ({
    ...entry,
    statusMessage: entries.length > 1 ? `${message} (${index + 1})` : message,
  }));
}

/** A replay finds a relative script in `base`, but the client would look in each session's current folder. */
function withOwnScript(entry: HookEntry, base: string, target: InstallTarget): HookEntry {
  const [script] = scriptsOf(entry, base).filter((each) => each.isRelative && !each.oneOfSteps && statOf(each.path));
  if (!script) return entry;
  const isScript = (word: string) => realPathOf(resolve(base, word.replace(PROJECT_PREFIX, ''))) === script.path;
  return replacePaths(entry, isScript, script.path, target);
}

export const PROJECT_PREFIX = /^\$(?:CLAUDE_PROJECT_DIR|\{CLAUDE_PROJECT_DIR[^}]*\})\//;
const SHELL_WORD = /(?:"(?:[^"\\]|\\.)*"|'[^']*'|\\.|[^\s"';&|<>()])+/g;

/** Puts `path` in place of the words that match, and leaves the rest of the command as it was typed. */
export function replacePaths(
  entry: HookEntry,
  matches: (word: string) => boolean,
  path: string,
  target: InstallTarget,
): HookEntry {
  if (entry.type !== 'command') return entry;
  if (entry.args) {
    const argument = isShared(path, target) ? `\${CLAUDE_PROJECT_DIR}/${relative(target.project, path)}` : path;
    const replace = (word: string) => (matches(word) ? argument : word);
    return { ...entry, command: replace(entry.command), args: entry.args.map(replace) };
  }
  const replace = (word: string) =>
    matches(splitCommands(word)[0]?.words[0] ?? '') ? pathInCommand(path, target) : word;
  return { ...entry, command: entry.command.replace(SHELL_WORD, replace) };
}

/** The client sets a plugin's variables only for its own hooks, and refuses any other that names one in braces. */
function outsidePlugin(entry: HookEntry, { root, dataFolder }: Pick<Plugin, 'root' | 'dataFolder'>): HookEntry {
  if (entry.type !== 'command') return entry;
  const variable = /\$\{(CLAUDE_PLUGIN_(?:ROOT|DATA))\}/g;
  const variables = `CLAUDE_PLUGIN_ROOT=${quoteForShell(root)} CLAUDE_PLUGIN_DATA=${quoteForShell(dataFolder)}`;
  const start = `export ${variables}; mkdir -p "$CLAUDE_PLUGIN_DATA";`;
  if (!entry.args) return { ...entry, command: `${start} ${entry.command.replace(variable, '$${$1:?}')}` };
  const words = [entry.command, ...entry.args].map((word) =>
    word.replace(variable, (name) => (name.includes('ROOT') ? root : dataFolder)),
  );
  return { ...entry, command: 'sh', args: ['-c', `${start} exec "$@"`, 'sh', ...words] };
}

function pathInCommand(path: string, target: InstallTarget): string {
  const escaped = (text: string) => text.replace(/["$`\\]/g, '\\$&');
  return `"${isShared(path, target) ? `$CLAUDE_PROJECT_DIR/${escaped(relative(target.project, path))}` : escaped(path)}"`;
}

/**
 * The project's settings go to other machines, and apply only to sessions that start in its folder. In the other
 * scopes `CLAUDE_PROJECT_DIR` may be any folder, so a path must be absolute.
 */
function isShared(path: string, { scope, project }: InstallTarget): boolean {
  return scope === 'project' && isWithin(project, path);
}

/** The scripts that an entry runs in a project. `isRelative` marks those that differ from project to project. */
export function scriptsOf(entry: HookEntry, project: string) {
  const hook = toHook(entry);
  const scripts = hook.type === 'command' ? filesNamedBy(hook).filter(({ role }) => role === 'script') : [];
  return scripts.map(({ anchor, path, oneOfSteps }) => ({
    path: realPathOf(resolve({ home: homedir(), project, '/': '/' }[anchor], path)),
    isRelative: anchor === 'project',
    oneOfSteps,
  }));
}

/** Whether `install` wrote this entry, whatever the user has changed around its mark or its program's name. */
export function isInstalledEntry(entry: unknown): boolean {
  return isObject(entry) && (String(entry.statusMessage).startsWith(MARK) || runsListProgram(entry));
}

export function runsListProgram({ command, args }: Record<string, unknown>): boolean {
  return NAMES_LIST_PROGRAM.test([command, args].flat().join(' ').replace(/["']/g, ''));
}

/** A file of this name in any other folder is one that the user exported. */
const NAMES_LIST_PROGRAM = new RegExp(
  `(?:hooks/|stopscore/|\\s\\./|^|\\s)${LIST_PROGRAM.replace('.', '\\.')}(?![\\w.-])`,
);

export function runsProgram(entry: HookEntry, program: string, project: string): boolean {
  return scriptsOf(entry, project).some(({ path }) => path === realPathOf(program));
}

/** The texts by which transcripts name an entry: its status message at a call, its command or prompt at a block. */
export function marksOf(entry: HookEntry): string[] {
  if (runsListProgram(entry)) return [LIST_PROGRAM, ...(entry.statusMessage ? [entry.statusMessage] : [])];
  const hook = toHook(entry);
  const own = isJudge(hook) ? hook.prompt : nameOfHook(hook);
  return entry.statusMessage ? [entry.statusMessage, own] : [own];
}
