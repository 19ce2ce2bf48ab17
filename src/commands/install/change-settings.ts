import type { OptionValues } from '../../cli/command';
import { SOURCE_OPTIONS, YES_OPTION } from '../../cli/options';
import { confirm, note, print } from '../../cli/output';
import { applyInstall, type InstallPlan, isChange, planInstall } from '../../install/plan';
import { installTarget, SCOPES, type Scope } from '../../install/target';
import { formatDay } from '../../render/format';
import type { Block, NextCommand } from '../../render/layout/document';
import { paint, type Tone } from '../../render/layout/terminal';
import { safeLine, safeText } from '../../render/safe-text';
import { defaultStorePath, openStore } from '../../store/database';
import { defaultConfigFolders } from '../../transcript/locations';

export const INSTALL_OPTIONS = [
  { flags: '--scope <scope>', help: "whose settings (default: user; the others are this folder's)", choices: SCOPES },
  { flags: '--dry-run', help: 'show the change and stop' },
  YES_OPTION,
  ...SOURCE_OPTIONS,
] as const;
export type InstallOptions = OptionValues<typeof INSTALL_OPTIONS>;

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

interface Change {
  path: string;
  before?: string;
  after?: string;
}

interface Result {
  scope: string;
  changed: boolean;
  backup: string | null;
}

const DRY_RUN: Block = { text: 'This was a dry run. Nothing was changed.' };

/** The text that the settings gain or lose. What stands around it may hold secrets, so it is not shown. */
export function settingsDiff({ path, before, after = '' }: Change): string {
  const old = before ?? '';
  const shared = Math.min(old.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shared && old[head] === after[head]) head++;
  while (head + tail < shared && old.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const marked = (text: string, sign: string, tone: Tone) =>
    safeText(text.slice(head, text.length - tail))
      .split('\n')
      .filter((line) => /[^\s,]/.test(line))
      .map((line) => paint(tone, `${sign} ${line}`));
  const place = before === undefined ? 'new file' : `at line ${old.slice(0, head).split('\n').length}`;
  const title = paint('strong', `${safeLine(path)} (${place})`);
  return [title, ...marked(old, '-', 'bad'), ...marked(after, '+', 'good')].join('\n');
}

export function hookFileChange({ path, before, after }: Change, list?: string): string {
  const fate =
    after === undefined ? 'removed' : `${before === undefined ? 'new file' : 'replaced'}: the hook for ${list}`;
  return paint('strong', safeLine(`${path} (${fate})`));
}

/** `since` is missing after a dry run. */
export function installedBlocks(result: Result, since: number | undefined, next: NextCommand): Block[] {
  if (since === undefined) return [DRY_RUN];
  const text = result.changed
    ? 'The hook is installed. It applies to sessions that you start from now on.'
    : `This hook has been installed since ${formatDay(since)}. Nothing was changed.`;
  const suggestions = [
    { purpose: 'In a week, see whether it helped', command: next('scoreboard', '--split') },
    { purpose: 'To switch it off', command: uninstallCommand(result.scope, next) },
  ];
  return [{ text }, ...backupBlocks(result), { suggestions }];
}

export function uninstalledBlocks(
  result: Result & { stillIn: string[] },
  isDryRun: boolean,
  next: NextCommand,
): Block[] {
  const absent = { text: `The hook is not in your ${result.scope} settings. Nothing was changed.` };
  const outcome = isDryRun ? DRY_RUN : { text: 'The hook is removed.' };
  const suggestions = result.stillIn.map((scope) => ({
    purpose: `It is still in the ${scope} settings`,
    command: uninstallCommand(scope, next),
  }));
  return [
    result.changed ? outcome : absent,
    ...backupBlocks(result),
    ...(suggestions.length > 0 ? [{ suggestions }] : []),
  ];
}

function backupBlocks({ backup }: Result): Block[] {
  return backup ? [{ suggestions: [{ purpose: 'The settings as they were', command: backup }] }] : [];
}

function uninstallCommand(scope: string, next: NextCommand): string {
  return next('uninstall', ...(scope === 'user' ? [] : ['--scope', scope]));
}
