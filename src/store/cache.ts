import type { Store } from './database';

const WIDE_CACHE_KIB = 128 * 1024;

/** For work that reads most of the database several times. The cache grows only as far as pages are read. */
export function widenCache(store: Store): void {
  store.pragma(`cache_size = -${WIDE_CACHE_KIB}`);
}
