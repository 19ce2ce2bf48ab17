import type { NextCommand } from '../report/document';
import type { SelectionOptions } from './spec';

const SOURCE_FLAGS = { from: '--from', db: '--db', config: '--config', timezone: '--timezone' } as const;

/** Writes commands to suggest. They repeat the user's own source flags, so that they work when pasted. */
export function nextCommandFor(options: SelectionOptions): NextCommand {
  const sourceWords = Object.entries(SOURCE_FLAGS).flatMap(([name, flag]) =>
    [options[name as keyof typeof SOURCE_FLAGS] ?? []].flat().flatMap((value) => [flag, value]),
  );
  return (...words) => ['stopscore', ...words, ...sourceWords].map(quote).join(' ');
}

function quote(word: string | number): string {
  const text = String(word);
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}
