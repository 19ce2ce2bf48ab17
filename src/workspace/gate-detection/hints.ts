import { basename } from 'node:path';
import { codeIn } from '../../sandbox/hook-files';

// A gate is found by watching the hook. Its text adds only this: where to watch, and the few looks that leave no trace.

/** What git and the build tools look for first. None is a hook's own state. */
export const PROJECT_MARKERS = [
  ['.git', 'Makefile', 'go.mod', 'Cargo.toml', 'target'],
  ['package.json', '.npmrc', 'node_modules', 'pyproject.toml', '.venv'],
].flat();

const OFF_SWITCH =
  /(?:^\.?|[._-])(?:no[._-]|(?:skip|disabled?|off|paused?|mute|quiet|bypass|snooze)(?:[._-]|$))|^\.no[a-z]{4}/i;
const MAY_NAME_FILE = [
  /(?:PROJECT_DIR|PWD|CWD|ROOT|PROJECT|(?<![\w.])\.)\}?"?\/([\w.-]+)/gi,
  /(?:\s-[defrsx]|\b(?:cd|cat|stat|ls))\s+["']?([\w.-]+)/g,
  /(?<![\w./$-])(\.?[\w-]+(?:\.[a-z]\w*)+(?![\w(])|\.?[a-z][\w-]*(?=\/))/gi,
  /(?:[(,/]\s*)["']([\w.-]+)["'/]/g,
  /\b\w+=["']?(\.?[a-z][\w.-]*)["']?(?:;|$)/gim,
];
/** The place of a program's name: at the start of a shell command, or of a list of arguments. */
const RUNS = String.raw`(?:^|[;&|(!\`]|\b(?:if|then|do|exec|timeout \w+)\s|\(\[?["'])\s*`;
const LISTS_FOLDER = new RegExp(
  String.raw`${RUNS}(?:ls|find|compgen)["'\s)]|readdir|listdir|scandir|iterdir|glob\(|\bfor \w+ in [^;\n]*\*|[\s/(]\*\.\w|(?:--|echo) \S*\*`,
  'm',
);
const ASKS_WITHOUT_FOLLOWING = new RegExp(
  String.raw`${RUNS}find +((?:[^\s;&|)-][^\s;&|)]* *){1,8})|(?:\b(?:lexists|lstat(?:Sync)?)\(|(?:\[|\btest) +-[Lh] )(.*)`,
  'gm',
);
const RUNS_CHECKS = new RegExp(
  String.raw`${RUNS}(?:(?:npm|pnpm|yarn|bun|cargo|go|dotnet|mix)\W+(?:\w+\W+)?(?:test|run|check|lint|build|vet|clippy)|(?:(?:npx|uv run|python3? -m) )?(?:make|pytest|tsc|vitest|jest|eslint|ruff|mypy|mvn))\b(?! \w+ \w+ \w+ \w+ )`,
  'm',
);
const USES_PROJECT = new RegExp(
  String.raw`${RUNS}(?:git|npm|npx|pnpm|yarn|make|cargo|pytest|go|tsc|cd)["'\s]|CLAUDE_PROJECT_DIR|\b(?:subprocess|child_process)\b|\s-[def] +["']?[\w.]|\bgrep +-\w*r`,
  'm',
);

/** A name such as `.no-nudge`, for a file whose presence switches a hook off. */
export function isOffSwitch(path: string): boolean {
  return OFF_SWITCH.test(basename(path));
}

/** Words of a script that may name a file in the project. */
export function guessNames(source: string): string[] {
  return MAY_NAME_FILE.flatMap((pattern) => [...source.matchAll(pattern)].map(([, name = '']) => name));
}

/** Python and the shell list the working folder for their own ends, so a listing counts only if this holds. */
export function mayListFolder(source: string): boolean {
  return LISTS_FOLDER.test(codeIn(source));
}

/** The names that go to `find src` and the like, which look at a link without following it. */
export function namesNotFollowed(source: string): string[] {
  const code = codeIn(source);
  const valuesOf = (name: string) =>
    [...code.matchAll(new RegExp(`\\b(?:${name}=|for ${name} in )([^;\\n]*)`, 'g'))]
      .map(([, value]) => value)
      .join(' ');
  return [...code.matchAll(ASKS_WITHOUT_FOLLOWING)].flatMap(([, operands, args = '']) => {
    const text = (operands ?? args).replace(/\$\{?(\w+)/g, (_, name) => ` ${valuesOf(name)} `);
    return text.match(/(?<![$\w{])[\w.-]+/g) ?? [];
  });
}

/** Whether the code starts a test runner, a compiler or a linter. */
export function runsChecks(source: string): boolean {
  return RUNS_CHECKS.test(codeIn(source));
}

/** Whether the code asks git about the project's changes or commits. */
export function asksGitForChanges(source: string): boolean {
  return /\bgit\W+(?:[Cc]\W+\S+\W+|no-\S+\W+)*(?:status|diff|log|show|ls-files|stash|rev-list|grep)\b/.test(
    codeIn(source),
  );
}

/** Where a hook cannot be watched, its text has to decide. */
export function readsLikeGate(source: string): boolean {
  return USES_PROJECT.test(codeIn(source)) || mayListFolder(source);
}
