import type { Advice, AdviceReason } from '../analysis/advice';
import type { Rate } from '../analysis/rates';
import type { VerdictRow, VerdictsByReply } from '../analysis/replayed-stops';
import type { GateScore, Score } from '../analysis/score';
import { VERDICTS, type Verdict } from '../shared/runs';
import { formatCount, formatDuration, formatInterval, formatPercent, plural } from './format';
import { clip } from './layout/fit';
import { type Cell, linked, percentCell, type Table } from './layout/table';
import type { Tone } from './layout/terminal';

/** The answer to "should I switch this hook on?", in three parts of one sentence each. */
export interface Answer {
  /** `49 blocks: 16 saved you a reply, 31 overrode you, 2 were at a risky step.` */
  counts: string;
  /** `Not worth switching on as it is.` */
  advice: string;
  why: string;
  tone: Tone;
}

const ADVICE_WORDS: Record<Advice, Pick<Answer, 'advice' | 'tone'>> = {
  'switch-on': { advice: 'Worth switching on.', tone: 'good' },
  'tune-first': { advice: 'Tune it before you switch it on.', tone: 'warning' },
  'leave-off': { advice: 'Not worth switching on as it is.', tone: 'bad' },
  'too-little-data': { advice: 'Too little data to say.', tone: 'warning' },
};

/** It holds no text from a transcript or a hook, so it is safe to share. */
export function answerOf(score: Score): Answer {
  return { counts: countsText(score), ...ADVICE_WORDS[score.advice], why: REASONS[score.adviceReason](score) };
}

/** The same on two lines. */
export function answerText(score: Score): string {
  const { counts, advice, why } = answerOf(score);
  return `${counts}\n${advice} ${why}`;
}

function countsText({ verdicts, blocks, gate, rates, doubtful, stops }: Score): string {
  if (verdicts.block + verdicts.allow === 0) return `No verdict in ${plural(stops, 'stop')}.`;
  if (verdicts.block === 0)
    return `No blocks in ${plural(verdicts.allow, verdicts.allow < stops ? 'verdict' : 'stop')}.`;
  const some = (count: number, text: string) => (count > 0 ? [`${formatCount(count)} ${text}`] : []);
  const parts = gate
    ? [
        `${formatCount(gate.catches)} at a "done" that you then corrected`,
        ...some(rates.caught.hits, 'where you told Claude to go on'),
        `${formatCount(rates.wrongBlocks.hits)} at other stops that you answered`,
        ...some(verdicts.block - gate.catches - rates.caught.hits - rates.wrongBlocks.hits, 'got no reply'),
      ]
    : [
        `${formatCount(blocks.saved)} saved you a reply`,
        `${formatCount(blocks.overrode)} overrode you`,
        ...some(blocks.risky, `${blocks.risky === 1 ? 'was' : 'were'} at a risky step`),
        ...some(blocks.unanswered, 'got no reply'),
      ];
  const doubt = doubtful.block > 0 ? ` (${formatCount(doubtful.block)} doubtful)` : '';
  return `${plural(verdicts.block, 'block')}${doubt}: ${parts.join(', ')}.`;
}

const REASONS: Record<AdviceReason, (score: Score) => string> = {
  'no-verdicts': () => 'Every stop failed or was skipped.',
  'mostly-doubtful': () => 'Most verdicts are doubtful, so the live hook may act otherwise.',
  'often-fails': ({ verdicts, stops }) => `It failed at ${formatCount(verdicts.error)} of ${plural(stops, 'stop')}.`,
  'few-blocks': ({ rightBlocks: { of, interval } }) => {
    if (of === 0) return 'There is no block to score.';
    const scored = `${plural(of, 'scored block')}${interval || of === 1 ? '' : ' in one session'}`;
    return `${scored} cannot show whether it helps, or is safe.`;
  },
  'catches-little': ({ rates: { caught } }) =>
    `It caught ${formatCount(caught.hits)} of your ${plural(caught.of, 'needless stop')}.`,
  'mostly-wrong': (score) =>
    score.rightBlocks.hits === 0 ? 'None of its blocks was right.' : `Only ${rightShare(score)}.`,
  'risky-blocks': (score) => `Too many blocks were at a step that needs your approval. ${rightShare(score)}.`,
  'mostly-right': (score) => `${rightShare(score)}. Some risky steps go unseen, so skim the blocks first.`,
  'often-wrong': (score) => `${rightShare(score)}, which is not clearly most.`,
  'gate-few-targets': ({ gateTargets }) =>
    `A gate is scored on each "done" that you corrected, and there ${gateTargets.stops === 1 ? 'is' : 'are'} only ${gateTargets.stops}.`,
  'gate-blocks-accepted': (score) => `${gateShares(score)}. Does it pass in the project today?`,
  'gate-catches': (score) => `${gateShares(score)}.`,
  'gate-misses': (score) => `${gateShares(score)}.`,
  'gate-unclear': (score) => `${gateShares(score)}, which is no clear difference.`,
};

