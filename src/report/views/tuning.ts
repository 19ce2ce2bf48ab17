import type { Gain, Proposal } from '../../analysis/tune/proposal';
import type { Tuning } from '../../analysis/tune/tune';
import { formatCount, formatPercent, plural } from '../format';
import type { Block } from '../layout/document';
import { toExchange } from '../layout/exchange';
import { clip } from '../layout/fit';
import { percentCell, type Table } from '../layout/table';

export function tuningBlocks(tuning: Tuning): Block[] {
  const { all, heldOut, proposals, shadowed } = tuning;
  const extent = `${plural(all.stops, 'answered stop')} in ${plural(all.sessions, 'session')}`;
  const shadow = `A live hook was taking this list's catches during ${plural(shadowed, 'answered stop')}. They count against no pattern.`;
  return [
    {
      heading: `Tuning ${tuning.list}`,
      detail: `${extent}, ${formatCount(heldOut.sessions)} of them held out from the search`,
    },
    ...(shadowed > 0 ? [{ text: shadow, tone: 'warning' as const }] : []),
    ...proposals.flatMap(proposalBlocks),
    proposals.length > 0 ? { table: summaryTable(tuning) } : { text: whyNothing(tuning) },
  ];
}

function proposalBlocks(proposal: Proposal, index: number): Block[] {
  const { action, heldOut, searched, examples } = proposal;
  const verb = { add: 'Add', exempt: 'Exempt', drop: 'Drop' }[action];
  return [
    {
      heading: `${index + 1}. ${verb} ${subjectOf(proposal)}`,
      detail: `Held out: ${formatGain(heldOut)}. Searched: ${formatGain(searched)}.`,
    },
    ...(examples.length > 0 ? [{ exchanges: examples.map(toExchange) }] : []),
  ];
}

function subjectOf({ family, patterns, wordings }: Proposal): string {
  if (!family)
    return patterns.map(({ text, scope, line }) => `"${text}" (${line ? `line ${line}` : `scope: ${scope}`})`).join();
  const quoted = wordings.map((words) => `"${clip(words, 40)}"`).join(', ');
  return `${quoted} (${plural(patterns.length, 'pattern')} of the built-in family ${family})`;
}

function formatGain({ caught, wrong }: Gain): string {
  const signed = (count: number) => `${count > 0 ? '+' : ''}${formatCount(count)}`;
  return `${signed(caught)} caught, ${signed(wrong)} wrong`;
}

function summaryTable({ all, heldOut }: Tuning): Table {
  const row = (name: string, { stops, before, after }: Tuning['all']) => [
    name,
    stops,
    ...(['caught', 'wrongBlocks'] as const).flatMap((rate) => [
      percentCell(before[rate]),
      percentCell(after[rate], 'strong'),
    ]),
  ];
  const pair = (group: string) => ['now', 'tuned'].map((title) => ({ group, title }));
  return {
    columns: [{ title: 'Sessions' }, { title: 'Stops' }, ...pair('Caught'), ...pair('Wrong blocks')],
    rows: [row('Held out', heldOut), row('All', all)],
  };
}

function whyNothing({ finding, all, needs, maxWrong }: Tuning): string {
  if (finding === 'too-little-data') {
    const least = `${needs.stops} answered stops in ${needs.sessions} sessions, ${needs.needless} of them needless`;
    return `Too little data to tune on: it takes ${least}. This history has ${plural(all.needless, 'needless stop')}.`;
  }
  const now = `The list catches ${formatPercent(all.before.caught)} with ${formatPercent(all.before.wrongBlocks)} wrong blocks.`;
  return finding === 'over-limit'
    ? `Nothing to propose: no gain keeps wrong blocks within ${formatPercent(maxWrong)}. ${now} A higher --max-wrong allows more.`
    : `Nothing to propose: no change showed a gain on the held-out sessions. ${now}`;
}
