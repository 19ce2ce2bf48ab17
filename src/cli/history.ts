import { openStore, type Store } from '../store/database';
import type { SourceOptions } from './spec';

export interface History {
  store: Store;
  sources: string[];
}

/** Opens the database and quietly brings it up to date, as every command does first. */
export async function openHistory(options: SourceOptions): Promise<History> {
  return { store: openStore(options.db ?? ''), sources: options.from ?? [] };
}
