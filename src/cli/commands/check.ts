import { existsSync } from 'node:fs';
import { packagePath } from '../../files';
import type { HookRequest } from '../../hooks/request';
import { findFiles, resolveSources } from '../../ingest/find-files';
import { type CheckHistory, checkHooks } from '../../replay/check';
import { checkBlocks } from '../../report/views/check';
import { countStops } from '../../store/stops';
import { openHistory } from '../history';
import { isInteractive, note } from '../output';
import { printResult } from '../print-result';
import { confirmNoSandbox, requestFrom } from '../replay-hook';
import type { SourceOptions } from '../spec';
import type { SandboxOptions } from '../specs/replay';

interface Options extends HookRequest, SandboxOptions, SourceOptions {}

export async function run(hook: string | undefined, options: Options): Promise<number> {
  const history = (await ownHistory(options)) ?? (await sampleHistory(options));
  const observer = { confirmNoSandbox, note: isInteractive() ? note : undefined };
  const check = await checkHooks(history, requestFrom(hook, options), { ...options, observer });
  await printResult(options, { json: () => check, blocks: () => checkBlocks(check) });
  return check.ok ? 0 : 3;
}

async function ownHistory(options: Options): Promise<CheckHistory | undefined> {
  const isMistyped = options.from?.some((source) => !existsSync(source));
  if (!isMistyped && findFiles(resolveSources(options.from)).files.length === 0) return undefined;
  const history = await openHistory(options);
  return countStops(history.store, history) > 0 ? { ...history, samples: false } : undefined;
}

/** The samples never touch the user's database. */
async function sampleHistory({ config }: Options): Promise<CheckHistory> {
  const history = await openHistory({ config, from: [packagePath('sample-transcripts')], db: ':memory:' });
  return { ...history, samples: true };
}
