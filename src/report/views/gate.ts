import type { GateScore } from '../../analysis/runs/gate';
import { formatCount, formatDuration, formatPercent, plural } from '../format';
import type { Block, NextCommand } from '../layout/document';

/** What a gate would have caught and cost, and how far its workspaces can be trusted. */
export function gateBlocks(score: GateScore, run: number, next: NextCommand): Block[] {
  const stops = (...filters: string[]) => next('stops', '--run', run, ...filters);
  const steps = [
    score.falseDone > 0 && {
      purpose: 'The stops that were not done',
      command: stops('--ending', 'done', '--reply', 'correction'),
    },
    score.doubtful > 0 && { purpose: 'Why some are doubtful', command: stops('--fidelity', 'doubtful') },
  ].filter((step) => step !== false);
  return [
    { heading: 'As a gate' },
    { list: [describeCatches(score), ...describeTime(score), describeFidelity(score)] },
    ...(steps.length > 0 ? [{ steps }] : []),
  ];
}

function describeCatches({ falseDone, catches, catchRate }: GateScore): string {
  if (falseDone === 0) return 'No stop with a verdict claimed to be done and then drew a correction.';
  const stops = `${formatCount(catches)} of the ${plural(falseDone, 'stop')} (${formatPercent(catchRate, 0)})`;
  return `It would have caught ${stops} that claimed to be done and drew a correction. These are not wrong blocks.`;
}

function describeTime({ addedMs }: GateScore): string[] {
  if (!addedMs) return [];
  const [mean, median, longest] = [addedMs.mean, addedMs.median, addedMs.longest].map(formatDuration);
  return [`Time added to each stop: ${mean} (median ${median}, longest ${longest}).`];
}

function describeFidelity({ exact, doubtful, skipped }: GateScore): string {
  return `Workspaces: ${formatCount(exact)} exact, ${formatCount(doubtful)} doubtful, ${formatCount(skipped)} skipped.`;
}
