import { basename, join } from 'node:path';
import { filesRemovedBy, filesRewrittenBy, operandsOf, splitCommands, withoutWrappers } from '../../shared/shell';
import type { ShellCall } from '../../transcript/changes/types';
import { ANY_WRITE, type Effect, type PlacedEffect, resolvePaths } from './effect';
import { commitsReported, gitEffects } from './git-effects';

const READ_ONLY_PROGRAMS = new Set(
  `: [ [[ $ awk base64 basename break cat column comm continue curl cut date df diff dig dirname disown done du echo egrep esac exit export
  false fd fi file find for gh grep head hexdump id jq kill less ls lsof md5sum mkdir mktemp nl od open pgrep ping pkill
  printenv printf ps pwd read readlink realpath rg rmdir sed seq set sha256sum shasum sleep sort source stat strings tail
  test tr tree true type uname uniq unset wait wc which whoami xxd`.split(/\s+/),
);

/** The name of a test, linter or build, or of its task. These write only files that git ignores. */
const CHECK =
  /(?:^|[\W_])(?:tests?|specs?|checks?|verify|validate|lint|build|vet|clippy|typecheck|tsc|jest|mocha|mypy|pyright|flake8|rspec|phpunit|shellcheck|xcodebuild|[a-z]+(?:test|lint))(?:$|[\W_])/;
const FIXING_WORD =
  /^-u$|^--(?:write|update|fix|apply)|^(?:[\w-]+:)*(?:fix|fmt|format|install|add|update|remove|generate)(?::[\w-]+)*$/;
const INTERPRETER = /^(?:(?:ba|da|z)?sh|python[\d.]*|node|bun|deno|ruby|perl|php)$/;

/** Arguments that make a read-only program write. */
const WRITES_WITH = new Map([
  ['find', / -delete| -exec(?:dir)? (?!(?:grep|cat|ls|wc|head|basename|dirname|echo) )/],
  ['fd', / (?:-x|-X|--exec)/],
  ['curl', / (?:-[a-zA-Z]*[oO]|--output)(?! \/(?:dev|tmp)\/)\b/],
  ['sort', / -o /],
  ['awk', / -i /],
  ['gh', / (?:checkout|clone|download)\b/],
]);

/** Works out what a shell call did to files from its words and its output. The call is never run. */
export function effectsOf(call: ShellCall): PlacedEffect[] {
  const commands = splitCommands(call.command).map((each) => ({ ...each, words: withoutWrappers(each.words) }));
  const printing = commands.filter(({ words }) => words[0] !== 'cd' && !/^git add\b/.test(words.join(' ')));
  const output = { text: call.output, isOwn: printing.length === 1, commits: commitsReported(call.output) };
  // A `cd` lasts to the end of its subshell.
  const folders = new Map<number | undefined, string | undefined>([[undefined, call.cwd]]);

  return commands.flatMap(({ words, outputs, subshells }, index) => {
    const folder = folders.get(subshells.findLast((each) => folders.has(each)));
    const [program = '', ...args] = words;
    if (program === 'cd' || program === 'pushd' || program === 'popd') {
      folders.set(subshells.at(-1), resolvePaths(folder, [operandsOf(args)[0] ?? '$OLDPWD'])?.[0]);
      return [];
    }
    const isLast = index === commands.length - 1;
    const effects =
      basename(program) === 'git' ? gitEffects(args, folder, output, isLast) : programEffects(words, folder);
    const sent: Effect[] = outputs.length > 0 ? [{ type: 'write', paths: resolvePaths(folder, outputs) }] : [];
    const by = [basename(program), ...args.slice(0, 2).filter((arg) => /^[a-z][\w:-]*$/.test(arg))].join(' ');
    return [...effects, ...sent].flatMap((effect) => {
      const certain = call.unfinished ? ifUnfinished(effect) : [effect];
      return certain.map((each) => ({ folder, by, ...each }));
    });
  });
}

function programEffects(words: string[], folder: string | undefined): Effect[] {
  const [program = '', ...args] = words;
  const operands = operandsOf(args);
  const write = (files: string[]): Effect[] => [{ type: 'write', paths: resolvePaths(folder, files) }];
  const paths = resolvePaths(folder, operands);
  const [removed, rewritten] = [filesRemovedBy(words), filesRewrittenBy(words)];
  if (removed) return paths?.length ? [{ type: 'remove', paths }, ...write(removed)] : [ANY_WRITE];
  if (rewritten) return rewritten.length > 0 ? write(rewritten) : [ANY_WRITE];
  switch (basename(program)) {
    case 'mv':
      return paths
        ? [...copies(paths, operands), { type: 'remove', paths: paths.slice(0, -1) }, ...write(operands)]
        : [ANY_WRITE];
    case 'cp':
      return [...copies(paths ?? [], operands), ...write(operands.slice(-1))];
    case 'touch':
    case 'tee':
    case 'truncate':
      return write(operands);
    case 'chmod':
    case 'ln':
      return write(operands.slice(1));
    default:
      return isReadOnly(words) ? [] : [ANY_WRITE];
  }
}

function copies(paths: string[], operands: string[]): Effect[] {
  const target = paths.at(-1) ?? '';
  const isFolder = paths.length > 2 || /(^|\/)\.?$/.test(operands.at(-1) ?? '');
  return paths
    .slice(0, -1)
    .map((from) => ({ type: 'copy', from, to: isFolder ? join(target, basename(from)) : target }));
}

/** It is unknown which commands of a failed line ran. Keep possible writes, and git calls, which the reflog confirms. */
function ifUnfinished(effect: Effect): Effect[] {
  if (effect.type === 'write' || effect.type === 'git') return [effect];
  if (effect.type === 'restore') return [{ type: 'write', paths: effect.paths }];
  return ['stash', 'unstash', 'discard'].includes(effect.type) ? [ANY_WRITE] : [];
}

/** Whether a command is known to change no source file. Any other may have. */
function isReadOnly([path = ':', ...args]: string[]): boolean {
  const program = basename(path);
  if (READ_ONLY_PROGRAMS.has(program)) return !WRITES_WITH.get(program)?.test(` ${args.join(' ')}`);
  if (args.some((arg) => /^--(?:version|help|check|dry-run)$/.test(arg))) return true;
  // Inline code, as in `python -c`, could do anything.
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
