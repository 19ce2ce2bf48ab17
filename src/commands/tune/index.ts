import { existsSync } from 'node:fs';
import { excerptOf } from '../../analysis/replayed-stops';
import { defineCommand, type OptionValues } from '../../cli/command';
import { openHistory } from '../../cli/history';
import { nextCommandFor } from '../../cli/next-command';
import { SELECTION_OPTIONS } from '../../cli/options';
import { isInteractive, note } from '../../cli/output';
import { printResult } from '../../cli/print-result';
import { refuseToReplace, saveFile } from '../../cli/save-file';
import { noteEmptySelection, selectionFrom } from '../../cli/selection';
import { applyEdits, type ListEdit } from '../../patterns/edit';
import type { PatternList } from '../../patterns/list';
import { isPlainList, loadList, parseList, USUAL_LIST_FILE } from '../../patterns/load';
import { plural } from '../../render/format';
import type { Block } from '../../render/layout/document';
import { UserError } from '../../shared/errors';
import type { Stop } from '../../shared/history';
import { listLiveTraces, listStopIds, listStops } from '../../store/stops';
import { type Tuning, tuneList } from '../../tune/tune';
import { reviewProposals } from './review';
import { findingBlocks, proposalBlocks } from './view';

const OPTIONS = [
  { flags: '--max-wrong <rate>', help: 'the most wrong blocks to accept, such as 10%', type: 'rate' },
  { flags: '--write', help: 'apply what the evidence backs; the built-in list is saved as patterns.yaml' },
  ...SELECTION_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

/** More stops add little but time, and the wording of older models says little about today's. */
const MAX_STOPS = 4000;

export const command = defineCommand({
  args: ['[list]'],
  details: 'On a terminal it goes through the possible changes, one key each, and writes those that you accept.',
  options: OPTIONS,
  examples: ['tune', 'tune patterns.yaml --max-wrong 8% --write'],
  run,
});

async function run(path: string | undefined, options: Options): Promise<void> {
  const file = path ?? USUAL_LIST_FILE;
  const tuneThatList = `To tune that list, run \`stopscore tune ${file}${options.write ? ' --write' : ''}\`.`;
  if (options.write && !path) refuseToReplace(file, tuneThatList);
  const { stops, traces } = await loadStops(options);
  const list = loadList(path);
  const tuning = tuneList(list, stops, { traces, maxWrong: options.maxWrong });

  const applied = options.write ? tuning.proposals : [];
  const open = [...(options.write ? [] : tuning.proposals), ...tuning.candidates];
  const mayWrite = path !== undefined || !existsSync(file);
  const reviews = isInteractive() && process.stdout.isTTY && !options.json && mayWrite && open.length > 0;
  const wrote = (edits: ListEdit[]): Block => ({
    suggestions: [
      {
        purpose: `Wrote ${plural(edits.length, 'change')} to ${file}. Read its blocks before you install it`,
        command: nextCommandFor(options)('replay', file, '--all'),
      },
    ],
  });

  if (reviews) {
    await show([...findingBlocks(tuning), ...(options.write ? proposalBlocks({ ...tuning, candidates: [] }) : [])]);
    const accepted = await reviewProposals(open, file, !isPlainList(file));
    const edits = accepted ? [...applied, ...accepted] : [];
    save(list, path, edits);
    return show([edits.length > 0 ? wrote(edits) : { text: 'Nothing was changed.' }]);
  }

  save(list, path, applied);
  const hints = [
    applied.length === 0 && 'Nothing was changed.',
    !mayWrite && `${file} exists already. ${tuneThatList}`,
    mayWrite && !options.write && tuning.proposals.length > 0 && 'Add --write to apply what the evidence backs.',
    mayWrite && tuning.candidates.length > 0 && 'Run this on a terminal to decide on each change with one key.',
  ].filter(Boolean);
  await printResult(options, {
    json: () => ({ ...withExcerpts(tuning), written: applied.length > 0 ? file : null }),
    blocks: () => [
      ...findingBlocks(tuning),
      ...proposalBlocks(tuning),
      ...(applied.length > 0 ? [wrote(applied)] : []),
      ...(open.length > 0 && hints.length > 0 ? [{ text: hints.join(' ') }] : []),
    ],
  });
}

/** The newest stops that a person could answer, oldest first, and what live hooks did at them. */
async function loadStops(options: Options) {
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const ids = listStopIds(history.store, selection, { headless: false });
  if (ids.length === 0) noteEmptySelection(history, selection, 'answered stop');
  if (ids.length > MAX_STOPS) {
    note(`Tuning on the newest stops, and leaving out ${plural(ids.length - MAX_STOPS, 'older one')}.`);
  }
  const newest = { ids: ids.slice(-MAX_STOPS) };
  return {
    stops: listStops(history.store, selection, newest),
    traces: listLiveTraces(history.store, selection, newest),
  };
}

/** A review can take minutes, so the file may have been edited or created since it was read. */
function save(list: PatternList, path: string | undefined, edits: ListEdit[]): void {
  if (edits.length === 0) return;
  if (!path) refuseToReplace(USUAL_LIST_FILE, 'Name it to tune it.');
  else if (loadList(path).text !== list.text) {
    throw new UserError(`${path} was edited meanwhile, and was left as it is. Run the command again.`);
  }
  const text = applyEdits(list, edits);
  // Throws before anything is written if the result would not load.
  parseList(text, path ?? USUAL_LIST_FILE);
  saveFile(path ?? USUAL_LIST_FILE, text);
}

function show(blocks: Block[]): Promise<void> {
  return printResult({}, { json: () => null, blocks: () => blocks });
}

function withExcerpts(tuning: Tuning) {
  const clipped = <Row extends { examples: Stop[] }>(rows: Row[]) =>
    rows.map((row) => ({ ...row, examples: row.examples.map(excerptOf) }));
  return {
    ...tuning,
    asks: clipped(tuning.asks),
    mostlyWrong: clipped(tuning.mostlyWrong),
    proposals: clipped(tuning.proposals),
    candidates: clipped(tuning.candidates),
  };
}
