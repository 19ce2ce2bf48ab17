import { resolve } from 'node:path';
import { buildReport, withoutText } from '../../analysis/report/report';
import { UserError } from '../../errors';
import { packagePath } from '../../files';
import { writeReportFolder } from '../../report/folder/report-folder';
import { writtenBlocks } from '../../report/views/report-written';

import { findRun, listRuns } from '../../store/runs';
import { openHistory } from '../history';
import { note } from '../output';
import { printResult } from '../print-result';
import { noteEmptySelection, selectionFrom, weekStartFrom } from '../selection';
import { type SplitOptions, splitFrom } from '../split-options';

interface Options extends SplitOptions {
  out?: string;
  numbersOnly?: boolean;
  run?: string;
}

export async function run(options: Options): Promise<void> {
  const history = await openHistory(options);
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
    note(`Run ${options.run} judged none of the selected stops, so it is left out.`);

  const { renderReport }: typeof import('../../report/folder/report.entry') = require(packagePath('dist', 'report.js'));
  const files = await renderReport(report, withoutText(report));
  const folder = resolve(options.out ?? 'reports');
  writeReportFolder(folder, files);
  await printResult(options, {
    json: () => ({ folder, files: files.map(({ name, isPrivate = false }) => ({ name, private: isPrivate })) }),
    blocks: () => writtenBlocks(report, folder, files),
  });
}
