import { defineCommand, type OptionValues } from '../cli/command';
import { openHistory } from '../cli/history';
import { nextCommandFor } from '../cli/next-command';
import { SELECTION_OPTIONS } from '../cli/options';
import { note } from '../cli/output';
import { printResult } from '../cli/print-result';
import { refuseToReplace, saveFile } from '../cli/save-file';
import { noteEmptySelection, selectionFrom } from '../cli/selection';
import { applyChanges } from '../patterns/edit';
import { loadList, USUAL_LIST_FILE } from '../patterns/load';
import { formatCount, formatPercent, plural } from '../render/format';
import type { Block } from '../render/layout/document';
import { toExchange } from '../render/layout/exchange';
import { clip } from '../render/layout/fit';
import { percentCell, type Table } from '../render/layout/table';
import type { Gain, Proposal } from '../tune/proposal';
import { listStopsToTune } from '../tune/recent';
import { type Tuning, tuneList } from '../tune/tune';

const OPTIONS = [
  {
    flags: '--max-wrong <rate>',
    help: 'the most wrong blocks to accept, such as 10% (default: as many as now)',
    type: 'rate',
  },
  { flags: '--write', help: 'apply the proposals; the built-in list is saved as patterns.yaml' },
  ...SELECTION_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: ['[list]'],
  options: OPTIONS,
  examples: ['tune', 'tune patterns.yaml --max-wrong 8% --write'],
  run,
});

async function run(path: string | undefined, options: Options): Promise<void> {
  const file = path ?? USUAL_LIST_FILE;
  if (options.write && !path) refuseToReplace(file, `To tune that list, run \`stopscore tune ${file} --write\`.`);
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const { stops, olderStops } = listStopsToTune(history.store, selection);
  if (stops.length === 0) noteEmptySelection(history, selection, 'answered stop');
  if (olderStops > 0) note(`Tuning on the newest stops, and leaving out ${plural(olderStops, 'older one')}.`);

  // Read after the ingest, which can take a while, so that --write does not undo an edit made meanwhile.
  const list = loadList(path);
  const tuning = tuneList(list, stops, options.maxWrong);
  const written = options.write && tuning.proposals.length > 0 ? file : null;
  if (written) saveFile(written, applyChanges(list, tuning.proposals));

  const replay = nextCommandFor(options)('replay', file, '--all');
  const closing: Block = written
    ? {
        suggestions: [
          { purpose: `Wrote the changes to ${file}. Read its blocks before you install it`, command: replay },
        ],
      }
    : { text: `Nothing was changed. Add --write to ${path ? 'apply these' : `save the tuned list as ${file}`}.` };
  await printResult(options, {
    json: () => ({ ...tuning, written }),
    blocks: () => [...tuningBlocks(tuning), ...(tuning.proposals.length > 0 ? [closing] : [])],
  });
}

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
