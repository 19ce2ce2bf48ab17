import type { ReplayedStop } from '../../analysis/replayed-stops';
import type { Entries } from '../../analysis/report';
import { describeTrace } from '../../commands/audit';
import type { Prompt } from '../../shared/history';
import { formatTime, projectName } from '../format';
import { PREDECESSOR_NAMES } from '../names';
import { safeText } from '../safe-text';
import { NO_STOP_ENDING, type Row } from './page-data';

export interface Rows {
  rows: Row[];
  strings: string[];
  /** The index of each row, by the id of its stop and of its reply. */
  rowIndexes: Map<string, number>;
}

export function toRows({ stops, nudges, limit }: Entries, judged: ReplayedStop[] = []): Rows {
  const outcomes = new Map(judged.map(({ id, outcome }) => [id, outcome]));
  const shared = new Map([['', 0]]);
  const share = (text = '') => shared.get(text) ?? shared.set(text, shared.size).size - 1;
  const startOf = (text: string) => (text.length < limit ? text : `${text.slice(0, limit).toWellFormed()}…`);
  const projects = new Map(
    [...new Set([...stops, ...nudges].map(({ project }) => project))].map((path) => [path, share(projectName(path))]),
  );

  function stopRow({
    id,
    time,
    project,
    ending,
    messageEnd,
    reply,
    replyStart,
    live,
    sentBack,
  }: Entries['stops'][number]): Row {
    const outcome = outcomes.get(id);
    return [
      id,
      formatTime(time),
      messageEnd && messageEnd.length >= limit ? `…${messageEnd}` : (messageEnd ?? ''),
      startOf(replyStart ?? ''),
      projects.get(project) ?? 0,
      share(ending),
      share(reply?.kind ?? (sentBack ? 'sent back' : 'no reply')),
      share(outcome?.verdict),
      share(startOf(outcome?.reason ?? '')),
      live ? share(describeTrace(live).map(startOf).join('\n')) : 0,
      0,
    ];
  }

  function nudgeRow({ id, time, follows, text, project, kind }: Prompt): Row {
    const occasion = `Typed ${PREDECESSOR_NAMES[follows]}${follows === 'stop' ? ' that is not in this report, or taken back with a rewind' : ''}.`;
    const facets = [projects.get(project) ?? 0, share(NO_STOP_ENDING), share(kind)] as const;
    return [id, formatTime(time), occasion, startOf(text), ...facets, 0, 0, 0, 0];
  }

  const replies = new Set(stops.map(({ reply, replyId }) => reply?.kind === 'keep-going' && replyId));
  const rowIndexes = new Map<string, number>();
  const rows = [...stops, ...nudges.filter(({ id }) => !replies.has(id))]
    .sort((one, other) => one.time - other.time)
    .map((entry, index) => {
      rowIndexes.set(entry.id, index);
      if ('follows' in entry) return nudgeRow(entry);
      if (entry.replyId && replies.has(entry.replyId)) rowIndexes.set(entry.replyId, index);
      return stopRow(entry);
    });
  // What hooks print is often coloured for a terminal.
  return { rows, strings: [...shared.keys()].map(safeText), rowIndexes };
}
