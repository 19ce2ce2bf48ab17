import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Phrases } from '../classify';
import { readUserFile, userFolder } from '../files';

/** The user's own phrases. A file that they named must exist; the one in their config folder need not. */
export async function loadPhrases(path: string | undefined): Promise<Phrases> {
  const named = path ?? (process.env.STOPSCORE_CONFIG || undefined);
  const file = named ?? join(userFolder('config'), 'config.yaml');
  if (named === undefined && !existsSync(file)) return {};
  const text = readUserFile(file, 'config file');
  const { parseConfig } = await import('../classify/config');
  return parseConfig(text, file);
}
