import type { Entries } from '../../analysis/report-entries';
import type { Prompt, PromptOccasion, Stop } from '../../types';
import { describeTrace } from '../audit-stops';
import { formatTime, projectName } from '../format';
import { safeText } from '../safe-text';
import { NO_STOP_ENDING, type Row } from './page-data';

/** The characters of message text that a page may hold. A long history keeps less of each message, and stays quick. */
const TEXT_BUDGET = 12_000_000;
const MESSAGE_LIMITS = { least: 240, most: 4000 };

const OCCASIONS: Record<PromptOccasion, string> = {
  stop: 'Typed after a stop that is not in this report, or taken back with a rewind.',
  start: 'Typed at the start of a session.',
  queued: 'Typed while Claude was still working.',
  error: 'Typed after an API error.',
  interrupt: 'Typed after you interrupted Claude.',
  stall: 'Typed after the turn broke off.',
};

export interface Rows {
  rows: Row[];
  words: string[];
  /** The place of each row, by the id of its stop and of its reply. */
  places: Map<string, number>;
}

export function toRows({ stops, looseNudges, outcomes, traces }: Entries): Rows {
  const limit = Math.max(MESSAGE_LIMITS.least, Math.min(MESSAGE_LIMITS.most, Math.floor(TEXT_BUDGET / stops.length)));
  const shared = new Map([['', 0]]);
  const word = (text = '') => shared.get(text) ?? shared.set(text, shared.size).size - 1;
  const places = new Map<string, number>();

  function stopRow({ id, time, message, reply, project, ending }: Stop): Row {
    const [outcome, trace] = [outcomes.get(id), traces.get(id)];
    return [
      id,
      formatTime(time),
      endOf(message ?? '', limit),
      startOf(reply?.text ?? '', limit / 2),
      word(projectName(project)),
      word(ending),
      word(reply?.kind ?? 'none'),
      word(outcome?.verdict),
      word(startOf(outcome?.reason ?? '', limit)),
      word(trace && startOf(describeTrace(trace).join('\n'), limit * 2)),
    ];
  }

  function nudgeRow({ id, time, follows, text, project, kind }: Prompt): Row {
    const facets = [word(projectName(project)), word(NO_STOP_ENDING), word(kind)] as const;
    return [id, formatTime(time), OCCASIONS[follows], startOf(text, limit), ...facets, 0, 0, 0];
  }

  const rows = [...stops, ...looseNudges]
    .sort((one, other) => one.time - other.time)
    .map((entry, place) => {
      places.set(entry.id, place);
      if ('follows' in entry) return nudgeRow(entry);
      if (entry.reply) places.set(entry.reply.id, place);
      return stopRow(entry);
    });
  return { rows, words: [...shared.keys()].map(safeText), places };
}

// A cut may split a surrogate pair, whose loose half would show as a box.

function endOf(text: string, limit: number): string {
  return safeText(text.length > limit ? `…${text.slice(-limit).replace(/^\p{Surrogate}/u, '')}` : text);
}

function startOf(text: string, limit: number): string {
  return safeText(text.length > limit ? `${text.slice(0, limit).replace(/\p{Surrogate}$/u, '')}…` : text);
}
