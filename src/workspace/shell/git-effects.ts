import { operandsOf } from '../../shared/shell';
import { ANY_WRITE, type Effect, type GitCall, type PlacedEffect, resolvePaths } from './effect';

interface GitCommand {
  verb: string;
  args: string[];
  /** `undefined` where they cannot be known. */
  paths: string[] | undefined;
  has(flag: RegExp): boolean;
  output: Output;
  /** Nothing ran after it in the same call, so its output still holds. */
  isLast: boolean;
}

/** The effects of `git` with these arguments. */
export function gitEffects(words: string[], cwd: string | undefined, output: Output, isLast: boolean): PlacedEffect[] {
  const [first = '', second = ''] = words;
  if (first === '-C') return gitEffects(words.slice(2), resolvePaths(cwd, [second])?.[0], output, isLast);
  if (first.startsWith('-')) return gitEffects(words.slice(first === '-c' ? 2 : 1), cwd, output, isLast);
  const args = words.slice(1);
  const paths = resolvePaths(cwd, args.includes('--') ? args.slice(args.indexOf('--') + 1) : operandsOf(args));
  const has = (flag: RegExp) => args.some((arg) => flag.test(arg));
  const effects = VERBS.get(first)?.({ verb: first, args, paths, has, output, isLast }) ?? [];
  return effects.map((effect) => ({ ...effect, folder: cwd }));
}

/** Stands for the whole checkout, since every path lies below it. */
const EVERYTHING = ['/'];

const VERBS = new Map<string, (git: GitCommand) => Effect[]>([
  ['add', ({ paths, has }) => stage(paths?.length === 0 ? EVERYTHING : paths, !has(/^(-u|--update)$/))],
  ['rm', ({ paths, has }) => (has(/^--cached$/) ? [] : remove(paths))],
  ['mv', rename],
  ['commit', (git) => [...(git.has(/^(-[a-z]*a[a-z]*|--all)$/) ? stage(EVERYTHING, false) : []), call(git)]],
  ['checkout', checkout],
  ['restore', restore],
  ['reset', reset],
  ['stash', stash],
  ['status', status],
  ['log', (git) => (git.args.every((arg) => /^(--oneline|--stat|-n?\d*|\d+)$/.test(arg)) ? head(git) : [])],
  ['rev-parse', (git) => (operandsOf(git.args).join() === 'HEAD' ? head(git) : [])],
  ...['switch', 'merge', 'pull', 'rebase', 'cherry-pick', 'revert', 'am'].map((verb) => [verb, integrate] as const),
  ...['clean', 'apply', 'submodule'].map((verb) => [verb, rewrite] as const),
]);

function call({ verb, args, output }: GitCommand): GitCall {
  const made = /^(commit|cherry-pick|revert)$/.test(verb) ? output.commits.shift() : undefined;
  return { type: 'git', verb, args, made };
}

function stage(paths: string[] | undefined, untracked: boolean): Effect[] {
  return paths ? [{ type: 'stage', paths, untracked }] : [];
}

function remove(paths: string[] | undefined): Effect[] {
  return paths ? [{ type: 'remove', paths }, ...stage(paths, false), { type: 'write', paths }] : [ANY_WRITE];
}

function rename({ paths }: GitCommand): Effect[] {
  const [from, to] = paths?.length === 2 ? paths : [];
  if (!from || !to) return [{ type: 'write', paths }];
  return [{ type: 'copy', from, to }, ...remove([from]), ...stage([to], true), { type: 'write', paths: [to] }];
}

function checkout(git: GitCommand): Effect[] {
  const { args, paths, has } = git;
  if (has(/^--$/) && paths && operandsOf(args.slice(0, args.indexOf('--'))).length === 0)
    return [{ type: 'restore', paths }];
  if (has(/^--(ours|theirs)?$/) || (operandsOf(args).length > 1 && has(/^HEAD/) && !has(/^-b$/i)))
    return [{ type: 'write', paths }];
  return [{ ...call(git), paths: has(/^-b$/i) ? undefined : paths }, ...(has(/^(-f|--force)$/) ? [ANY_WRITE] : [])];
}

