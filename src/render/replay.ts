import type { Spending, Usage } from '../hooks/model-client';
import type { Estimate } from '../replay/judges';
import type { Replayed } from '../replay/options';
import { formatCount, plural } from './format';
import type { Block } from './layout/document';

const MOST_NAMES = 4;

/** What was seen while the hook ran, beyond its verdicts. */
export function runBlocks(replayed: Replayed): Block[] {
  const { run, workspaceReason, repeats, spent, lookedFor } = replayed;
  const warnings = faultTexts(replayed);
  if (repeats.blocked > 0 && !spent) {
    warnings.push(
      `It blocked ${formatCount(repeats.blocked)} of ${plural(repeats.stops, 'stop')} at which stop_hook_active was ` +
        'already true. Unless it has a retry limit it can loop; `stopscore check` finds out.',
    );
  }
  const [chosen, other] = run.workspace === 'rebuild' ? ['rebuilt for each stop', 'empty'] : ['empty', 'rebuild'];
  const workspace = `Workspace: ${chosen}, since ${workspaceReason}. --workspace ${other} overrides that.`;
  return [
    ...(warnings.length > 0 ? [{ list: warnings, tone: 'warning' as const }] : []),
    ...(lookedFor.length > 0 ? [{ text: lookedForText(lookedFor) }] : []),
    ...(spent ? [{ text: spendingText(spent) }] : []),
    ...(workspaceReason ? [{ text: workspace, tone: 'faint' as const }] : []),
  ];
}

function lookedForText(names: string[]): string {
  const shown = names.slice(0, MOST_NAMES).map((name) => (name === '.' ? "the project's files" : name));
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return `The hook looked for ${shown.join(', ')}${more}, which it did not find here.`;
}

export function faultTexts({ faults }: Replayed): string[] {
  return faults.map(
    ({ stops, cause, fix }) =>
      `At ${plural(stops, 'stop')} the client would have lost the hook's verdict: ${cause}. ${fix}`,
  );
}

/** What the user agrees to before any judge is asked. */
export function estimateText(estimate: Estimate, maxCost?: number): string {
  return [
    usageText(estimate, estimate.models, maxCost),
    ...(estimate.agents ? ['An agent that reads files takes several times as many tokens.'] : []),
    ...(maxCost === undefined ? ['To spend less, use --sample, --judge-model or --max-cost.'] : []),
  ].join('\n');
}

/** What some calls to a model are expected to take. */
export function usageText({ calls, inputTokens, outputTokens }: Usage, models: string[], maxCost?: number): string {
  const named = models.length > 2 ? `the ${models.length} models of these sessions` : models.join(' and ');
  return [
    `This makes ${plural(calls, 'call')} to ${named} through your own \`claude\`.`,
    `Expect about ${roughly(inputTokens)} tokens in and ${roughly(outputTokens)} out.`,
    'Your conversations leave this machine, and the calls count against your plan or your API bill.',
    ...(maxCost === undefined ? [] : [`It stops at ${formatDollars(maxCost)}.`]),
  ].join('\n');
}

export function spendingText({ calls, inputTokens, outputTokens, costUsd }: Spending): string {
  return (
    `Spent: ${plural(calls, 'call')}, ${formatCount(inputTokens)} tokens in and ` +
    `${formatCount(outputTokens)} out, ${formatDollars(costUsd)} at API prices.`
  );
}

function roughly(count: number): string {
  return formatCount(Number(count.toPrecision(2)));
}

function formatDollars(amount: number): string {
  return `$${amount.toFixed(amount > 0 && amount < 0.01 ? 4 : 2)}`;
}
