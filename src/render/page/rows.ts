import type { Report, ReportTexts, StopText } from '../../analysis/report';
import { inBatches } from '../../shared/collections';
import type { Prompt } from '../../shared/history';
import type { Outcome } from '../../shared/runs';
import { describeTrace } from '../audit';
import { formatTime, projectNames } from '../format';
import { safeText } from '../safe-text';
import { PREDECESSOR_NAMES } from '../stops';
import { NO_STOP_ENDING, type Row } from './page-data';

export interface Rows {
  /** The rows as JSON without the outer brackets, in parts, since one string of them all takes too much memory. */
  json: Buffer[];
  strings: string[];
  /** The index of each row, by the id of its stop and of its "keep going". */
  rowIndexes: Map<string, number>;
  /** Some message or reply is longer than the page holds. */
  isClipped: boolean;
}

const ROWS_PER_PART = 500;

export function toRows({ stops, nudges, limit, load }: ReportTexts, run: Report['run']): Rows {
  const outcomes = new Map(run?.verdicts.total.stops.map(({ id, outcome }) => [id, outcome]));
  const shared = new Map([['', 0]]);
  let isClipped = false;
  // A part of a message would keep the whole message in memory, unless it is copied.
  const share = (text = '') => shared.get(text) ?? shared.set(structuredClone(text), shared.size).size - 1;
  const startOf = (text: string) => (text.length < limit ? text : `${text.slice(0, limit).toWellFormed()}…`);
  const projects = projectNames([...new Set([...stops, ...nudges].map(({ project }) => project))]);

  function reasonOf({ reason, doubt }: Outcome, match?: StopText['explanation']): string {
    const said = startOf(match ? `Matched ${match.family}: ${match.sentence}` : (reason ?? ''));
    return doubt ? `${said}\nDoubtful: ${startOf(doubt)}` : said;
  }

  function stopRow(stop: ReportTexts['stops'][number], text?: StopText): Row {
    const { id, live } = stop;
    const { messageEnd, replyStart, explanation, risk } = text ?? {};
    isClipped ||= [messageEnd, replyStart].some((each) => each && each.length >= limit);
    const outcome = outcomes.get(id);
    return [
      id,
      formatTime(stop.time),
      messageEnd && messageEnd.length >= limit ? `…${messageEnd.toWellFormed()}` : (messageEnd ?? ''),
      startOf(replyStart ?? ''),
      share(projects.get(stop.project)),
      share(stop.ending),
      share(stop.reply?.kind ?? (stop.sentBack ? 'sent back' : 'no reply')),
      share(outcome?.verdict),
      share(outcome && reasonOf(outcome, explanation)),
      share(live ? describeTrace(live).map(startOf).join('\n') : ''),
      share(risk ? `${risk.category}: "${startOf(risk.evidence)}"` : ''),
    ];
  }

  function nudgeRow({ id, time, follows, text, project, kind }: Prompt): Row {
    const when = `Typed ${PREDECESSOR_NAMES[follows]}${follows === 'stop' ? ' that is not in this report, or taken back with a rewind' : ''}.`;
    const filters = [share(projects.get(project)), share(NO_STOP_ENDING), share(kind)] as const;
    return [id, formatTime(time), when, startOf(text), ...filters, 0, 0, 0, 0];
  }

  const replies = new Set(stops.map(({ reply, replyId }) => reply?.kind === 'keep-going' && replyId));
  const entries = [...stops, ...nudges.filter(({ id }) => !replies.has(id))].sort(
    (one, other) => one.time - other.time,
  );
  const rowIndexes = new Map<string, number>();
  for (const [index, entry] of entries.entries()) {
    rowIndexes.set(entry.id, index);
    if ('replyId' in entry && entry.replyId && replies.has(entry.replyId)) rowIndexes.set(entry.replyId, index);
  }
  const json: Buffer[] = [];
  for (const part of inBatches(entries, ROWS_PER_PART)) {
    const texts = load(part.map(({ id }) => id));
    const rows = part.map((each) => ('follows' in each ? nudgeRow(each) : stopRow(each, texts.get(each.id))));
    json.push(Buffer.from(`${json.length > 0 ? ',' : ''}${scriptJson(rows).slice(1, -1)}`));
  }
  // What hooks print is often coloured for a terminal.
  return { json, strings: [...shared.keys()].map(safeText), rowIndexes, isClipped };
}

/** JSON that cannot end the script element that holds it. */
export function scriptJson(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}
