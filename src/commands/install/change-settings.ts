import { isDeepStrictEqual } from 'node:util';
import type { OptionValues } from '../../cli/command';
import { type History, openDatabase, openHistory } from '../../cli/history';
import { SOURCE_OPTIONS, type SourceOptions, TIMEZONE_OPTION, YES_OPTION } from '../../cli/options';
import { confirm, note, print } from '../../cli/output';
import { useTimezone } from '../../cli/selection';
import { findFiles, resolveSources } from '../../ingest/find-files';
import { applyPlan, changesOf, type InstallPlan, isChange } from '../../install/apply';
import { EVENTS, installedEntries } from '../../install/settings-text';
import { SCOPES } from '../../install/target';
import { type Block, renderDocument } from '../../render/layout/document';
import { paint, type Tone } from '../../render/layout/terminal';
import { safeLine, safeText } from '../../render/safe-text';
import type { JsonObject } from '../../shared/json';
import type { Store } from '../../store/database';

// What `install` and `uninstall` share.

export const CHANGE_OPTIONS = [
  { flags: '--scope <scope>', help: "whose settings (default: user; the others are this project's)", choices: SCOPES },
  { flags: '--dry-run', help: 'show the change and stop' },
  YES_OPTION,
] as const;
export const SHARED_OPTIONS = [TIMEZONE_OPTION, ...SOURCE_OPTIONS] as const;
type Options = OptionValues<[...typeof CHANGE_OPTIONS, ...typeof SHARED_OPTIONS]>;

export const DRY_RUN: Block = { text: 'This was a dry run. Nothing was changed.' };

export interface ChangeResult {
  scope: string;
  settings: string;
  /** The file that the hook runs, where there is just one. */
  hook: string | null;
  changed: boolean;
  backup: string | null;
}

/** Shows the change and `remarks`, asks, and makes it. A dry run gives no store, since it has nothing to record. */
export async function carryOut(
  plan: InstallPlan,
  options: Options,
  { question, remarks = [] }: { question: string; remarks?: Block[] },
): Promise<{ result: ChangeResult; store?: Store }> {
  const { target, settings, program } = plan;
  const changed = changesOf(plan).length > 0;
  if (changed) {
    (options.json ? note : print)(`${describeChanges(plan).join('\n\n')}\n`);
    await show(remarks, options);
  }
  const result = { scope: target.scope, settings: settings.path, hook: program?.path ?? null, changed, backup: null };
  if (options.dryRun) return { result };

  if (changed && !options.yes) await confirm(question, '--yes');
  // Opened first, so that a database that cannot be used stops the change instead of losing its date.
  const store = await openDatabase(options);
  return { store, result: { ...result, backup: (changed && applyPlan(plan)) || null } };
}

/** The history, brought up to date. Unlike the commands that report on it, these also work before there is one. */
export async function openStoredHistory(options: SourceOptions & { timezone?: string }): Promise<History> {
  useTimezone(options);
  const sources = resolveSources(options.from);
  const hasTranscripts = options.from !== undefined || findFiles(sources).files.length > 0;
  return hasTranscripts ? openHistory(options) : { store: await openDatabase(options), sources };
}

/** Prints what comes before the question. With `--json`, stdout holds only the result. */
async function show(blocks: Block[], { json }: Options): Promise<void> {
  if (blocks.length > 0) (json ? note : print)(`${await renderDocument(blocks)}\n`);
}

/** Only the entries that come and go are shown. The rest of the settings may hold secrets. */
function describeChanges({ settings, program, exclude }: InstallPlan): string[] {
  const title = (path: string, fate: string) => paint('strong', safeLine(`${path} (${fate})`));
  const lines = (entries: JsonObject[], sign: string, tone: Tone) =>
    entries
      .flatMap((entry) => JSON.stringify(entry, null, 2).split('\n'))
      .map((line) => paint(tone, `${sign} ${safeText(line)}`));
  const entryChanges = EVENTS.flatMap((event) => {
    const [before = [], after = []] = [settings.before, settings.after].map((text) =>
      installedEntries(text ?? '', event),
    );
    if (isDeepStrictEqual(before, after)) return [];
    const place = `${settings.before === undefined ? 'new file, ' : ''}hooks.${event}`;
    return [title(settings.path, place), ...lines(before, '-', 'bad'), ...lines(after, '+', 'good')].join('\n');
  });
  const programFate = `${program?.before === undefined ? 'new file' : 'replaced'}: the list as a program`;
  return [
    ...entryChanges,
    ...(program && isChange(program) ? [title(program.path, program.after ? programFate : 'removed')] : []),
    ...(exclude ? [title(exclude.path, 'one more line: git ignores the local settings')] : []),
  ];
}

export function backupBlocks({ backup }: ChangeResult): Block[] {
  return backup ? [{ suggestions: [{ purpose: 'The settings as they were', command: backup }] }] : [];
}

export function scopeFlags(scope: string): string[] {
  return scope === 'user' ? [] : ['--scope', scope];
}
