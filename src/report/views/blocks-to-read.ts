import type { Score } from '../../analysis/runs/score';
import { formatCount, plural, shortId } from '../format';
import type { Block, NextCommand, Step } from '../layout/document';
import { type Exchange, toExchange } from '../layout/exchange';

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
  return [...(isClear ? [allClear] : shown), { steps: [...readAll, ...nextSteps(score, next)] }];
}

function nextSteps({ run, toRead, verdicts, rates: { caught }, gate }: Score, next: NextCommand): Step[] {
  const first = toRead.objected[0] ?? toRead.risky[0];
  const stops = (...filter: string[]) => next('stops', '--run', run, ...filter);
  const steps = [
    verdicts.error > 0 && { purpose: 'See the errors', command: stops('--verdict', 'error') },
    first !== undefined && { purpose: 'Read a stop in full', command: next('show', shortId(first.id)) },
    !gate &&
      caught.hits < caught.of && {
        purpose: `See the ${plural(caught.of - caught.hits, 'needless stop')} that it missed`,
        command: stops('--verdict', 'allow', '--reply', 'needless'),
      },
  ].filter((step) => step !== false);
  return steps.length > 0 ? steps : [{ purpose: 'See the stops', command: stops() }];
}
