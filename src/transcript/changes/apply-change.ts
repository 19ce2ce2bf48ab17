import { asFields, asList, type Fields } from '../record';
import type { CellChange, Edit, Replacement } from './types';

/** A file's text after a change, made as the client makes it. `undefined` where the change does not fit the text. */
export function applyChange(before: string | undefined, change: Edit['change']): string | undefined {
  if ('text' in change) return change.text;
  if ('cell' in change) return before === undefined ? undefined : changeCell(before, change.cell);
  const text = before ?? '';
  const after = change.replacements.reduce<string | undefined>(replace, text.replaceAll('\r\n', '\n'));
  return usesCrlf(text) ? after?.replace(/\r?\n/g, '\r\n') : after;
}

export function usesCrlf(text: string): boolean {
  return text.split('\r\n').length * 2 > text.split('\n').length + 1;
}

function replace(text: string | undefined, { from, to, everywhere }: Replacement): string | undefined {
  if (from === '') return text?.trim() === '' ? to : undefined;
  if (!text?.includes(from)) return undefined;
  // Text that is deleted takes its line end with it.
  const target = to === '' && !from.endsWith('\n') && text.includes(`${from}\n`) ? `${from}\n` : from;
  return everywhere ? text.replaceAll(target, () => to) : text.replace(target, () => to);
}

function changeCell(text: string, { id, source, type, mode }: CellChange): string | undefined {
  let notebook: Fields;
  try {
    notebook = asFields(JSON.parse(text));
  } catch {
    return undefined;
  }
  const cells = asList(notebook.cells).map(asFields);
  const place = id ? cells.findIndex((cell, index) => cell.id === id || `cell-${index}` === id) : -1;
  if (place < 0 && (id || mode !== 'insert')) return undefined;

  const old = mode === 'insert' ? { metadata: {} } : cells[place];
  const kind = type ?? asFields(old).cell_type ?? 'code';
  const cell = { ...old, cell_type: kind, source, ...(kind === 'code' && { execution_count: null, outputs: [] }) };
  if (mode === 'delete') cells.splice(place, 1);
  else if (mode === 'insert') cells.splice(place + 1, 0, cell);
  else cells[place] = cell;
  return JSON.stringify({ ...notebook, cells }, null, 1);
}
