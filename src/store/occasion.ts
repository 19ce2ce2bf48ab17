import type { RecordMeta } from '../shared/history';

/** The columns that stops and prompts share. Rows are read as arrays, which is several times quicker than as objects. */
export const META_COLUMNS = (row: string) =>
  ['id', 'session_id', 'time', 'project', 'model', 'version', 'headless'].map((name) => `${row}.${name}`).join(', ');

export type MetaRow = [string, string, number, string, string | null, string | null, number];

export function toRecordMeta(row: [...MetaRow, ...unknown[]]): RecordMeta {
  return {
    id: row[0],
    sessionId: row[1],
    time: row[2],
    project: row[3],
    model: row[4],
    version: row[5],
    headless: row[6] === 1,
  };
}
