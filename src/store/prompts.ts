import type { Prompt, PromptFacts, PromptPredecessor, ReplyKind, Selection } from '../shared/history';
import type { Store } from './database';
import { PROMPT_JOINS, promptReadings, queryWithReadings } from './readings';
import { inScope, type MetaRow, metaColumns, parametersOf, selected, toRecordMeta } from './sql';

/** The selected prompts without their text, oldest first. Those that a rewind replaced count too: they were typed. */
export function listPromptFacts(store: Store, selection: Selection, kind?: ReplyKind): PromptFacts[] {
  return queryPrompts<FactsRow>(store, selection, kind, FACTS).map(toFacts);
}

/** The selected prompts, oldest first. */
export function listPrompts(store: Store, selection: Selection, kind?: ReplyKind): Prompt[] {
  const rows = queryPrompts<[...FactsRow, string]>(store, selection, kind, `${FACTS}, p.text`);
  return rows.map((row) => Object.assign(toFacts(row), { text: row[10] }));
}

/** A prompt's kind as it stands, and the kind that it would have without the user's label. */
export function kindsOf(store: Store, promptId: string): { kind: ReplyKind; readAs: ReplyKind } {
  const sql = `SELECT ${READ.kind}, ${READ.readAs} FROM prompts p ${PROMPT_JOINS} WHERE p.id = @promptId ORDER BY p.key DESC`;
  const [kind, readAs] = queryWithReadings(store, sql, { promptId })[0] as [ReplyKind, ReplyKind];
  return { kind, readAs };
}

function queryPrompts<Row>(store: Store, selection: Selection, kind: ReplyKind | undefined, columns: string): Row[] {
  const sql = `SELECT ${columns} FROM prompts p ${PROMPT_JOINS}
    WHERE ${selected('prompts', 'p')} AND ${kind ? HAS_KIND : 'true'} AND NOT ${REPEATED} ORDER BY p.time, p.id`;
  return queryWithReadings(store, sql, { ...parametersOf(store, selection), kind });
}

const READ = promptReadings('(SELECT message FROM stops WHERE id = p.stop_id ORDER BY file DESC)');
const FACTS = `${metaColumns('p')}, p.follows, p.stop_id, ${READ.kind}`;
type FactsRow = [...MetaRow, PromptPredecessor, string | null, ReplyKind];

/** The client now and then writes a reply again under a new id. */
const REPEATED = `EXISTS (
  SELECT 1 FROM prompts twin WHERE twin.stop_id = p.stop_id AND twin.time = p.time AND twin.id > p.id
    AND ${inScope('twin.file')} AND twin.text = p.text)`;

/** The first test only lets the search start from the few prompts that may have the kind. */
const HAS_KIND = `p.key IN (
  SELECT key FROM kinds WHERE kind = @kind UNION ALL SELECT key FROM prompts WHERE key NOT IN (SELECT key FROM kinds)
  UNION ALL SELECT key FROM prompts WHERE id IN (
    SELECT prompt_id FROM labels WHERE kind = @kind UNION ALL SELECT prompt_id FROM model_labels WHERE kind = @kind))
  AND ${READ.kind} = @kind`;

function toFacts(row: [...FactsRow, ...unknown[]]): PromptFacts {
  return Object.assign(toRecordMeta(row), { follows: row[7], stopId: row[8], kind: row[9] });
}