function restore({ paths, has }: GitCommand): Effect[] {
  if (!paths || has(/^(-s|--source)/)) return [{ type: 'write', paths }];
  if (!has(/^(-S|--staged)$/)) return [{ type: 'restore', paths }];
  return [{ type: 'unstage', paths }, ...(has(/^(-W|--worktree)$/) ? [{ type: 'restore', paths } as const] : [])];
}

function reset(git: GitCommand): Effect[] {
  if (git.has(/^--hard$/)) return [call(git), { type: 'discard' }];
  if (git.has(/^--(soft|keep|merge)$/)) return [call(git)];
  const namesFiles = git.has(/^--$/) || operandsOf(git.args).some((word) => /\.\w+$/.test(word));
  return [call(git), { type: 'unstage', paths: namesFiles ? git.paths : undefined }];
}

function stash(git: GitCommand): Effect[] {
  const action = git.args[0]?.startsWith('-') ? 'push' : (git.args[0] ?? 'push');
  const operands = operandsOf(git.args).length - Number(git.has(/^(push|pop)$/)) - Number(git.has(/^-m$/));
  if (/^(list|show|drop|clear)$/.test(action)) return [];
  if (action === 'pop' && operands === 0 && !git.output.text.includes('CONFLICT')) return [{ type: 'unstash' }];
  if (action !== 'push' || operands > 0) return [call(git), ANY_WRITE];
  return [call(git), { type: 'stash', untracked: git.has(/^(-u|--include-untracked)$/) }];
}

function status({ args, has, output, isLast }: GitCommand): Effect[] {
  if (!isLast || operandsOf(args).length > 0) return [];
  if (/^nothing to commit, working \w+ clean$/m.test(output.text)) return [shortStatus('', true)];
  const isShort = args.length > 0 && args.every((arg) => /^(-sb?|-b|--short|--branch|--porcelain)$/.test(arg));
  return isShort && output.isOwn ? [shortStatus(output.text, has(/^--porcelain$/))] : [];
}

function head({ output }: GitCommand): Effect[] {
  const commit = output.isOwn ? /^(?:commit )?([\da-f]{7,})\b/.exec(output.text)?.[1] : undefined;
  return commit ? [{ type: 'head', commit }] : [];
}

function integrate(git: GitCommand): Effect[] {
  const leavesChanges = git.has(/^(--squash|--no-commit|-n|--abort)$/) || git.output.text.includes('CONFLICT');
  return leavesChanges ? [call(git), ANY_WRITE] : [call(git)];
}

function rewrite({ has }: GitCommand): Effect[] {
  return has(/^(-n|--dry-run|--check|--stat|status)$/) ? [] : [ANY_WRITE];
}

/** What a shell call printed. */
export interface Output {
  text: string;
  /** Only one of its commands prints anything. */
  isOwn: boolean;
  /** The commits that it reports and that are not yet matched with a command. */
  commits: NonNullable<GitCall['made']>[];
}

/** Lines such as `[main 1a2b3c4] Fix the cart`. */
export function commitsReported(text: string): Output['commits'] {
  return Array.from(
    text.matchAll(/^\[(\S+|detached HEAD) (?:\([^)]*\) )?([\da-f]{7,})\] /gm),
    ([, name, commit = '']) => ({
      commit,
      branch: name === 'detached HEAD' ? undefined : name,
    }),
  );
}

/** Reads the output of `git status --short` or `--porcelain`. */
export function shortStatus(text: string, fromTop: boolean): Effect {
  const lines = text.split('\n').filter((line) => line !== '' && !line.startsWith('## '));
  // The client trims output, which may take the leading space of the first line.
  const entries = lines.map((line) => /^([ MADRCUT?]?[ MADRCUT?]) (\S.*)$/.exec(line));
  const files = entries.flatMap((entry) => {
    const [, state, names] = entry ?? [];
    if (!state || !names) return [];
    const [path = '', renamed] = names.split(' -> ').map(unquote);
    const file = { state: state.padStart(2), path: renamed ?? path };
    return renamed ? [{ state: 'D ', path }, file] : [file];
  });
  return { type: 'status', files, fromTop, complete: !entries.includes(null) };
}

/** git writes the bytes of an unusual name in octal, between quotes. */
function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  const bytes = Buffer.from(name.slice(1, -1))
    .toString('latin1')
    .replace(/\\([0-7]{3}|.)/g, (_, code) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : code,
    );
  return Buffer.from(bytes, 'latin1').toString();
}
