import { defineCommand, type OptionValues } from '../../cli/command';
import { nextCommandFor } from '../../cli/next-command';
import { printResult } from '../../cli/print-result';
import { isChange } from '../../install/apply';
import { planUninstall } from '../../install/plan';
import { EVENTS, installedEntries } from '../../install/settings-text';
import { installTarget, SCOPES, type Scope } from '../../install/target';
import type { Block } from '../../render/layout/document';
import { recordRemoval } from '../../store/installs';
import { backupBlocks, CHANGE_OPTIONS, carryOut, DRY_RUN, SHARED_OPTIONS, scopeFlags } from './change-settings';

const OPTIONS = [
  ...CHANGE_OPTIONS,
  { flags: '--keep-history', help: 'remove only the Stop hook, and go on keeping the history' },
  ...SHARED_OPTIONS,
] as const;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  examples: ['uninstall', 'uninstall --keep-history', 'uninstall --scope local --yes'],
  run,
});

async function run(options: OptionValues<typeof OPTIONS>): Promise<void> {
  const next = nextCommandFor(options);
  const plan = await planUninstall(installTarget(options.scope ?? 'user'), options.keepHistory ? ['Stop'] : EVENTS);
  const endsHistory = !options.keepHistory && installedEntries(plan.settings.before ?? '', 'SessionStart').length > 0;
  const remarks = endsHistory ? [{ text: 'This also stops keeping your history, unless you add --keep-history.' }] : [];
  const { store, result } = await carryOut(plan, options, { question: 'Make this change?', remarks });
  if (store) recordRemoval(store, result.settings);
  const stillIn = await otherScopesWithHook(result.settings);

  const absent = { text: `The hook is not in your ${result.scope} settings. Nothing was changed.` };
  const outcome: Block = store ? { text: 'The hook is removed.' } : DRY_RUN;
  const suggestions = stillIn.map((scope) => ({
    purpose: `It is still in the ${scope} settings`,
    command: next('uninstall', ...scopeFlags(scope)),
  }));
  await printResult(options, {
    json: () => ({ ...result, stillIn }),
    blocks: () => [
      result.changed ? outcome : absent,
      ...backupBlocks(result),
      ...(stillIn.length > 0 ? [{ suggestions }] : []),
    ],
  });
}

async function otherScopesWithHook(settings: string): Promise<Scope[]> {
  // A fault in a file that was not asked about is no reason to fail.
  const plans = await Promise.all(
    SCOPES.map((scope) => planUninstall(installTarget(scope), ['Stop']).catch(() => undefined)),
  );
  return plans.flatMap((plan) =>
    plan && plan.settings.path !== settings && isChange(plan.settings) ? plan.target.scope : [],
  );
}
