import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildReport, type Report, withoutText } from '../analysis/report';
import { defineCommand, type OptionValues } from '../cli/command';
import { openHistoryForFigures } from '../cli/history';
import { nextCommandFor } from '../cli/next-command';
import { SELECTION_OPTIONS } from '../cli/options';
import { note } from '../cli/output';
import { printResult } from '../cli/print-result';
import { noteEmptySelection, selectionFrom, weekStartFrom } from '../cli/selection';
import { SPLIT_OPTION, splitFrom } from '../cli/split-options';
import { formatWindow, plural } from '../render/format';
import type { Block } from '../render/layout/document';
import { PAGE_NAME, type ReportFile } from '../render/report/files';
import { UserError } from '../shared/errors';
import { packagePath } from '../shared/files';
import { findRun, listRuns } from '../store/runs';
import { writeReportFolder } from './report-folder';

const OPTIONS = [
  { flags: '--out <folder>', help: 'where to write them (default: reports)' },
  { flags: '--numbers-only', help: 'leave all text and names out of the page too, so that it is safe to share' },
  { flags: '--run <run>', help: 'the replay to show (default: the newest that finished)' },
  SPLIT_OPTION,
  ...SELECTION_OPTIONS,
] as const;
type Options = OptionValues<typeof OPTIONS>;

export const command = defineCommand({
  args: [],
  options: OPTIONS,
  examples: ['report', 'report --since 12w --split 2026-11-16', 'report --numbers-only --out public'],
  run,
});

async function run(options: Options): Promise<void> {
  const history = await openHistoryForFigures(options);
  const { store, sources } = history;
  const { at, selection } = await splitFrom(history, options, await selectionFrom(history, options));
  const report = await buildReport(store, selection, {
    weekStart: weekStartFrom(options),
    runs: options.run === undefined ? listRuns(store, sources) : [findRun(store, sources, options.run)],
    splitTime: at,
    numbersOnly: options.numbersOnly,
  });
  if (!report) {
    noteEmptySelection(history, selection);
    throw new UserError('There is nothing to report, so no file was written.');
  }
  if (options.run !== undefined && !report.run)
    note(`Run ${options.run} has no outcome at any of the selected stops, so it is left out.`);

  const { renderReport }: typeof import('../render/report/report.entry') = require(packagePath('dist', 'report.js'));
  const files = await renderReport(report, withoutText(report), sourceFlagsOf(options));
  const folder = resolve(options.out ?? 'reports');
  writeReportFolder(folder, files);
  await printResult(options, {
    json: () => ({ folder, files: files.map(({ name, isPrivate = false }) => ({ name, private: isPrivate })) }),
    blocks: () => writtenBlocks(report, folder, files),
  });
}

/** The page is read later and from any folder, so its commands name absolute paths. */
function sourceFlagsOf({ from, db, config }: Options): string {
  const paths = { from: from?.map((path) => resolve(path)), db: db && resolve(db), config: config && resolve(config) };
  return nextCommandFor(paths)().replace(/^stopscore ?/, '');
}

/** What the command says once the files are written. */
function writtenBlocks({ total, window, run }: Report, folder: string, files: ReportFile[]): Block[] {
  const replay = run ? `, with run ${run.score.run}` : '. Run `stopscore replay` first to see a hook in it';
  return [
    {
      heading: `Wrote the report to ${folder}`,
      detail: `${plural(total.stops, 'stop')}, ${formatWindow(window)}${replay}.`,
    },
    {
      fields: files.map(({ name, isPrivate }) => [
        name,
        isPrivate ? 'holds conversation text: only you can read it, and git ignores it' : 'numbers only, safe to share',
      ]),
    },
    { suggestions: [{ purpose: 'Open the page in a browser', command: pathToFileURL(join(folder, PAGE_NAME)).href }] },
  ];
}
