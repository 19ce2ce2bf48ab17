import type { Rate } from '../../analysis/rates';
import type { Score, Tally } from '../../analysis/runs/score';
import { NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind, type Verdict } from '../../types';
import { formatCount, formatExtent, formatInterval, plural } from '../format';
import type { Block, NextCommand } from '../layout/document';
import { clip } from '../layout/fit';
import { type Cell, percentCell, type RichCell, type Table } from '../layout/table';
import { VERDICT_NAMES } from '../names';
import { blocksToRead } from './blocks-to-read';
import { gateBlocks } from './gate';

const CAUSES_SHOWN = 3;

/** The result of a replay. `extra` goes between the figures and the blocks to read. */
export function scoreBlocks(score: Score, next: NextCommand, extra: Block[] = []): Block[] {
  const remarks = remarksOn(score);
  return [
    { heading: `Run ${score.run}: ${score.hook}`, detail: formatExtent(score) },
    { table: verdictTable(score) },
    { table: rateTable(score) },
    ...(remarks.length > 0 ? [{ list: remarks, tone: 'warning' as const }] : []),
    ...(score.gate ? gateBlocks(score.gate, score.run, next) : []),
    ...extra,
    ...blocksToRead(score, next),
  ];
}

/** Verdicts by reply. CSV has every verdict's column, where a terminal shows only those that occur. */
export function verdictTable(score: Score, { everyVerdict = false } = {}): Table {
  const failures = (['error', 'skipped'] as const).filter((verdict) => everyVerdict || score.verdicts[verdict] > 0);
  const verdicts: Verdict[] = ['block', 'allow', ...failures];
  const row = (name: string, tally: Tally, meaning: RichCell = { text: '' }): Cell[] => [
    name,
    tally.stops,
    ...verdicts.map((verdict) => ({
      text: formatCount(tally[verdict]),
      value: tally[verdict],
      tone: verdict === 'block' && tally.block > 0 ? meaning.tone : undefined,
    })),
    meaning,
  ];
  const meaningOf = (kind: ReplyKind): RichCell => {
    if (NEEDLESS_KINDS.includes(kind)) return { text: 'caught', tone: 'good' };
    return score.gate && kind === 'correction' ? { text: 'see below', tone: 'good' } : { text: 'wrong', tone: 'bad' };
  };
  return {
    columns: ['Your reply', 'Stops', ...verdicts.map((verdict) => VERDICT_NAMES[verdict]), 'Block is'].map((title) => ({
      title,
    })),
    rows: [
      ...REPLY_KINDS.map((kind) => row(kind, score.byReply[kind], meaningOf(kind))),
      row('none', score.unanswered, { text: 'unscored', tone: 'faint' }),
      ...(score.sentBack.stops > 0 ? [row('sent back', score.sentBack, { text: 'unscored', tone: 'faint' })] : []),
    ],
    framed: true,
    total: row('All', { stops: score.stops, ...score.verdicts }),
  };
}

export function rateTable({ rates, baseline }: Score): Table {
  const row = (name: string, rate: Rate, base: Rate, of: string): Cell[] => [
    { text: name, tone: 'strong' },
    percentCell(rate.rate, 'strong'),
    formatInterval(rate.interval),
    `${formatCount(rate.hits)} of ${formatCount(rate.of)} ${of}`,
    percentCell(base.rate, 'faint'),
  ];
  return {
    columns: [
      { title: '' },
      { title: 'Rate' },
      { title: '95% interval' },
      { title: 'Stops' },
      { title: 'Block every question' },
    ],
    rows: [
      row('Caught', rates.caught, baseline.caught, 'needless'),
      row('Wrong blocks', rates.wrongBlocks, baseline.wrongBlocks, 'others'),
    ],
  };
}

export function remarksOn(score: Score): string[] {
  const { minimalTranscript: minimal, sentBack, verdicts } = score;
  const failed = verdicts.error + verdicts.skipped;
  return [
    !score.finished && 'This run did not finish, so these figures cover only part of its stops.',
    score.uniform === 'never-blocks' &&
      'The hook never blocks. A missing tool or a wrong exit status looks just like this; `stopscore check` finds them.',
    score.uniform === 'always-blocks' && 'The hook always blocks: it would send every stop back to work.',
    failed > 0 && `${plural(failed, 'stop')} got no verdict from the hook. The rates leave them out.`,
    ...score.causes
      .slice(0, CAUSES_SHOWN)
      .map(({ verdict, reason, stops }) => `${formatCount(stops)} × ${verdict}: ${clip(reason, 300)}`),
    score.gateTargets.stops > 0 &&
      `A gate is right to block a "done" that you corrected, so wrong blocks leave out ${plural(score.gateTargets.stops, 'such stop')}.`,
    sentBack.stops > 0 &&
      `A live hook had already sent ${plural(sentBack.stops, 'stop')} back to work, so there is no reply to score.`,
    minimal.stops > 0 &&
      `The transcript of ${plural(minimal.stops, 'stop')} is gone, so the hook got a minimal one (${formatCount(minimal.block)} blocked).`,
  ].filter((remark) => remark !== false);
}
