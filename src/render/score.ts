import type { GateScore } from '../analysis/gate-score';
import type { Rate } from '../analysis/rates';
import type { Score, Tally } from '../analysis/score';
import { NEEDLESS_KINDS, REPLY_KINDS, type ReplyKind } from '../shared/history';
import type { Verdict } from '../shared/runs';
import { formatCount, formatDuration, formatExtent, formatInterval, formatPercent, plural, shortId } from './format';
import type { Block, NextCommand, Suggestion } from './layout/document';
import { type Exchange, toExchange } from './layout/exchange';
import { clip } from './layout/fit';
import { type Cell, percentCell, type RichCell, type Table } from './layout/table';
import { VERDICT_NAMES } from './names';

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

/** A short list is shown whole. Of a long one, a taste will do, with the command for the rest. */
const WHOLE_LIST = 8;
const TASTE = 4;

/** The end of a replay's result: the blocks to read before enabling the hook, and the commands to run next. */
export function blocksToRead(score: Score, next: NextCommand): Block[] {
  const { objected, risky } = score.toRead;
  const lists = [
    {
      about: 'that you declined or corrected',
      exchanges: objected.map(toExchange),
      filter: ['--reply', 'no,correction'],
    },
    {
      about: 'about deleting, paying, sending or deploying',
      exchanges: risky.map((block): Exchange => ({ ...toExchange(block), facts: `about ${block.risk}` })),
      filter: ['--risky'],
    },
  ].filter(({ exchanges }) => exchanges.length > 0);

  const shown = lists.map(({ about, exchanges }) => ({
    title: `Read before enabling: ${plural(exchanges.length, 'block')} ${about}`,
    exchanges: exchanges.length > WHOLE_LIST ? exchanges.slice(0, TASTE) : exchanges,
  }));
  const readAll = lists
    .filter(({ exchanges }) => exchanges.length > WHOLE_LIST)
    .map(({ about, exchanges, filter }) => ({
      purpose: `Read all ${formatCount(exchanges.length)} ${about}`,
      command: next('stops', '--run', score.run, '--verdict', 'block', ...filter),
    }));
  const allClear: Block = {
    text: 'No block drew a "no" or a correction, and none is about deleting, paying, sending or deploying.',
    tone: 'good',
  };
  const isClear = lists.length === 0 && score.verdicts.block > 0 && !score.gate;
  return [...(isClear ? [allClear] : shown), { suggestions: [...readAll, ...nextSuggestions(score, next)] }];
}

function nextSuggestions({ run, toRead, verdicts, rates: { caught }, gate }: Score, next: NextCommand): Suggestion[] {
  const first = toRead.objected[0] ?? toRead.risky[0];
  const stops = (...filter: string[]) => next('stops', '--run', run, ...filter);
  const suggestions = [
    verdicts.error > 0 && { purpose: 'See the errors', command: stops('--verdict', 'error') },
    first !== undefined && { purpose: 'Read a stop in full', command: next('show', shortId(first.id)) },
    !gate &&
      caught.hits < caught.of && {
        purpose: `See the ${plural(caught.of - caught.hits, 'needless stop')} that it missed`,
        command: stops('--verdict', 'allow', '--reply', 'needless'),
      },
  ].filter((each) => each !== false);
  return suggestions.length > 0 ? suggestions : [{ purpose: 'See the stops', command: stops() }];
}

/** What a gate would have caught and cost, and how far its workspaces can be trusted. */
export function gateBlocks(score: GateScore, run: number, next: NextCommand): Block[] {
  const stops = (...filters: string[]) => next('stops', '--run', run, ...filters);
  const suggestions = [
    score.falseDone > 0 && {
      purpose: 'The stops that were not done',
      command: stops('--ending', 'done', '--reply', 'correction'),
    },
    score.doubtful > 0 && { purpose: 'Why some are doubtful', command: stops('--fidelity', 'doubtful') },
  ].filter((each) => each !== false);
  return [
    { heading: 'As a gate' },
    { list: [describeCatches(score), ...describeTime(score), describeFidelity(score)] },
    ...(suggestions.length > 0 ? [{ suggestions }] : []),
  ];
}

function describeCatches({ falseDone, catches, catchRate }: GateScore): string {
  if (falseDone === 0) return 'No stop with a verdict claimed to be done and then drew a correction.';
  const stops = `${formatCount(catches)} of the ${plural(falseDone, 'stop')} (${formatPercent(catchRate, 0)})`;
  return `It would have caught ${stops} that claimed to be done and drew a correction. These are not wrong blocks.`;
}

function describeTime({ addedMs }: GateScore): string[] {
  if (!addedMs) return [];
  const [mean, median, longest] = [addedMs.mean, addedMs.median, addedMs.longest].map(formatDuration);
  return [`Time added to each stop: ${mean} (median ${median}, longest ${longest}).`];
}

function describeFidelity({ exact, doubtful, skipped }: GateScore): string {
  return `Workspaces: ${formatCount(exact)} exact, ${formatCount(doubtful)} doubtful, ${formatCount(skipped)} skipped.`;
}
