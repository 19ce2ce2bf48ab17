import { codeIn } from '../../sandbox/script-text';

// What a hook's text can add to watching it: where to put a wire, and the few looks that leave no clear trace.

const MAY_NAME_FILE = [
  /(?:PROJECT_DIR|PWD|CWD|ROOT|PROJECT|(?<![\w.])\.)\}?"?\/([\w.-]+)/gi,
  /(?:\s-[defrsx]|\b(?:cd|cat|stat|ls))\s+["']?([\w.-]+)/g,
  /(?<![\w./$-])(\.?[\w-]+(?:\.[a-z]\w*)+(?![\w(])|\.?[a-z][\w-]*(?=\/))/gi,
  /(?:[(,/]\s*)["']([\w.-]+)["'/]/g,
  /\b\w+=["']?([a-z][\w.-]*)["']?(?:;|$)/gim,
];
/** The place of a program's name: at the start of a shell command, or of a list of arguments. */
const RUNS = String.raw`(?:^|[;&|(!\`]|\b(?:if|then|do)\s|\(\[?["'])\s*`;
const LISTS_FOLDER = new RegExp(
  String.raw`${RUNS}(?:ls|find|compgen)["'\s)]|readdir|listdir|scandir|iterdir|glob\(|\bfor \w+ in [^;\n]*\*|[\s/(]\*\.\w|(?:--|echo) \S*\*`,
  'm',
);
const ASKS_WITHOUT_FOLLOWING = new RegExp(
  String.raw`${RUNS}find +((?:[^\s;&|-]\S* +){1,8})-[a-z]|(?:\b(?:lexists|lstat(?:Sync)?)\(|(?:\[|\btest) +-[Lh] )(.*)`,
  'gm',
);
const USES_PROJECT = new RegExp(
  String.raw`${RUNS}(?:git|npm|npx|pnpm|yarn|make|cargo|pytest|go|tsc|cd)["'\s]|CLAUDE_PROJECT_DIR|\b(?:subprocess|child_process)\b|\s-[def] +["']?[\w.]|\bgrep +-\w*r`,
  'm',
);

/** Words of a script that may name a file in the project. */
export function guessNames(source: string): string[] {
  return MAY_NAME_FILE.flatMap((pattern) => [...source.matchAll(pattern)].map(([, name = '']) => name));
}

/** Python and the shell list the working folder unasked, so a listing counts only from a script that can mean it. */
export function mayListFolder(source: string): boolean {
  return LISTS_FOLDER.test(codeIn(source));
}

/** The names that go to `find src` and the like, which look at a link without following it. */
export function namesNotFollowed(source: string): string[] {
  return [...codeIn(source).matchAll(ASKS_WITHOUT_FOLLOWING)].flatMap(
    ([, operands, args]) => (operands ?? args)?.match(/(?<![$\w{])[\w.-]+/g) ?? [],
  );
}

/** Where tripwires do not work, only the wording is left to go by. */
export function readsLikeGate(source: string): boolean {
  return USES_PROJECT.test(codeIn(source)) || mayListFolder(source);
}
