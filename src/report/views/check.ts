import type { Check, Finding, HookCheck, Loop, Observed } from '../../replay/check/types';
import { formatCount, formatDuration, plural, shortId } from '../format';
import type { Block } from '../layout/document';

const FILES_SHOWN = 8;

export function checkBlocks({ findings, hooks, samples }: Check): Block[] {
  const all = [...findings, ...hooks.flatMap((hook) => hook.findings)];
  const ranOnSamples = samples && hooks.some(({ observed }) => observed);
  return [
    ...(ranOnSamples ? [{ text: 'You have no stops yet, so this ran on the samples.', tone: 'faint' as const }] : []),
    ...findings.map((finding) => findingBlock(finding, samples)),
    ...hooks.flatMap((hook) => hookBlocks(hook, samples)),
    summary(all),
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
  const counts = Object.entries({ blocked: block, allowed: allow, failed: error, 'set aside': skipped }).filter(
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

function summary(findings: Finding[]): Block {
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  const warnings = findings.length > faults ? `, ${plural(findings.length - faults, 'warning')}` : '';
  return faults > 0
    ? { text: `Failed: ${plural(faults, 'fault')}${warnings}.`, tone: 'bad' }
    : { text: `Passed: no fault found${warnings}.`, tone: 'good' };
}
