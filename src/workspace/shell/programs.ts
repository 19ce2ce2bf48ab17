import { basename } from 'node:path';
import { operandsOf } from './effect';

const WRAPPER =
  /^(?:\w+=.*|[!{}]|if|then|elif|else|while|until|do|env|time|nice|nohup|sudo|command|exec|xargs|timeout|rtk)$/s;

const READERS = new Set(
  `: [ [[ $ awk base64 basename cat column comm curl cut date df diff dig dirname done du echo egrep esac exit export
  false fd fi file find for gh grep head hexdump id jq kill less ls lsof md5sum mkdir mktemp nl od open pgrep ping pkill
  printenv printf ps pwd read readlink realpath rg rmdir seq set sha256sum shasum sleep sort source stat strings tail
  test tr tree true type uname uniq unset wait wc which whoami xxd`.split(/\s+/),
);

/** Tests, linters and builds, whose output a project ignores, go by their name or by that of their task. */
const CHECK =
  /(?:^|[\W_])(?:tests?|specs?|checks?|verify|validate|lint|build|vet|clippy|typecheck|tsc|jest|mocha|mypy|pyright|flake8|rspec|phpunit|shellcheck|xcodebuild|[a-z]+(?:test|lint))(?:$|[\W_])/;
const WRITING_WORD =
  /^--?(?:w|u|i|o|O|write|delete|exec|output|in-place|update.*|fix.*|apply.*)$|^(?:[\w-]+:)*(?:fix|fmt|format|install|add|i|update|remove|generate|checkout|clone)(?::[\w-]+)*$/;

/** The command without the keywords, variables and programs that only start it. */
export function withoutWrappers(words: string[]): string[] {
  const start = words.findIndex((word) => !WRAPPER.test(word) && !/^(?:-|[\d.]+[smh]?$)/.test(word));
  return start < 0 ? [] : words.slice(start);
}

/** Whether a command is known to change no source file. Any other may have. */
export function leavesSourcesAlone([path = ':', ...args]: string[]): boolean {
  const program = basename(path);
  const writes = args.some((arg) => WRITING_WORD.test(arg));
  if (READERS.has(program)) return !(writes && /^(?:find|fd|curl|sort|gh|awk)$/.test(program));
  if (args.includes('--version') || args.includes('--help')) return true;
  if (args.includes('--check')) return true;
  // Code that is given inline or on stdin has no name to go by.
  if (writes || args.some((arg) => /^-[a-z]*[ce]$|^-$/.test(arg))) return false;
  const names = [
    program,
    ...operandsOf(args)
      .slice(0, 4)
      .map((arg) => basename(arg)),
  ];
  return args.includes('--test') || names.some((name) => CHECK.test(name));
}
