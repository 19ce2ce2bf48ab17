import type { Prompt, PromptFacts, PromptPredecessor, ReplyKind, Selection } from '../shared/history';
import type { Store } from './database';
import { KIND, KIND_JOINS, withReadings } from './readings';
import { inScope, type MetaRow, metaColumns, parametersOf, selected, toRecordMeta } from './sql';

/** The selected prompts without their text, oldest first. Those that a rewind replaced count too: they were typed. */
export function listPromptFacts(store: Store, selection: Selection, kind?: ReplyKind): PromptFacts[] {
  return queryPrompts<FactsRow>(store, selectedPrompts(FACTS, kind), { ...parametersOf(store, selection), kind }).map(
    toFacts,
  );
}

/** The selected prompts, oldest first. */
export function listPrompts(store: Store, selection: Selection, kind?: ReplyKind): Prompt[] {
  const parameters = { ...parametersOf(store, selection), kind };
  const rows = queryPrompts<[...FactsRow, string]>(store, selectedPrompts(`${FACTS}, p.text`, kind), parameters);
  return rows.map((row) => Object.assign(toFacts(row), { text: row[10] }));
}

/** Parts of SQL about the prompt `p`. All but `where` may also name `KIND` and the tables of `KIND_JOINS`. */
interface PromptQuery {
  columns: string;
  /** Picks the prompts that have to be read. */
  where: string;
  /** Picks among those, once they are read. */
  having?: string;
  order: string;
}

/** Runs a query that uses the kinds of prompts. Each row is an array. */
export function queryPrompts<Row>(store: Store, query: PromptQuery, parameters: object): Row[] {
  const { columns, where, having = 'true', order } = query;
  const rows = store.prepare<[object], Row>(
    `SELECT ${columns} FROM prompts p ${KIND_JOINS} WHERE ${having} AND ${where} ORDER BY ${order}`,
  );
  const needs = { kinds: `SELECT p.key FROM prompts p WHERE ${where}` };
  return withReadings(store, needs, parameters, () => rows.raw().all(parameters));
}

const FACTS = `${metaColumns('p')}, p.follows, p.stop_id, ${KIND}`;
type FactsRow = [...MetaRow, PromptPredecessor, string | null, ReplyKind];

/** The client now and then writes a reply again under a new id. */
const REPEATED = `EXISTS (
  SELECT 1 FROM prompts twin WHERE twin.stop_id = p.stop_id AND twin.time = p.time AND twin.id > p.id
    AND ${inScope('twin.file')} AND twin.text = p.text)`;

/** The first test only lets the search start from the few prompts that may have the kind. */
const HAS_KIND = `p.key IN (
  SELECT key FROM kinds WHERE kind = @kind UNION ALL SELECT key FROM prompts WHERE id IN (
    SELECT prompt_id FROM labels WHERE kind = @kind UNION ALL SELECT prompt_id FROM model_labels WHERE kind = @kind))
  AND ${KIND} = @kind`;

function selectedPrompts(columns: string, kind: ReplyKind | undefined): PromptQuery {
  const having = `${kind ? HAS_KIND : 'true'} AND NOT ${REPEATED}`;
  return { columns, where: selected('prompts', 'p'), having, order: 'p.time, p.id' };
}

function toFacts(row: [...FactsRow, ...unknown[]]): PromptFacts {
  return Object.assign(toRecordMeta(row), { follows: row[7], stopId: row[8], kind: row[9] });
}
