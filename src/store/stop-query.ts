import type { Ending, ReplyKind, Selection } from '../shared/history';
import type { Verdict } from '../shared/runs';
import type { Store } from './database';
import { among, parametersOf, selected, startsWith, winningCopy } from './scope';

/** Narrows a selection. A list lets any of its values through. */
export interface StopFilter {
  idPrefix?: string;
  ids?: string[];
  sessionPrefix?: string;
  endings?: Ending[];
  /** `none` stands for a stop without a reply. */
  replies?: (ReplyKind | 'none')[];
  /** Only the stops of this run, and of those only the ones with one of `verdicts`. */
  run?: number;
  verdicts?: Verdict[];
  headless?: boolean;
  sentBack?: boolean;
  /** Text that the message or the reply contains. */
  contains?: string;
}

/** Columns and conditions may refer to the stop `s`, its reply `p` and that reply's label `l`. */
export const KIND = 'coalesce(l.kind, p.kind)';
export const REPLY_TEXT = '(SELECT text FROM prompt_texts WHERE key = p.key)';
export const stopText = (column: string) => `(SELECT ${column} FROM stop_texts WHERE key = s.key)`;

/** These columns of the stops that match, oldest first. */
export function queryStops<Row>(store: Store, columns: string, selection: Selection, filter: StopFilter): Row[] {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined);
  const conditions = given.map(([name]) => CONDITIONS[name as keyof StopFilter]);
  if (filter.replies && !filter.replies.includes('none')) conditions.unshift(MAY_HAVE_REPLY);
  const values = given.map(([name, value]) => [name, toParameter(value)]);
  return store
    .prepare<[object], Row>(
      `SELECT ${columns} FROM stops s
       LEFT JOIN prompts p ON p.key = iif(s.contested, (
         SELECT key FROM prompts reply WHERE reply.stop_id = s.id AND ${winningCopy('prompts', 'reply')}
         ORDER BY reply.time DESC, reply.id DESC LIMIT 1), s.reply)
       LEFT JOIN labels l ON l.prompt_id = p.id
       WHERE ${[selected('stops', 's'), ...conditions].join(' AND ')}
       ORDER BY s.time, s.end_offset, s.id`,
    )
    .raw()
    .all({ ...parametersOf(store, selection), ...Object.fromEntries(values) });
}

const OUTCOME = 'SELECT verdict FROM outcomes WHERE run = @run AND stop_id = s.id';

const CONDITIONS: Record<keyof StopFilter, string> = {
  // By way of the key, or SQLite would go through all stops in order of time.
  idPrefix: `s.key IN (SELECT key FROM stops WHERE ${startsWith('id', 'idPrefix')})`,
  ids: `s.id ${among('ids')}`,
  sessionPrefix: startsWith('s.session_id', 'sessionPrefix'),
  endings: `s.ending ${among('endings')}`,
  replies: `coalesce(${KIND}, 'none') ${among('replies')}`,
  run: `(${OUTCOME}) IS NOT NULL`,
  verdicts: `(${OUTCOME}) ${among('verdicts')}`,
  headless: 's.headless = @headless',
  sentBack: 's.sent_back = @sentBack',
  contains: `(contains(${stopText('message')}, @contains) OR contains(${REPLY_TEXT}, @contains))`,
};

/** A loose test, which lets the search start from the few prompts of a kind. */
const MAY_HAVE_REPLY = `s.id IN (
  SELECT stop_id FROM prompts WHERE kind ${among('replies')} UNION ALL SELECT stop_id FROM labels)`;

function toParameter(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  return Array.isArray(value) ? JSON.stringify(value) : value;
}
