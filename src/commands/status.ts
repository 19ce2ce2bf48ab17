import { defineCommand, type OptionValues } from '../cli/command';
import { nextCommandFor } from '../cli/next-command';
import { SOURCE_OPTIONS, TIMEZONE_OPTION } from '../cli/options';
import { printResult } from '../cli/print-result';
import { projectAround } from '../hooks/settings-in-force';
import { type HistoryStatus, type HookStatus, type ListState, readStatus, type Status } from '../install/status';
import { formatDay, formatTime, plural } from '../render/format';
import type { Block, NextCommand, Suggestion } from '../render/layout/document';
import { openStoredHistory, scopeFlags } from './install/change-settings';

const OPTIONS = [TIMEZONE_OPTION, ...SOURCE_OPTIONS] as const;

export const command = defineCommand({
  args: [],
  details: 'It reads your settings, those of the current project, and the enabled plugins. It runs no hook.',
  options: OPTIONS,
  examples: ['status', 'status --json'],
  run,
});

async function run(options: OptionValues<typeof OPTIONS>): Promise<void> {
  const { store, sources } = await openStoredHistory(options);
  const status = await readStatus(store, sources, projectAround(process.cwd()));
  await printResult(options, {
    json: () => statusJson(status),
    blocks: () => statusBlocks(status, nextCommandFor(options)),
  });
}

function statusJson({ hooks, history, ...status }: Status) {
  const iso = (time: number | null) => (time === null ? null : new Date(time).toISOString());
  return {
    ...status,
    hooks: hooks.map((hook) => ({
      ...hook,
      installed: hook.installed && { ...hook.installed, since: iso(hook.installed.since) },
      lastRan: iso(hook.lastRan),
      lastBlocked: iso(hook.lastBlocked),
      lastFailed: iso(hook.lastFailed),
    })),
    history: { ...history, oldestStop: iso(history.oldestStop) },
  };
}

function statusBlocks({ project, hooks, problems, history }: Status, next: NextCommand): Block[] {
  const on = hooks.filter((hook) => hook.on).length;
  const suggestions = [
    ...hooks.flatMap((hook) => updateSuggestion(hook, next)),
    ...(hooks.length === 0 ? [{ purpose: 'To see what the built-in list would do', command: next('replay') }] : []),
    ...(history.safe ? [] : [{ purpose: 'To keep your history', command: next('install', '--keep-history') }]),
  ];
  return [
    {
      heading: on === 0 ? 'No Stop hook is on' : `${plural(on, 'Stop hook is', 'Stop hooks are')} on`,
      detail: `in ${project}`,
    },
    ...problems.map((text): Block => ({ text, tone: 'bad' })),
    ...hooks.map(hookBlock),
    historyBlock(history),
    ...(suggestions.length > 0 ? [{ suggestions }] : []),
  ];
}

const LIST_STATES: Record<ListState, (file: string) => string> = {
  current: (file) => `up to date with ${file}`,
  behind: (file) => `behind ${file}`,
  unreadable: (file) => `the installed copy runs, but ${file} is gone or has an error`,
  unknown: () => 'its file is not known; install it again to have the two compared',
};

function hookBlock({ hook, scope, source, problem, installed, lastRan, lastBlocked, lastFailed }: HookStatus): Block {
  const fields = {
    Hook: installed?.name ?? hook,
    From: scope === 'plugin' ? `the plugin ${source}` : source,
    Off: problem,
    Installed: installed?.since && formatTime(installed.since),
    List: installed?.list && LIST_STATES[installed.list](installed.path ?? 'the built-in list'),
    'Last ran': lastRan ? formatTime(lastRan) : 'not seen in your transcripts',
    'Last blocked': lastRan && (lastBlocked ? formatTime(lastBlocked) : 'never'),
    'Last failed': lastFailed && formatTime(lastFailed),
  };
  return {
    fields: Object.entries(fields).flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : [])),
  };
}

function updateSuggestion({ scope, installed, isScriptMissing }: HookStatus, next: NextCommand): Suggestion[] {
  if (!installed?.list || (installed.list !== 'behind' && !isScriptMissing)) return [];
  const command = next('install', ...(installed.path ? [installed.path] : []), ...scopeFlags(scope));
  return [
    { purpose: isScriptMissing ? 'To mend the installed hook' : 'To bring the installed list up to date', command },
  ];
}

function historyBlock({ safe, cleanupPeriodDays, keeping, problem, stops, oldestStop }: HistoryStatus): Block {
  const sentences = [
    `Claude Code deletes transcripts after ${plural(cleanupPeriodDays, 'day')}.`,
    keeping && 'Each session starts by saving new stops and replies.',
    problem && `The hook that should save them does not: ${problem}.`,
    !safe && !problem && 'Stops that no stopscore command has read by then are lost.',
    oldestStop && `${plural(stops, 'stop is', 'stops are')} stored, from ${formatDay(oldestStop)} on.`,
  ];
  return {
    heading: safe ? 'Your history is safe' : 'Your history is not safe',
    detail: sentences.filter(Boolean).join(' '),
  };
}
