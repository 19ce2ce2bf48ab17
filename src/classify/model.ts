import { readFileSync } from 'node:fs';
import { packagePath } from '../shared/files';
import { Table } from './table';

export const MODEL_PARTS = ['stop-cues', 'reply-cues', 'endings', 'kinds'] as const;

/** Two lexicons and two sets of weights. `npm run reader:train` writes them. */
export type Model = Record<(typeof MODEL_PARTS)[number], Table>;

export function loadModel(): Model {
  const load = (part: string) => [part, new Table(readFileSync(packagePath('data', 'reader', `${part}.bin`)))];
  return Object.fromEntries(MODEL_PARTS.map(load));
}
