import type { ListedStop } from '../analysis/find-stops';
import type { PromptPredecessor } from '../shared/history';
import { formatCount, formatTime, plural, projectNames, shortId } from './format';
import type { Block, NextCommand } from './layout/document';
import { type Exchange, MARKDOWN_CHARACTERS } from './layout/exchange';
import { clip, clipStart } from './layout/fit';
import type { Cell, Table } from './layout/table';

/** When a prompt was typed. */
export const PREDECESSOR_NAMES: Record<PromptPredecessor, string> = {
  stop: 'after a stop',
  start: 'at the start of a session',
  queued: 'while Claude was working',
  error: 'after an API error',
  interrupt: 'after an interrupt',
  stall: 'after a stall',
};

/** One line of `stops --json`. */
export function stopJson(stop: ListedStop) {
  const { id, sessionId, project, message, ending, stopHookActive, risky, reply, outcome, explanation } = stop;
  return {
    id,
    sessionId,
    timestamp: new Date(stop.time).toISOString(),
    project,
    message,
    ending,
    stopHookActive,
    risky,
    reply: reply && { text: reply.text, kind: reply.kind },
    ...outcome,
    matched: explanation?.sentence,
    exemption: explanation?.exemption ?? undefined,
    replyTimestamp: reply && new Date(reply.time).toISOString(),
    labelled: reply?.source === 'user',
    kindSource: reply?.source ?? null,
    sentBack: stop.sentBack,
    headless: stop.headless,
    model: stop.model,
    version: stop.version,
  };
}

export function stopListBlocks(stops: ListedStop[], matches: number, next: NextCommand): Block[] {
  const newest = stops.at(-1);
  if (!newest) return [];
  const projects = projectNames(stops.map(({ project }) => project));
  return [
    { exchanges: stops.map((stop) => listedExchange(stop, projects.get(stop.project))) },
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
export function stopTable(
  stops: ListedStop[],
  { withVerdicts, whole }: { withVerdicts: boolean; whole: boolean },
): Table {
  const projects = projectNames(stops.map(({ project }) => project));
  const start = (text?: string | null) => (text && !whole ? clip(text, MARKDOWN_CHARACTERS) : (text ?? ''));
  const end = (text: string | null) => (text && !whole ? clipStart(text, MARKDOWN_CHARACTERS) : (text ?? ''));
  const columns: Record<string, (stop: ListedStop) => Cell> = {
    id: ({ id }) => (whole ? id : shortId(id)),
    ...(whole && { sessionId: ({ sessionId }) => sessionId }),
    timestamp: ({ time }) => (whole ? new Date(time).toISOString() : formatTime(time)),
    project: ({ project }) => (whole ? project : (projects.get(project) ?? project)),
    ending: ({ ending }) => ending,
    message: ({ message }) => end(message),
    replyKind: ({ reply }) => reply?.kind ?? 'none',
    reply: ({ reply }) => start(reply?.text),
    ...(withVerdicts && {
      verdict: ({ outcome }) => outcome?.verdict ?? '',
      reason: ({ outcome }) => start(outcome?.reason),
    }),
    risky: ({ risky }) => String(risky),
    ...(withVerdicts && {
      matched: ({ explanation }) => start(explanation?.sentence),
      doubt: ({ outcome }) => start(outcome?.doubt),
    }),
  };
  return {
    columns: Object.keys(columns).map((title) => ({ title })),
    rows: stops.map((stop) => Object.values(columns).map((cell) => cell(stop))),
  };
}

function listedExchange(stop: ListedStop, project?: string): Exchange {
  const { id, message, reply, outcome, explanation } = stop;
  const facts = [
    formatTime(stop.time),
    stop.ending,
    stop.risky && 'risky',
    outcome && `${outcome.fidelity === 'doubtful' ? 'doubtful ' : ''}verdict: ${outcome.verdict}`,
    stop.sentBack && 'sent back live',
    stop.headless && 'headless',
    project,
  ];
  // A list gives the same reason at every block, so the sentence that it matched says more.
  const why = explanation ? { matched: matchText(explanation) } : { reason: outcome?.reason };
  return { id, facts: facts.filter(Boolean).join(' · '), message, reply, doubt: outcome?.doubt, ...why };
}

function matchText({ sentence, exemption }: NonNullable<ListedStop['explanation']>): string {
  return exemption ? `(exempt: ${exemption.family}) ${sentence}` : sentence;
}
