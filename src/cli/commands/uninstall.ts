import { isChange } from '../../hooks/install';
import { SCOPES, type Scope } from '../../hooks/install-target';
import { uninstalledBlocks } from '../../report/views/install';
import { recordRemoval } from '../../store/installs';
import { carryOut, type InstallOptions, planFor } from '../change-settings';
import { nextCommandFor } from '../next-command';
import { printResult } from '../print-result';

export async function run(options: InstallOptions): Promise<void> {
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
