import type { ListedStop } from '../analysis/find-stops';
import { formatCount, formatTime, plural, projectName, shortId } from './format';
import type { Block, NextCommand } from './layout/document';
import { type Exchange, MARKDOWN_CHARACTERS } from './layout/exchange';
import { clip, clipStart } from './layout/fit';
import type { Cell, Table } from './layout/table';

/** One line of `stops --json`. */
export function stopJson(stop: ListedStop) {
  const { id, sessionId, project, message, ending, stopHookActive, reply, outcome } = stop;
  return {
    id,
    sessionId,
    timestamp: new Date(stop.time).toISOString(),
    project,
    message,
    ending,
    stopHookActive,
    reply: reply && { text: reply.text, kind: reply.kind },
    ...outcome,
    replyTimestamp: reply && new Date(reply.time).toISOString(),
    labelled: reply?.labelled ?? false,
    sentBack: stop.sentBack,
    headless: stop.headless,
    model: stop.model,
    version: stop.version,
  };
}

export function stopListBlocks(stops: ListedStop[], matches: number, next: NextCommand): Block[] {
  const newest = stops.at(-1);
  if (!newest) return [];
  return [
    { exchanges: stops.map(listedExchange) },
    countBlock(stops.length, matches, 'stop'),
    { suggestions: [{ purpose: 'Read one in full', command: next('show', shortId(newest.id)) }] },
  ];
}

export function countBlock(shown: number, matches: number, noun: string): Block {
  const all = plural(matches, noun);
  const text =
    shown < matches ? `The newest ${formatCount(shown)} of ${all}. Add --limit ${matches} to see them all.` : `${all}.`;
  return { text, tone: 'strong' };
}

/** A row for each stop. `whole` keeps all of the text, as CSV does. */
export function stopTable(stops: ListedStop[], { judged, whole }: { judged: boolean; whole: boolean }): Table {
  const start = (text?: string | null) => (text && !whole ? clip(text, MARKDOWN_CHARACTERS) : (text ?? ''));
  const end = (text: string | null) => (text && !whole ? clipStart(text, MARKDOWN_CHARACTERS) : (text ?? ''));
  const columns: Record<string, (stop: ListedStop) => Cell> = {
    id: ({ id }) => (whole ? id : shortId(id)),
    ...(whole && { sessionId: ({ sessionId }) => sessionId }),
    timestamp: ({ time }) => (whole ? new Date(time).toISOString() : formatTime(time)),
    project: ({ project }) => (whole ? project : projectName(project)),
    ending: ({ ending }) => ending,
    message: ({ message }) => end(message),
    replyKind: ({ reply }) => reply?.kind ?? 'none',
    reply: ({ reply }) => start(reply?.text),
    ...(judged && {
      verdict: ({ outcome }) => outcome?.verdict ?? '',
      reason: ({ outcome }) => start(outcome?.reason),
    }),
  };
  return {
    columns: Object.keys(columns).map((title) => ({ title })),
    rows: stops.map((stop) => Object.values(columns).map((cell) => cell(stop))),
  };
}

function listedExchange({
  id,
  time,
  project,
  ending,
  message,
  reply,
  outcome,
  sentBack,
  headless,
}: ListedStop): Exchange {
  const facts = [
    formatTime(time),
    clip(projectName(project), 24),
    ending,
    outcome && `verdict: ${outcome.verdict}`,
    outcome?.fidelity === 'doubtful' && 'doubtful',
    sentBack && 'sent back live',
    headless && 'headless',
  ];
  return {
    id,
    facts: facts.filter(Boolean).join(' · '),
    message,
    reply,
    reason: outcome?.reason,
    doubt: outcome?.doubt,
  };
}
