import { delimiter, isAbsolute } from 'node:path';
import type { Stop } from '../shared/history';

export type Environment = Record<string, string>;

/** Who the user is, their language, and where their tools are. Nothing else is inherited, so no secret is. */
const INHERITED = new RegExp(
  `^(?:${[
    'USER|LOGNAME|SHELL|TERM|TZ|LANG|LANGUAGE|LC_[A-Z]+|LD_LIBRARY_PATH|DEVELOPER_DIR',
    '(?:JAVA|CARGO|RUSTUP|VOLTA|PNPM|GEM|ANDROID)_HOME|(?:PYENV|RBENV|DOTNET)_ROOT|(?:PYENV|RBENV)_VERSION',
    '(?:NVM|SDKMAN|ASDF|ASDF_DATA|MISE_DATA)_DIR|GOROOT|GOPATH|VIRTUAL_ENV|CONDA_PREFIX|BUN_INSTALL',
  ].join('|')})$`,
);

const SECRET_NAME = /(?:API|ACCESS|PRIVATE|SECRET)_?KEY|(?:^|_)(?:TOKEN|SECRET|PASSWORD|CREDENTIALS?|HEADERS)$/i;

/** The part of the user's own environment that a hook gets. */
export function inheritedEnvironment(): Environment {
  const kept = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  // A relative entry would find programs in the project folder.
  const path = (process.env.PATH ?? '/usr/bin:/bin').split(delimiter).filter((folder) => isAbsolute(folder));
  return { ...Object.fromEntries(kept.map(([name, value]) => [name, value ?? ''])), PATH: path.join(delimiter) };
}

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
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
