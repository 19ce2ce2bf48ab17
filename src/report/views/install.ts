import { formatDay } from '../format';
import type { Block, NextCommand } from '../layout/document';
import { paint, type Tone } from '../layout/terminal';
import { safeLine, safeText } from '../safe-text';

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
  const steps = [
    { purpose: 'In a week, see whether it helped', command: next('scoreboard', '--split') },
    { purpose: 'To switch it off', command: uninstallCommand(result.scope, next) },
  ];
  return [{ text }, ...backupBlocks(result), { steps }];
}

export function uninstalledBlocks(
  result: Result & { stillIn: string[] },
  isDryRun: boolean,
  next: NextCommand,
): Block[] {
  const absent = { text: `The hook is not in your ${result.scope} settings. Nothing was changed.` };
  const outcome = isDryRun ? DRY_RUN : { text: 'The hook is removed.' };
  const steps = result.stillIn.map((scope) => ({
    purpose: `It is still in the ${scope} settings`,
    command: uninstallCommand(scope, next),
  }));
  return [result.changed ? outcome : absent, ...backupBlocks(result), ...(steps.length > 0 ? [{ steps }] : [])];
}

function backupBlocks({ backup }: Result): Block[] {
  return backup ? [{ steps: [{ purpose: 'The settings as they were', command: backup }] }] : [];
}

function uninstallCommand(scope: string, next: NextCommand): string {
  return next('uninstall', ...(scope === 'user' ? [] : ['--scope', scope]));
}
