import { delimiter, isAbsolute } from 'node:path';
import { UsageError } from '../shared/errors';
import type { Stop } from '../shared/history';
import { isNamedSecret, looksLikeSecret } from './secrets';

export type Environment = Record<string, string>;

export interface UserEnvironment {
  env: Environment;
  /** The part of `env` that `--env` gave. It wins over every other value. */
  given: Environment;
  /** The secrets of the settings file that are not in `env`. */
  withheld: string[];
}

/** The client, the shell or the sandbox sets these, so the user's present values would be wrong. */
const SET_FOR_EACH_PROCESS =
  /^(?:CLAUDE.*|AI_AGENT|HOME|TMP.*|TEMP|(?:OLD)?PWD|SHLVL|_|XDG_.*|COLUMNS|LINES|HOSTNAME|NO_COLOR|(?:WAYLAND_)?DISPLAY|TERM_.*)$/;

/** Who the user is, their language, and where their tools are. Nothing else is inherited, so no secret is. */
const INHERITED = new RegExp(
  `^(?:${[
    'USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_[A-Z]+|LD_LIBRARY_PATH|DEVELOPER_DIR',
    '(?:JAVA|CARGO|RUSTUP|VOLTA|PNPM|GEM|ANDROID)_HOME|(?:PYENV|RBENV|DOTNET)_ROOT|(?:PYENV|RBENV)_VERSION',
    '(?:NVM|SDKMAN|ASDF|ASDF_DATA|MISE_DATA)_DIR|GOROOT|GOPATH|VIRTUAL_ENV|CONDA_PREFIX|BUN_INSTALL',
  ].join('|')})$`,
);

/** The part of the user's own environment that a hook gets. */
function inheritedEnvironment(): Environment {
  const kept = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  // A relative entry would find programs in the project folder.
  const path = (process.env.PATH ?? '/usr/bin:/bin').split(delimiter).filter((folder) => isAbsolute(folder));
  return { ...Object.fromEntries(kept.map(([name, value]) => [name, value ?? ''])), PATH: path.join(delimiter) };
}

/** The variables that a hook gets from the user. `asked` are the values of `--env`. */
export function userEnvironment(settings: Environment, asked: string[], words: Set<string>): UserEnvironment {
  const given = Object.fromEntries(asked.map((text) => parseVariable(text, settings)));
  const isSecret = (name: string, value: string) =>
    isNamedSecret(name, value) || (looksLikeSecret(value) && !words.has(name));
  const passed = Object.entries(settings).filter(([name, value]) => !isSecret(name, value));
  const env = { ...inheritedEnvironment(), ...Object.fromEntries(passed), ...given };
  return { env, given, withheld: Object.keys(settings).filter((name) => !(name in env)) };
}

/** The variables that the hook's code reads and would have live, but does not get here. */
export function withheldVariables(code: string, { env, withheld }: UserEnvironment): string[] {
  const fromShell = Object.keys(process.env).filter((name) => !(name in env) && !SET_FOR_EACH_PROCESS.test(name));
  const isRead = (name: string) =>
    new RegExp(`(?:\\$\\{?|env\\w*(?:\\.get)?[.(\\[ ]["']?)${name}\\b`, 'i').test(code) &&
    code.includes(name) &&
    !new RegExp(`(?:^|[\\s;])${name}=(?![^;\\n]*\\$\\{?${name})`, 'm').test(code);
  return [...new Set([...withheld, ...fromShell])].filter((name) => /^\w+$/.test(name) && isRead(name));
}

function parseVariable(text: string, settings: Environment): [string, string] {
  const [, name = '', value = settings[name] ?? process.env[name]] = /^(\w*)(?:=(.*))?$/s.exec(text) ?? [];
  if (name && value !== undefined) return [name, value];
  throw new UsageError(`--env ${text}: expected NAME=VALUE, or the name of a variable that is set.`);
}

/** What the client adds for a hook. */
export function clientEnvironment(stop: Stop, projectDir: string, clientPid: number): Environment {
  const { effort, entrypoint = 'cli' } = stop.context;
  return {
    CLAUDE_PROJECT_DIR: projectDir,
    CLAUDECODE: '1',
    CLAUDE_CODE_SESSION_ID: stop.sessionId,
    CLAUDE_CODE_ENTRYPOINT: entrypoint,
    CLAUDE_CODE_SESSION_ATTENDED: stop.headless ? '0' : '1',
    CLAUDE_CODE_CHILD_SESSION: '1',
    CLAUDE_PID: String(clientPid),
    AI_AGENT: 'claude-code_2-1-358_harness',
    ...(effort && { CLAUDE_EFFORT: effort }),
    ...(!stop.headless && { COLUMNS: '120', LINES: '40' }),
  };
}
