import { resolve } from 'node:path';
import { UsageError } from '../../errors';
import { loadList } from '../../patterns/load';
import { isStandaloneHook, standaloneHook } from '../../patterns/standalone';
import { nextCommandFor } from '../next-command';
import { print } from '../output';
import { printResult } from '../print-result';
import { refuseToReplace, saveFile } from '../save-file';
import type { SourceOptions } from '../spec';

interface Options extends SourceOptions {
  out?: string;
  force?: boolean;
}

export async function run(path: string | undefined, options: Options): Promise<void> {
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
      { steps: [{ purpose: 'Name it under hooks.Stop in your settings, or have that done for you', command }] },
    ],
  });
}
