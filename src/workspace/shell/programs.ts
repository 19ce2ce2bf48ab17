import { basename } from 'node:path';
import { operandsOf } from './effect';

const WRAPPER =
  /^(?:\w+=.*|[!{}]|if|then|elif|else|while|until|do|env|time|nice|nohup|sudo|command|exec|xargs|timeout|rtk)$/s;

const READERS = new Set(
  `: [ [[ $ awk base64 basename break cat column comm continue curl cut date df diff dig dirname disown done du echo egrep esac exit export
  false fd fi file find for gh grep head hexdump id jq kill less ls lsof md5sum mkdir mktemp nl od open pgrep ping pkill
  printenv printf ps pwd read readlink realpath rg rmdir seq set sha256sum shasum sleep sort source stat strings tail
  test tr tree true type uname uniq unset wait wc which whoami xxd`.split(/\s+/),
);

/** Tests, linters and builds, whose output a project ignores, go by their name or by that of their task. */
const CHECK =
  /(?:^|[\W_])(?:tests?|specs?|checks?|verify|validate|lint|build|vet|clippy|typecheck|tsc|jest|mocha|mypy|pyright|flake8|rspec|phpunit|shellcheck|xcodebuild|[a-z]+(?:test|lint))(?:$|[\W_])/;
const FIXING_WORD =
  /^-u$|^--(?:write|update|fix|apply)|^(?:[\w-]+:)*(?:fix|fmt|format|install|add|update|remove|generate)(?::[\w-]+)*$/;
const INTERPRETER = /^(?:(?:ba|da|z)?sh|python[\d.]*|node|bun|deno|ruby|perl|php)$/;

/** The arguments with which a reader writes after all. */
const WRITES_WITH = new Map([
  ['find', / -delete| -exec(?:dir)? (?!(?:grep|cat|ls|wc|head|basename|dirname|echo) )/],
  ['fd', / (?:-x|-X|--exec)/],
  ['curl', / (?:-[a-zA-Z]*[oO]|--output)(?! \/(?:dev|tmp)\/)\b/],
  ['sort', / -o /],
  ['awk', / -i /],
  ['gh', / (?:checkout|clone|download)\b/],
]);

/** The command without the keywords, variables and programs that only start it. */
export function withoutWrappers(words: string[]): string[] {
  const start = words.findIndex((word) => !WRAPPER.test(word) && !/^(?:-|[\d.]+[smh]?$)/.test(word));
  return start < 0 ? [] : words.slice(start);
}

/** Whether a command is known to change no source file. Any other may have. */
export function leavesSourcesAlone([path = ':', ...args]: string[]): boolean {
  const program = basename(path);
  if (READERS.has(program)) return !WRITES_WITH.get(program)?.test(` ${args.join(' ')}`);
  if (args.some((arg) => /^--(?:version|help|check|dry-run)$/.test(arg))) return true;
  // Code that is given inline has no name to go by.
  const isInline = INTERPRETER.test(program) && args.some((arg) => /^-\w*[ce]$|^-$/.test(arg));
  if (isInline || args.some((arg) => FIXING_WORD.test(arg))) return false;
  const names = [
    program,
    ...operandsOf(args)
      .slice(0, 4)
      .map((arg) => basename(arg)),
  ];
  return args.includes('--test') || names.some((name) => CHECK.test(name));
}
