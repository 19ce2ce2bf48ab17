import { auditJson, auditOf, listAuditedStops, loadHookedTurns } from '../../analysis/audit/audit';
import { UserError } from '../../errors';
import { auditBlocks, auditData } from '../../report/views/audit';
import { auditedStopBlocks, auditedStopJson, auditedStopTable } from '../../report/views/audit-stops';
import { openHistory } from '../history';
import { narrowingFlags, nextCommandFor } from '../next-command';
import { formatFrom, printResult, rowLimitFrom } from '../print-result';
import { selectionFrom, weekStartFrom } from '../selection';
import type { FormatOptions, SelectionOptions } from '../spec';
import { AUDIT_FIGURE_NAMES } from '../specs/report';

interface Options extends SelectionOptions, FormatOptions {
  hook?: string;
  stops?: keyof typeof AUDIT_FIGURE_NAMES;
  limit?: number;
}

export async function run(options: Options): Promise<void> {
  const format = formatFrom(options);
  const history = await openHistory(options);
  const selection = await selectionFrom(history, options);
  const turns = loadHookedTurns(history.store, selection, options.hook);
  if (turns.length === 0 && options.hook !== undefined) {
    throw new UserError(
      `No hook with "${options.hook}" in its command ran in these sessions. \`stopscore audit\` lists those that did.`,
    );
  }
  const audit = auditOf(turns, weekStartFrom(options));
  const next = nextCommandFor(options);

  if (options.stops === undefined) {
    const narrow = [...narrowingFlags(options, selection), ...(options.hook ? ['--hook', options.hook] : [])];
    return printResult(options, {
      json: () => auditJson(audit),
      blocks: () => auditBlocks(audit, (name) => next('audit', '--stops', name, ...narrow)),
      data: () => auditData(audit),
    });
  }
  const behind = audit.total.behind[AUDIT_FIGURE_NAMES[options.stops]];
  const stops = listAuditedStops(history.store, selection, behind.slice(-(rowLimitFrom(options) ?? behind.length)));
  await printResult(options, {
    jsonLines: () => stops.map(auditedStopJson),
    blocks: () =>
      format === 'table'
        ? auditedStopBlocks(stops, behind.length, next)
        : [{ table: auditedStopTable(stops, format === 'csv') }],
  });
}
