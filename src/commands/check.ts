import { existsSync } from 'node:fs';
import { type CheckHistory, checkHooks } from '../check';
import type { Check, Finding, HookCheck, Loop, Observed } from '../check/types';
import { defineCommand, type OptionValues } from '../cli/command';
import { openHistory } from '../cli/history';
import { SOURCE_OPTIONS } from '../cli/options';
import { isInteractive, note } from '../cli/output';
import { printResult } from '../cli/print-result';
import { confirmNoSandbox, requestFrom } from '../cli/replay-hook';
import { COMMAND_OPTION, SANDBOX_OPTIONS } from '../cli/run-options';
import { findFiles, resolveSources } from '../ingest/find-files';
import { formatCount, formatDuration, plural, shortId } from '../render/format';
import type { Block } from '../render/layout/document';
import { packagePath } from '../shared/files';
import { countStops } from '../store/stops';

const OPTIONS = [COMMAND_OPTION, ...SANDBOX_OPTIONS, ...SOURCE_OPTIONS] as const;
type Options = OptionValues<typeof OPTIONS>;
type HistoryOptions = OptionValues<typeof SOURCE_OPTIONS>;

export const command = defineCommand({
  args: ['[hook]'],
  details:
    'The hook is a script, a settings file, a plugin or a pattern list; with none, the Stop hooks of your settings, ' +
    'this project and the enabled plugins.',
  options: OPTIONS,
  examples: [
    'check',
    'check ./keep-going.sh',
    'check .claude/settings.json --json',
    "check --command 'npm test >&2 || exit 2'",
  ],
  run,
});

async function run(hook: string | undefined, options: Options): Promise<number> {
  const observer = { confirmNoSandbox, note: isInteractive() ? note : undefined };
  const check = await checkHooks(await checkHistory(options), requestFrom(hook, options), { ...options, observer });
  await printResult(options, { json: () => check, blocks: () => checkBlocks(check) });
  return check.ok ? 0 : 3;
}

/** The stops to try a hook at: the user's, or else the samples. */
export async function checkHistory(options: HistoryOptions): Promise<CheckHistory> {
  return (await ownHistory(options)) ?? (await sampleHistory(options));
}

async function ownHistory(options: HistoryOptions): Promise<CheckHistory | undefined> {
  const isMistyped = options.from?.some((source) => !existsSync(source));
  if (!isMistyped && findFiles(resolveSources(options.from)).files.length === 0) return undefined;
  const history = await openHistory(options);
  return countStops(history.store, history) > 0 ? { ...history, samples: false } : undefined;
}

/** The samples never touch the user's database. */
async function sampleHistory({ config }: HistoryOptions): Promise<CheckHistory> {
  const history = await openHistory({ config, from: [packagePath('sample-transcripts')], db: ':memory:' });
  return { ...history, samples: true };
}

const FILES_SHOWN = 8;

export function checkBlocks({ findings, hooks, samples, inconclusive }: Check): Block[] {
  const all = [...findings, ...hooks.flatMap((hook) => hook.findings)];
  const ranOnSamples = samples && hooks.some(({ observed }) => observed);
  return [
    ...(ranOnSamples ? [{ text: 'You have no stops yet, so this ran on the samples.', tone: 'faint' as const }] : []),
    ...findings.map((finding) => findingBlock(finding, samples)),
    ...hooks.flatMap((hook) => hookBlocks(hook, samples)),
    summary(all, inconclusive),
  ];
}

function hookBlocks({ hook, settings, observed, findings }: HookCheck, samples: boolean): Block[] {
  return [
    { heading: hook, detail: settings ? `in ${settings}` : undefined },
    ...(observed ? [{ fields: observedFields(observed) }] : []),
    ...findings.map((finding) => findingBlock(finding, samples)),
  ];
}

function observedFields({ verdicts, invented, loop, lag, slowestMs, timeoutMs, writes }: Observed): [string, string][] {
  const { block, allow, error, skipped } = verdicts;
  const counts = Object.entries({ blocked: block, allowed: allow, failed: error, skipped }).filter(
    ([, count]) => count > 0,
  );
  const stops = `${plural(block + allow + error + skipped, 'stop')}${invented > 0 ? ` (${invented} invented)` : ''}`;
  const more = writes.length > FILES_SHOWN ? [`and ${formatCount(writes.length - FILES_SHOWN)} more`] : [];
  return [
    ['Tried', `${stops}: ${counts.map(([name, count]) => `${count} ${name}`).join(', ')}`],
    ['Loop', loopText(loop)],
    ['Lag', lagText(lag)],
    ['Time', `at most ${formatDuration(slowestMs)} of the ${formatDuration(timeoutMs)} that it is allowed`],
    ['Writes', [...writes.slice(0, FILES_SHOWN), ...more].join('\n') || 'no files'],
  ];
}

function lagText({ stops, changes }: Observed['lag']): string {
  if (stops === 0) return 'could not be tried';
  return `${changes ? 'another verdict' : `the same verdict at ${plural(stops, 'stop')}`} with the transcript one message behind`;
}

function loopText(loop: Loop | null): string {
  if (!loop) return 'could not be tried, since no block came through';
  return `${loop.end === 'gives-up' ? 'gives up' : 'still blocks'} after ${plural(loop.blocks, 'round')}`;
}

/** A sample's id would lead nowhere in the user's own history. */
function findingBlock({ severity, cause, fix, output, stop }: Finding, samples: boolean): Block {
  const fields = Object.entries({
    [severity === 'fault' ? 'FAULT' : 'Warning']: cause,
    Output: output,
    Stop: stop && !samples ? shortId(stop) : undefined,
    Fix: fix,
  });
  return { fields: fields.flatMap(([name, value]): [string, string][] => (value ? [[name.padEnd(7), value]] : [])) };
}

function summary(findings: Finding[], inconclusive: boolean): Block {
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  const warnings = findings.length > faults ? `, ${plural(findings.length - faults, 'warning')}` : '';
  if (faults > 0) return { text: `Failed: ${plural(faults, 'fault')}${warnings}.`, tone: 'bad' };
  if (inconclusive) return { text: 'The check is inconclusive: it found no fault, but could not try everything.' };
  return { text: `Passed: no fault found${warnings}.`, tone: 'good' };
}
