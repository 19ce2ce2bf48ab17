import type { Estimate } from '../replay/judges';
import type { Replayed } from '../replay/options';
import { formatCount, plural } from './format';
import type { Block } from './layout/document';

/** What was seen while the hook ran, beyond its verdicts. */
export function runBlocks(replayed: Replayed): Block[] {
  const { run, workspaceReason, repeats, spent } = replayed;
  const warnings = faultTexts(replayed);
  if (repeats.blocked > 0 && !spent) {
    warnings.push(
      `It blocked ${formatCount(repeats.blocked)} of ${plural(repeats.stops, 'stop')} at which stop_hook_active was ` +
        'already true. Unless it has a retry limit it can loop; `stopscore check` finds out.',
    );
  }
  const [chosen, other] = run.workspace === 'rebuild' ? ['rebuilt for each stop', 'empty'] : ['empty', 'rebuild'];
  const facts = [
    workspaceReason && `Workspace: ${chosen}, since ${workspaceReason}. --workspace ${other} overrides that.`,
    spent &&
      `Spent: ${plural(spent.calls, 'call')}, ${formatCount(spent.inputTokens)} tokens in and ` +
        `${formatCount(spent.outputTokens)} out, ${formatDollars(spent.costUsd)} at API prices.`,
  ];
  return [
    ...(warnings.length > 0 ? [{ list: warnings, tone: 'warning' as const }] : []),
    ...facts.flatMap((text) => (text ? [{ text, tone: 'faint' as const }] : [])),
  ];
}

export function faultTexts({ faults }: Replayed): string[] {
  return faults.map(
    ({ stops, cause, fix }) =>
      `At ${plural(stops, 'stop')} the client would have lost the hook's verdict: ${cause}. ${fix}`,
  );
}

/** What the user agrees to before any judge is asked. */
export function estimateText({ calls, inputTokens, outputTokens, models, agents }: Estimate, maxCost?: number): string {
  return [
    `This makes ${plural(calls, 'call')} to ${models.length > 2 ? `the ${models.length} models of these sessions` : models.join(' and ')} through your own \`claude\`.`,
    `Expect about ${roughly(inputTokens)} tokens in and ${roughly(outputTokens)} out` +
      `${agents ? ', and several times that where the agent reads files' : ''}.`,
    'Your conversations leave this machine, and the calls count against your plan or your API bill.',
    maxCost === undefined
      ? 'To spend less, use --sample, --judge-model or --max-cost.'
      : `It stops at ${formatDollars(maxCost)}.`,
  ].join('\n');
}

function roughly(count: number): string {
  return formatCount(Number(count.toPrecision(2)));
}

function formatDollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
