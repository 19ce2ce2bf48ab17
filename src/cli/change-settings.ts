import { applyInstall, type InstallPlan, isChange, planInstall } from '../hooks/install';
import { installTarget, type Scope } from '../hooks/install-target';
import { hookFileChange, settingsDiff } from '../report/views/install';
import { defaultStorePath, openStore } from '../store/database';
import { defaultConfigFolders } from '../transcript/locations';
import { confirm, note, print } from './output';
import type { SourceOptions } from './spec';

export interface InstallOptions extends SourceOptions {
  scope?: Scope;
  dryRun?: boolean;
  yes?: boolean;
}

export function planFor(scope: Scope = 'user', hookText?: string): Promise<InstallPlan> {
  const [config = ''] = defaultConfigFolders();
  return planInstall(installTarget(scope, { config, project: process.cwd() }), hookText);
}

/** Shows the change, asks, and makes it. A dry run gives no store, since it has nothing to record. */
export async function carryOut(plan: InstallPlan, options: InstallOptions, list?: string) {
  const { target, settings, hook } = plan;
  const shown = [
    ...(isChange(settings) ? [settingsDiff(settings)] : []),
    ...(isChange(hook) ? [hookFileChange(hook, list)] : []),
  ];
  const changed = shown.length > 0;
  if (changed) (options.json ? note : print)(`${shown.join('\n\n')}\n`);
  const result = { scope: target.scope, settings: settings.path, hook: hook.path, changed, backup: null };
  if (options.dryRun) return { result };

  if (changed && !options.yes) await confirm('Make this change?', '--yes');
  // Opened first, so that a database that cannot be used stops the change instead of losing its date.
  const store = openStore(options.db ?? defaultStorePath());
  return { store, result: { ...result, backup: (changed && applyInstall(plan)) || null } };
}
