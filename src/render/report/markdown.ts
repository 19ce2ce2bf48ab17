import type { Report } from '../../analysis/report';
import { AUDIT_LEGEND, auditHeadline, auditTables } from '../audit';
import type { ChartData } from '../charts/chart-data';
import { formatWindow } from '../format';
import { type Block, renderDocument } from '../layout/document';
import { markdownText } from '../layout/markdown';
import { answerText, BASELINE_NOTE, rateTable, verdictsTable } from '../score';
import { headline } from '../scoreboard';
import { splitBlocks } from '../split';
import { SIGNATURE } from './files';
import { describeRun, endingTable, runNotes, weekNotes, weekTable } from './tables';

/** `scoreboard.md`. It is meant for posting, so it must be given a report without text. */
export async function reportMarkdown(report: Report, charts: ChartData[]): Promise<string> {
  const { split, run, audit } = report;
  const render = (...blocks: Block[]) => renderDocument(blocks, 'markdown');
  const image = (name: ChartData['name']) =>
    charts.filter((chart) => chart.name === name).map(({ title }) => `![${title}](${name}.png)`);

  const parts = [
    `<!-- ${SIGNATURE}. The next report replaces this file. -->`,
    '# Stop scoreboard',
    `**${markdownText(headline(report.total))}**, ${formatWindow(report.window)}.`,
    ...image('trend'),
    ...image('stops'),
    '## Week by week',
    await render({ table: weekTable(report) }, { text: weekNotes(report) }),
    '## How Claude ended its turn',
    await render({ table: endingTable(report) }),
  ];

  if (run) {
    const tables = await render(
      { table: verdictsTable(run.verdicts) },
      { table: rateTable(run.score) },
      { text: BASELINE_NOTE },
      ...runNotes(run),
    );
    parts.push(
      '## Replay',
      await render({ text: describeRun(run) }, { text: answerText(run.score) }),
      ...image('verdicts'),
      tables,
    );
  }
  if (split) parts.push('## Did it help?', await render(...splitBlocks(split)));
  if (audit.hooks.length > 0) {
    const tables = [...auditTables(audit, 'Hook'), ...auditTables(audit, 'Week')];
    parts.push('## Live hooks', await render({ text: `${auditHeadline(audit)}.` }, ...tables, { text: AUDIT_LEGEND }));
  }
  return `${parts.join('\n\n')}\n`;
}
