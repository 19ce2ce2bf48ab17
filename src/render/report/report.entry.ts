// A bundle of its own, so that no other command pays for loading chart.js and the canvas.
import type { Report } from '../../analysis/report';
import { chartsOf } from '../charts/chart-data';
import { renderPngs } from '../charts/png';
import { renderPage } from '../page/page';
import { PAGE_NAME, type ReportFile } from './files';
import { reportMarkdown } from './markdown';

/** The page shows `report`. All other files show `numbers`, which is the same report without its text. */
export async function renderReport(report: Report, numbers: Report, sourceFlags: string): Promise<ReportFile[]> {
  const charts = chartsOf(numbers);
  return [
    { name: PAGE_NAME, content: renderPage(report, charts, sourceFlags), isPrivate: report.texts !== null },
    { name: 'scoreboard.md', content: await reportMarkdown(numbers, charts) },
    ...renderPngs(charts),
  ];
}
