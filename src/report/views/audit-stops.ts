import type { TracedStop } from '../../analysis/audit/audit';
import type { LiveTrace } from '../../types';
import { formatCount, formatDuration, plural } from '../format';
import type { Block, NextCommand } from '../layout/document';
import { clipStart } from '../layout/fit';
import type { Table } from '../layout/table';
import { stopJson, stopListBlocks, stopTable } from './stops';

const COMMAND_WIDTH = 36;

/** A line of `stops --json`, with what the live hooks did. */
export function auditedStopJson(stop: TracedStop) {
  return { ...stopJson(stop), live: stop.live };
}

export function auditedStopBlocks(stops: TracedStop[], matches: number, next: NextCommand): Block[] {
  if (stops.length === 0) return [{ text: 'No stop counts towards that figure.' }];
  return stopListBlocks(stops, matches, next).map((block) => {
    if (!('exchanges' in block)) return block;
    return { exchanges: block.exchanges.map((exchange, index) => ({ ...exchange, reason: summaryOf(stops[index]) })) };
  });
}

export function auditedStopTable(stops: TracedStop[], whole: boolean): Table {
  const { columns, rows } = stopTable(stops, { judged: false, whole });
  return {
    columns: [...columns, { title: 'live' }],
    rows: rows.map((row, index) => [...row, summaryOf(stops[index])]),
  };
}

/** What the live hooks did at a stop, a line for each thing. Nothing where they only let it through. */
export function describeTrace({ blocks, errors, overridden, halted, goal, followUp }: LiveTrace): string[] {
  const by = (command?: string, word = 'by') => (command ? ` ${word} ${clipStart(command, COMMAND_WIDTH)}` : '');
  const work = followUp?.toolCalls ? plural(followUp.toolCalls, 'tool call') : 'no tool call';
  return [
    ...blocks.map(({ command, reason }) => `Blocked${by(command)}: ${reason}`),
    ...errors.map(({ command, message }) => `Error${by(command, 'in')}: ${message}`),
    ...(goal && goal.status !== 'unmet' ? [`Goal ${goal.status}: ${goal.condition}. ${goal.reason ?? ''}`] : []),
    ...(overridden ? ['The client reached its cap and ended the turn.'] : []),
    ...(halted ? ['The turn ended all the same.'] : []),
    ...(followUp ? [`Then ${work}, ${formatCount(followUp.tokens)} tokens.`] : []),
    ...(followUp?.testChanges ?? []).map(({ change, path }) => `Test ${change}: ${path}`),
  ];
}

/** One line, which a terminal may cut short, so the rarest news comes first. */
function summaryOf(stop: TracedStop | undefined): string {
  if (!stop) return '';
  const times = stop.live.calls.map(({ durationMs }) =>
    durationMs === undefined ? 'no time given' : formatDuration(durationMs),
  );
  return describeTrace(stop.live).reverse().join(' · ') || `let it through (${times.join(', ')})`;
}
