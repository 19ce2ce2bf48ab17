import { defineCommand } from '../../cli/command';
import { nextCommandFor } from '../../cli/next-command';
import { printResult } from '../../cli/print-result';
import { isChange } from '../../install/plan';
import { SCOPES, type Scope } from '../../install/target';
import { recordRemoval } from '../../store/installs';
import { carryOut, INSTALL_OPTIONS, type InstallOptions, planFor, uninstalledBlocks } from './change-settings';

export const command = defineCommand({
  args: [],
  options: INSTALL_OPTIONS,
  examples: ['uninstall', 'uninstall --scope local --yes'],
  run,
});

async function run(options: InstallOptions): Promise<void> {
  const { store, result } = await carryOut(await planFor(options.scope), options);
  if (store) recordRemoval(store, result.settings);
  const stillIn = await otherScopesWithHook(result.settings);
  await printResult(options, {
    json: () => ({ ...result, stillIn }),
    blocks: () => uninstalledBlocks({ ...result, stillIn }, !store, nextCommandFor(options)),
  });
}

async function otherScopesWithHook(settings: string): Promise<Scope[]> {
  // A fault in a file that was not asked about is no reason to fail.
  const plans = await Promise.all(SCOPES.map((scope) => planFor(scope).catch(() => undefined)));
  return plans.flatMap((plan) =>
    plan && plan.settings.path !== settings && isChange(plan.settings) ? plan.target.scope : [],
  );
}
