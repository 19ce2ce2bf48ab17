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
  words: string[];
  /** The place of each row, by the id of its stop and of its reply. */
  places: Map<string, number>;
}

export function toRows({ stops, nudges, limit }: Entries, judged: ReplayedStop[] = []): Rows {
  const outcomes = new Map(judged.map(({ id, outcome }) => [id, outcome]));
  const shared = new Map([['', 0]]);
  const word = (text = '') => shared.get(text) ?? shared.set(text, shared.size).size - 1;
  const startOf = (text: string) => (text.length < limit ? text : `${text.slice(0, limit).toWellFormed()}…`);
  const projects = new Map(
    [...new Set([...stops, ...nudges].map(({ project }) => project))].map((path) => [path, word(projectName(path))]),
  );

  function stopRow({ id, time, project, ending, messageEnd, reply, replyStart, live }: Entries['stops'][number]): Row {
    const outcome = outcomes.get(id);
    return [
      id,
      formatTime(time),
      messageEnd && messageEnd.length >= limit ? `…${messageEnd}` : (messageEnd ?? ''),
      startOf(replyStart ?? ''),
      projects.get(project) ?? 0,
      word(ending),
      word(reply?.kind ?? 'none'),
      word(outcome?.verdict),
      word(startOf(outcome?.reason ?? '')),
      live ? word(describeTrace(live).map(startOf).join('\n')) : 0,
    ];
  }

  function nudgeRow({ id, time, follows, text, project, kind }: Prompt): Row {
    const occasion = `Typed ${PREDECESSOR_NAMES[follows]}${follows === 'stop' ? ' that is not in this report, or taken back with a rewind' : ''}.`;
    const facets = [projects.get(project) ?? 0, word(NO_STOP_ENDING), word(kind)] as const;
    return [id, formatTime(time), occasion, startOf(text), ...facets, 0, 0, 0];
  }

  const replies = new Set(stops.map(({ reply, replyId }) => reply?.kind === 'keep-going' && replyId));
  const places = new Map<string, number>();
  const rows = [...stops, ...nudges.filter(({ id }) => !replies.has(id))]
    .sort((one, other) => one.time - other.time)
    .map((entry, place) => {
      places.set(entry.id, place);
      if ('follows' in entry) return nudgeRow(entry);
      if (entry.replyId && replies.has(entry.replyId)) places.set(entry.replyId, place);
      return stopRow(entry);
    });
  // What hooks print is often coloured for a terminal.
  return { rows, words: [...shared.keys()].map(safeText), places };
}
