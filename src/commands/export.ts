import { resolve } from 'node:path';
import { defineCommand, type OptionValues } from '../cli/command';
import { nextCommandFor } from '../cli/next-command';
import { FORCE_OPTION, SOURCE_OPTIONS } from '../cli/options';
import { print } from '../cli/output';
import { printResult } from '../cli/print-result';
import { refuseToReplace, saveFile } from '../cli/save-file';
import { loadList } from '../patterns/load';
import { isStandaloneHook, standaloneHook } from '../patterns/standalone';
import { UsageError } from '../shared/errors';

const OPTIONS = [
  { flags: '--out <file>', help: 'where to write it (default: print it)' },
  FORCE_OPTION,
  ...SOURCE_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[list]'],
  details: 'It needs only Node.',
  options: OPTIONS,
  examples: ['export patterns.yaml --out .claude/hooks/keep-going.cjs'],
  run,
});

async function run(path: string | undefined, options: Options): Promise<void> {
  const { out } = options;
  if (options.json && out === undefined) throw new UsageError('--json reports on the file written, so it needs --out.');
  const list = loadList(path);
  const hook = standaloneHook(list);
  if (out === undefined) return print(hook.trimEnd());
  if (!options.force) {
    refuseToReplace(out, 'It is no exported hook: name another file, or pass --force to replace it.', isStandaloneHook);
  }
  saveFile(out, hook, 0o755);
  const command = nextCommandFor(options)('install', ...(path ? [path] : []));
  await printResult(options, {
    json: () => ({ list: list.name, file: resolve(out) }),
    blocks: () => [
      { text: `Wrote ${out}, a Stop hook that needs nothing but Node.` },
      { suggestions: [{ purpose: 'Name it under hooks.Stop in your settings, or have that done for you', command }] },
    ],
  });
}
