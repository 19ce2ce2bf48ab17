import { excerptOf } from '../../analysis/replayed-stops';
import { formatCount, formatPercent, plural } from '../../render/format';
import type { Block } from '../../render/layout/document';
import { toExchange } from '../../render/layout/exchange';
import type { Table } from '../../render/layout/table';
import type { Stop } from '../../shared/history';
import type { Count } from '../../tune/evidence';
import type { Ask, Proposal, Tuning } from '../../tune/tune';

const ROWS = 8;
const EXAMPLE_ROWS = 3;

/** What the history shows: the questions that recur, and the patterns that are mostly wrong. */
export function findingBlocks({ list, asks, mostlyWrong, all, shadowed }: Tuning): Block[] {
  const extent = `${plural(all.stops, 'answered stop')} in ${plural(all.sessions, 'session')}, read with ${list}`;
  const blocks: Block[] = [{ heading: 'What Claude keeps asking you', detail: extent }];
  if (asks.length === 0) blocks.push({ text: 'None of these stops ends on a question or an offer.' });
  else blocks.push({ table: askTable(asks.slice(0, ROWS)) }, ...exampleBlocks(asks.slice(0, EXAMPLE_ROWS)));
  if (asks.length > ROWS) blocks.push({ text: `--json has ${formatCount(asks.length - ROWS)} more.`, tone: 'faint' });

  if (mostlyWrong.length > 0) {
    const rows = mostlyWrong
      .slice(0, ROWS)
      .map(({ pattern, line, needless, other }) => [pattern, line ?? null, needless, other]);
    const columns = [
      { title: 'Pattern', clip: 'end' as const },
      ...['Line', 'Caught', 'Wrong'].map((title) => ({ title })),
    ];
    blocks.push({ heading: 'Patterns that are mostly wrong for you' }, { table: { columns, rows } });
    blocks.push(...exampleBlocks(mostlyWrong.slice(0, 1)));
  }
  if (shadowed > 0) {
    const text = `A live hook was taking this list's catches during ${plural(shadowed, 'answered stop')}. They count against no pattern.`;
    blocks.push({ text, tone: 'warning' });
  }
  return blocks;
}

/** The changes that the evidence backs, with their effect, and then those that are left to the user. */
export function proposalBlocks({ proposals, candidates, all: { before, after }, finding, maxWrong }: Tuning): Block[] {
  const listOf = (some: Proposal[]): Block => ({ list: some.map((each) => `${titleOf(each)}. ${evidenceOf(each)}`) });
  const change = (rate: keyof typeof before) => `${formatPercent(before[rate])} → ${formatPercent(after[rate])}`;
  const blocks: Block[] = [];
  if (proposals.length > 0) {
    const effect = `On this history: caught ${change('caught')}, wrong blocks ${change('wrongBlocks')}`;
    blocks.push({ heading: 'Changes that the evidence backs', detail: effect }, listOf(proposals));
  } else {
    const now = `The list catches ${formatPercent(before.caught)} with ${formatPercent(before.wrongBlocks)} wrong blocks.`;
    blocks.push({ text: `The evidence backs no change yet.${finding === 'too-little-data' ? '' : ` ${now}`}` });
  }
  if (finding === 'over-limit') {
    const text = `No gain keeps wrong blocks within ${formatPercent(maxWrong)}. A higher --max-wrong allows more.`;
    blocks.push({ text, tone: 'warning' });
  }
  if (candidates.length > 0) blocks.push({ heading: 'Changes for you to decide' }, listOf(candidates));
  return blocks;
}

export function titleOf({ kind, action, family, patterns: [entry], message }: Proposal): string {
  if (kind === 'safety') return 'Add the built-in safety exemptions';
  if (kind === 'approval') return `Give a standing approval: "${message?.replace(/\.$/, '')}"`;
  if (action === 'drop') return `Drop ${family ? `the family ${family}` : `"${entry?.text}"`} (line ${entry?.line})`;
  if (kind === 'family') return `Add the built-in family ${family}`;
  return `${action === 'add' ? 'Add' : 'Exempt'} the pattern "${entry?.text}"`;
}

export function evidenceOf({ kind, family, certainty, own, shared }: Proposal): string {
  const size = ({ needless, other }: Count) => needless + other;
  if (kind === 'safety') return `They let a stop through if its step needs approval: ${size(own)} of your blocks.`;
  const yours =
    size(own) > 0 ? `needless at ${own.needless} of ${plural(size(own), 'stop')} of yours` : 'no stop of yours yet';
  const others = family && size(shared) > 0 ? `; for other people, ${shared.needless} of ${size(shared)}` : '';
  return `${{ sure: 'Sure', likely: 'Likely', doubtful: 'Doubtful' }[certainty]}: ${yours}${others}.`;
}

export function exampleBlocks(rows: { examples: Stop[] }[]): Block[] {
  const exchanges = rows.flatMap(({ examples }) => examples.map((stop) => toExchange(excerptOf(stop))));
  return exchanges.length > 0 ? [{ exchanges }] : [];
}

function askTable(asks: Ask[]): Table {
  return {
    columns: [
      { title: 'Question', clip: 'end' },
      { title: 'Step', clip: 'end' },
      ...['Yes', 'No', 'Other'].map((title) => ({ title, group: 'You said' })),
      { title: 'Blocked' },
    ],
    rows: asks.map(({ text, step, risky, needless, other, replies: { no = 0 }, blocked }) => [
      text,
      risky ? { text: `risky: ${step}`, tone: 'warning' } : (step ?? ''),
      needless,
      no,
      other - no,
      blocked,
    ]),
  };
}
