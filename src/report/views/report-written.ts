import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Report } from '../../analysis/report/report';
import { PAGE_NAME, type ReportFile } from '../folder/report-file';
import { formatWindow, plural } from '../format';
import type { Block } from '../layout/document';

/** What the command says once the files are written. */
export function writtenBlocks({ total, window, run }: Report, folder: string, files: ReportFile[]): Block[] {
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
    { steps: [{ purpose: 'Open the page in a browser', command: pathToFileURL(join(folder, PAGE_NAME)).href }] },
  ];
}
