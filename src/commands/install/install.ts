import { defineCommand } from '../../cli/command';
import { nextCommandFor } from '../../cli/next-command';
import { note } from '../../cli/output';
import { printResult } from '../../cli/print-result';
import { resolveSources } from '../../ingest/find-files';
import { loadList } from '../../patterns/load';
import { standaloneHook } from '../../patterns/standalone';
import { recordInstall } from '../../store/installs';
import { carryOut, INSTALL_OPTIONS, type InstallOptions, installedBlocks, planFor } from './change-settings';

export const command = defineCommand({
  args: ['[list]'],
  options: INSTALL_OPTIONS,
  examples: ['install', 'install patterns.yaml --scope project', 'install --dry-run'],
  run,
});

async function run(path: string | undefined, options: InstallOptions): Promise<void> {
  const list = loadList(path);
  const plan = await planFor(options.scope, standaloneHook(list));
  if (plan.hooksDisabled) note(`${plan.settings.path} sets "disableAllHooks", so no hook runs until you remove that.`);
  const { store, result } = await carryOut(plan, options, path ?? `the ${list.name}`);
  const sources = [...resolveSources(undefined), ...resolveSources(options.from)];
  const since = store && recordInstall(store, result.settings, sources, result.changed);
  await printResult(options, {
    json: () => ({ ...result, since: since ? new Date(since).toISOString() : null }),
    blocks: () => installedBlocks(result, since, nextCommandFor(options)),
  });
}
