import type { Prompt } from '../../types';
import { formatTime, projectName } from '../format';
import type { Block } from '../layout/document';
import { clip } from '../layout/fit';
import type { Table } from '../layout/table';
import { OCCASION_NAMES } from '../names';
import { countBlock } from './stops';

/** One line of `prompts --json`. */
export function promptJson({ time, ...prompt }: Prompt) {
  return { ...prompt, timestamp: new Date(time).toISOString() };
}

/** A reply goes by the id of its stop, which is the one that `show` and `label` take. */
export function promptListBlocks(prompts: Prompt[], matches: number): Block[] {
  if (matches === 0) return [];
  const exchanges = prompts.map(({ stopId, time, project, follows, kind, text }) => ({
    id: stopId ?? 'no stop',
    facts: [formatTime(time), clip(projectName(project), 24), OCCASION_NAMES[follows]].join(' · '),
    reply: { kind, text },
  }));
  return [{ exchanges }, countBlock(prompts.length, matches, 'prompt')];
}

export function promptTable(prompts: Prompt[]): Table {
  return {
    columns: ['id', 'sessionId', 'timestamp', 'project', 'follows', 'stopId', 'kind', 'text'].map((title) => ({
      title,
    })),
    rows: prompts.map(({ id, sessionId, time, project, follows, stopId, kind, text }) => [
      id,
      sessionId,
      new Date(time).toISOString(),
      project,
      follows,
      stopId ?? '',
      kind,
      text,
    ]),
  };
}
