import type { Prompt, PromptFacts, PromptPredecessor, ReplyKind, Selection } from '../shared/history';
import type { Store } from './database';
import { META_COLUMNS, type MetaRow, toRecordMeta } from './occasion';
import { inScope, parametersOf, selected } from './scope';

/** Every selected prompt without its text, oldest first. Those that a rewind replaced count too: they were typed. */
export function listPromptFacts(store: Store, selection: Selection, kind?: ReplyKind): PromptFacts[] {
  return query<FactsRow>(store, FACTS, selection, kind).map(toFacts);
}

/** The selected prompts, oldest first. */
export function listPrompts(store: Store, selection: Selection, kind?: ReplyKind): Prompt[] {
  const columns = `${FACTS}, (SELECT text FROM prompt_texts WHERE key = p.key)`;
  return query<[...FactsRow, string]>(store, columns, selection, kind).map((row) => ({
    ...toFacts(row),
    text: row[10],
  }));
}

const KIND = 'coalesce((SELECT kind FROM labels WHERE prompt_id = p.id), p.kind)';
const FACTS = `${META_COLUMNS('p')}, p.follows, p.stop_id, ${KIND}`;
/** The client now and then writes a reply again under a new id. */
const REPEATED = `EXISTS (
  SELECT 1 FROM prompts twin WHERE twin.stop_id = p.stop_id AND twin.time = p.time AND twin.id > p.id
    AND ${inScope('twin.file')}
    AND (SELECT text FROM prompt_texts WHERE key = twin.key) = (SELECT text FROM prompt_texts WHERE key = p.key))`;
type FactsRow = [...MetaRow, PromptPredecessor, string | null, ReplyKind];

function query<Row>(store: Store, columns: string, selection: Selection, kind?: ReplyKind): Row[] {
  return store
    .prepare<[object], Row>(
      `SELECT ${columns} FROM prompts p
       WHERE ${kind ? `${KIND} = @kind` : 'true'} AND ${selected('prompts', 'p')} AND NOT ${REPEATED} ORDER BY p.time, p.id`,
    )
    .raw()
    .all({ ...parametersOf(store, selection), kind });
}

function toFacts(row: [...FactsRow, ...unknown[]]): PromptFacts {
  return Object.assign(toRecordMeta(row), { follows: row[7], stopId: row[8], kind: row[9] });
}
