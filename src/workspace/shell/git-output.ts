import type { Effect, GitCall } from './effect';

/** What a shell call printed. */
export interface Output {
  text: string;
  /** Only one of its commands prints anything. */
  isOwn: boolean;
  /** The commits that it reports and that no command has claimed yet. */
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