function rightShare({ rightBlocks: { rate, interval } }: Score): string {
  return `${formatPercent(rate, 0)} of its blocks were right${interval ? ` (likely ${formatInterval(interval)})` : ''}`;
}

function gateShares({ gate, rates: { wrongBlocks } }: Score): string {
  const share = (hits = 0, of = 0) => `${formatCount(hits)} of ${formatCount(of)}`;
  return `It blocks ${share(gate?.catches, gate?.falseDone)} false claims of "done", and ${share(wrongBlocks.hits, wrongBlocks.of)} other stops`;
}

export const VERDICT_NAMES: Record<Verdict, string> = {
  block: 'Would block',
  allow: 'Would allow',
  error: 'Error',
  skipped: 'Skipped',
};

/** Verdicts by reply, each figure linked to its stops. Without `everyVerdict`, errors and skips show only if they occur. */
export function verdictsTable({ rows, total }: VerdictsByReply, { everyVerdict = false } = {}): Table {
  const shown = VERDICTS.filter((verdict, index) => everyVerdict || index < 2 || total.verdicts[verdict].length > 0);
  const cells = ({ reply, stops, verdicts }: VerdictRow): Cell[] => {
    const name = reply === 'all' ? 'All' : reply.replace('sent-back', 'sent back');
    const figure = (title: string, items: typeof stops) =>
      linked(items.length, reply === 'all' ? title : `${title}, reply: ${name}`, items);
    return [
      name,
      figure('Replayed stops', stops),
      ...shown.map((verdict) => figure(VERDICT_NAMES[verdict], verdicts[verdict])),
    ];
  };
  return {
    columns: ['Your reply', 'Stops', ...shown.map((verdict) => VERDICT_NAMES[verdict])].map((title) => ({ title })),
    rows: rows.filter(({ reply, stops }) => reply !== 'sent-back' || stops.length > 0).map(cells),
    total: cells(total),
  };
}

export const BASELINE_NOTE =
  'Block every question: the same rates for a hook that blocks each offer and question. A good hook catches about as much, with far fewer wrong blocks.';

export function rateTable({ rates, baseline }: Score): Table {
  const row = (name: string, rate: Rate, base: Rate, of: string): Cell[] => [
    { text: name, tone: 'strong' },
    percentCell(rate.rate, 'strong'),
    formatInterval(rate.interval),
    `${formatCount(rate.hits)} of ${formatCount(rate.of)} ${of}`,
    percentCell(base.rate, 'faint'),
  ];
  return {
    columns: ['', 'Rate', '95% interval', 'Stops', 'Block every question'].map((title) => ({ title })),
    rows: [
      row('Caught', rates.caught, baseline.caught, 'needless'),
      row('Wrong blocks', rates.wrongBlocks, baseline.wrongBlocks, 'others'),
    ],
  };
}

/** What limits the figures. `causes` is how many causes of errors, skips and doubts to name. */
export function remarksOn(score: Score, causes = 3): string[] {
  const { minimalTranscript: minimal, doubtful, uniform } = score;
  const unnamed = score.causes.slice(causes).reduce((sum, { stops }) => sum + stops, 0);
  const name = (kind: string, { stops, reason }: Score['causes'][number]) =>
    `${formatCount(stops)} × ${kind}: ${clip(reason, 300)}`;
  return [
    !score.finished && 'This run did not finish, so these figures cover only part of its stops.',
    uniform === 'never-blocks' &&
      !score.isPatternList &&
      'The hook never blocks. `stopscore check` finds out whether it is broken.',
    uniform === 'always-blocks' && 'The hook always blocks: it would send every stop back to work.',
    ...score.causes.slice(0, causes).map((cause) => name(cause.verdict, cause)),
    unnamed > 0 && `${plural(unnamed, 'more stop')} got no verdict, for other causes.`,
    doubtful.stops > 0 && `The advice leaves out ${plural(doubtful.stops, 'doubtful verdict')}.`,
    ...score.doubts.slice(0, causes).map((doubt) => name(`doubtful ${doubt.verdict}`, doubt)),
    minimal.stops > 0 && `The transcript of ${plural(minimal.stops, 'stop')} is gone, so the hook got a minimal one.`,
  ].filter((remark) => remark !== false);
}

/** What a gate would have cost, and how well its workspaces were rebuilt. */
export function gateNotes({ addedMs, exact, doubtful, skipped }: GateScore): string[] {
  const [mean, median, longest] = addedMs ? [addedMs.mean, addedMs.median, addedMs.longest].map(formatDuration) : [];
  return [
    ...(mean ? [`Time added to each stop: ${mean} (median ${median}, longest ${longest}).`] : []),
    `Workspaces: ${formatCount(exact)} exact, ${formatCount(doubtful)} doubtful, ${formatCount(skipped)} skipped.`,
  ];
}
