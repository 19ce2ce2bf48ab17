import type { Prediction } from '../analysis/live-blocks';
import type { Side, Split } from '../analysis/split';
import { type ChangeRow, changeData, changeTable } from './change-table';
import { formatCount, formatDay, formatPercent, formatWindow, plural } from './format';
import type { Block } from './layout/document';
import { clip } from './layout/fit';
import type { Table } from './layout/table';

const NAMES: Record<keyof Split['changes'], string> = {
  needless: 'Needless stops',
  keepGoingSessions: '"Keep going" sessions',
  questions: 'Questions',
  askCalls: 'AskUserQuestion',
};

const NAME_WIDTH = 50;

/** Ends on the answer to "did it help?". */
export function splitBlocks(split: Split): Block[] {
  const facts = [
    ...hookFacts(split),
    ...(split.prediction ? [predictionText(split.prediction)] : []),
    ...(split.changes.askCalls.direction === 'up'
      ? ['Claude now asks more through AskUserQuestion, which no Stop hook sees. Some questions may only have moved.']
      : []),
  ];
  return [
    {
      heading: `Before and after ${formatDay(split.at)}`,
      detail: `Before: ${describe(split.before)}\nAfter: ${describe(split.after)}`,
    },
    { table: changeTable(['Before', 'After', 'Change'], changeRows(split)) },
    ...(facts.length > 0 ? [{ list: facts }] : []),
    { text: [conclusionText(split), creditText(split)].filter(Boolean).join(' '), tone: 'strong' },
  ];
}

export function splitData(split: Split): Table {
  return changeData(['before', 'after'], changeRows(split));
}

function changeRows({ changes }: Split): ChangeRow[] {
  return Object.entries(NAMES).map(([key, name]): ChangeRow => {
    const change = changes[key as keyof typeof NAMES];
    return { name, first: change.before, second: change.after, change, better: 'down' };
  });
}

function describe(side: Side): string {
  if (side.sessions === 0) return 'no sessions.';
  const counts = [plural(side.sessions, 'session'), plural(side.answered, 'answered stop')];
  if (side.askCalls > 0) counts.push(plural(side.askCalls, 'AskUserQuestion call'));
  return `${formatWindow(side)}, ${counts.join(', ')}.`;
}

function hookFacts({ hook, otherBlocks }: Split): string[] {
  const others =
    otherBlocks > 0 ? [`Other hooks blocked ${plural(otherBlocks, 'stop')}. Those are counted apart.`] : [];
  if (!hook || hook.blocks === 0) return others;
  const own = `The hook "${clip(hook.name, NAME_WIDTH)}" blocked ${plural(hook.blocks, 'stop')} since.`;
  return [`${own} Claude went back to work with a tool after ${formatCount(hook.blocksWithTool)} of them.`, ...others];
}

function predictionText({ run, hook, expectedBlocks, happened }: Prediction): string {
  const predicted = `Run ${run} (${clip(hook, NAME_WIDTH)}) predicted ${plural(expectedBlocks, 'block')} since`;
  return `${predicted}, and that hook made ${happened.hits === 0 ? 'none' : formatCount(happened.hits)}.`;
}

function conclusionText({ conclusion, changes: { needless }, before, after }: Split): string {
  const rates = `from ${formatPercent(needless.before.rate)} to ${formatPercent(needless.after.rate)}`;
  const pace = `from ${formatCount(before.sessionsPerWeek ?? 0)} to ${formatCount(after.sessionsPerWeek ?? 0)} a week`;
  const cannotTell = `The data cannot tell before and after apart: needless stops went ${rates}, and ordinary weeks can differ that much.`;
  return {
    'too-little-data':
      'There is too little data to tell before and after apart. Each side needs answered stops in at least two sessions.',
    'cannot-tell': cannotTell,
    'only-sessions': `${cannotTell} The number of sessions went ${pace}, and that alone moves the counts.`,
    changed: `Needless stops ${needless.direction === 'up' ? 'rose' : 'fell'} ${rates}, which is more than chance and the usual drift between weeks.`,
  }[conclusion];
}

function creditText({ hook, helped, otherBlocks, after, changes }: Split): string {
  if (after.stops === 0) return '';
  if (!hook)
    return `No ${otherBlocks > 0 ? 'new ' : ''}hook has made a block since that date, so no hook gets any credit.`;
  if (hook.blocks === 0) {
    const silent = `The hook "${clip(hook.name, NAME_WIDTH)}" has made no blocks${hook.ran ? '' : ' and left no trace'}`;
    return `${silent}, so it gets no credit. \`stopscore check\` finds why a hook is silent.`;
  }
  if (helped) return `The blocks of "${clip(hook.name, NAME_WIDTH)}" can explain that: it seems to have helped.`;
  return changes.needless.direction === 'down' ? 'The hook made too few blocks to explain that.' : '';
}
