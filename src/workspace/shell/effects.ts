import { basename, join } from 'node:path';
import { splitCommands } from '../../shared/shell';
import type { ShellCall } from '../../transcript/changes/activity';
import { ANY_WRITE, type Effect, operandsOf, type PlacedEffect, resolvePaths } from './effect';
import { gitEffects } from './git-effects';
import { commitsReported } from './git-output';
import { leavesSourcesAlone, withoutWrappers } from './programs';

/** Reads a shell call for what it did to files. It is never run. */
export function effectsOf(call: ShellCall): PlacedEffect[] {
  const commands = splitCommands(call.command).map((each) => ({ ...each, words: withoutWrappers(each.words) }));
  const speakers = commands.filter(({ words }) => words[0] !== 'cd' && !/^git add\b/.test(words.join(' ')));
  const output = { text: call.output, isOwn: speakers.length === 1, commits: commitsReported(call.output) };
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
  switch (basename(program)) {
    case 'rm':
    case 'unlink':
      return paths && operands.length > 0 ? [{ type: 'remove', paths }, ...write(operands)] : [ANY_WRITE];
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
    case 'sed':
      if (!args.some((arg) => /^-[a-zA-Z]*i|^--in-place/.test(arg))) return [];
      return operands.length > 1 ? write(operands.slice(1)) : [ANY_WRITE];
    default:
      return leavesSourcesAlone(words) ? [] : [ANY_WRITE];
  }
}

function copies(paths: string[], operands: string[]): Effect[] {
  const target = paths.at(-1) ?? '';
  const isFolder = paths.length > 2 || /(^|\/)\.?$/.test(operands.at(-1) ?? '');
  return paths
    .slice(0, -1)
    .map((from) => ({ type: 'copy', from, to: isFolder ? join(target, basename(from)) : target }));
}

/** Nothing tells which commands of a failed line ran, so only what leaves its own evidence is taken as done. */
function ifUnfinished(effect: Effect): Effect[] {
  if (effect.type === 'write' || effect.type === 'git') return [effect];
  if (effect.type === 'restore') return [{ type: 'write', paths: effect.paths }];
  return ['stash', 'unstash', 'discard'].includes(effect.type) ? [ANY_WRITE] : [];
}
